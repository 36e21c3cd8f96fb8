#include "profile/settings_ini.h"

#include <string.h>

#include "store/ini_file.h"

#define NO_KEY "none"

// A section with a line for each action, which lists the keys in a run of its slots.
typedef struct {
    const char *section;
    int first_slot, slot_count;
    bool pad;
    const char *expected; // what a line takes
} BindingSection;

static const BindingSection BINDING_SECTIONS[] = {
    {.section = "keys",
     .first_slot = SLOT_FIRST,
     .slot_count = 2,
     .expected = "one or two keys or mouse buttons, or " NO_KEY},
    {.section = "gamepad",
     .first_slot = SLOT_PAD,
     .slot_count = 1,
     .pad = true,
     .expected = "one gamepad control, or " NO_KEY},
};

static const char *const TOGGLE_WORDS[2][7] = {
    {"false", "no", "n", "0", "disabled", NULL},
    {"true", "yes", "y", "1", "enabled", NULL},
};

static char *describe_range(const SettingSpec *spec)
{
    if (spec->kind == SETTING_NUMBER)
        return g_strdup_printf("a whole number from %d to %d%s", spec->min, spec->max, spec->unit);
    GString *text = g_string_new(spec->names[0]);
    for (int value = 1; value <= spec->max; value++)
        g_string_append_printf(text, value < spec->max ? ", %s" : " or %s", spec->names[value]);
    return g_string_free(text, false);
}

static char *format_value(const SettingSpec *spec, int value)
{
    return spec->kind == SETTING_NUMBER ? g_strdup_printf("%d", value)
                                        : g_strdup(spec->names[value]);
}

// A fraction is refused, not rounded: a volume of 0.8 may well mean 80. -1 if it is no such number.
static int parse_number(const SettingSpec *spec, const char *text)
{
    const char *units = strcmp(spec->unit, "%") == 0 ? "%|per ?cent" : "°|deg|degrees";
    g_autofree char *pattern = g_strdup_printf("^\\+?[0-9]{1,9}([.,]00?)? *(%s)?$", units);
    if (!g_regex_match_simple(pattern, text, 0, 0))
        return -1;
    int number = (int)g_ascii_strtoll(text, NULL, 10);
    return number >= spec->min && number <= spec->max ? number : -1;
}

// -1 if it is none of the choices.
static int parse_choice(const SettingSpec *spec, const char *text)
{
    for (int value = 0; value <= spec->max; value++)
        if (strcmp(text, spec->names[value]) == 0 ||
            g_ascii_strcasecmp(text, spec->titles[value]) == 0 ||
            (spec->kind == SETTING_TOGGLE && g_strv_contains(TOGGLE_WORDS[value != 0], text)))
            return value;
    return -1;
}

static int read_value(Ini *ini, const SettingSpec *spec)
{
    const IniLine *line = ini_find(ini, spec->section, spec->key);
    if (!line)
        return spec->default_value;
    g_autofree char *text = ini_fold(line->value);
    int value = spec->kind == SETTING_NUMBER ? parse_number(spec, text) : parse_choice(spec, text);
    if (value >= 0)
        return value;
    g_autofree char *range = describe_range(spec);
    g_autofree char *fallback = format_value(spec, spec->default_value);
    ini_warn(ini, line, "%s takes %s, not \"%.40s\"; using %s", spec->key, range, line->value,
             fallback);
    return spec->default_value;
}

static char *format_keys(const BindingSection *group, const Key slots[BINDING_SLOTS])
{
    const Key *keys = slots + group->first_slot;
    int count = group->slot_count;
    while (count > 1 && keys[count - 1] == KEY_NONE)
        count--;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, i ? ", %s" : "%s", keys[i] ? key_name(keys[i]) : NO_KEY);
    return g_string_free(text, false);
}

// "Left Shift" and "page_up" name keys too. Leaves `key` alone on failure.
static bool parse_key(const BindingSection *group, const char *text, Key *key)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t_", -1);
    g_autofree char *name = g_strjoinv("", words);
    Key named = key_from_name(name);
    if (named ? key_is_pad(named) != group->pad : *name && strcmp(name, NO_KEY) != 0)
        return false;
    *key = named;
    return true;
}

// A slot with a bad name is left as it was. A valid line empties the slots that it leaves out.
static bool parse_keys(const BindingSection *group, const char *value, Key slots[BINDING_SLOTS])
{
    g_autofree char *text = ini_fold(value);
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    int count = (int)g_strv_length(names);
    // An empty value may be a # or a ; that was meant as a key name, and so may a lone comma.
    if (count == 0 || count > group->slot_count || strcmp(text, ",") == 0)
        return false;
    bool valid = true;
    for (int i = 0; i < count; i++)
        valid &= parse_key(group, names[i], &slots[group->first_slot + i]);
    for (int i = count; valid && i < group->slot_count; i++)
        slots[group->first_slot + i] = KEY_NONE;
    return valid;
}

static void read_keys(Ini *ini, const BindingSection *group, Action action,
                      Key slots[BINDING_SLOTS])
{
    const IniLine *line = ini_find(ini, group->section, action_name(action));
    if (!line || parse_keys(group, line->value, slots))
        return;
    g_autofree char *used = format_keys(group, slots);
    ini_warn(ini, line, "%s takes %s, not \"%.40s\"; using %s", action_name(action),
             group->expected, line->value, used);
}

// ---- Mappings: a section for each, with a line for each pad key that it feeds

static const char *const KIND_NAMES[] = {
    [JOYSTICK_GAMEPAD] = "gamepad", [JOYSTICK_WHEEL] = "wheel"};

static char *mapping_section(int index)
{
    return g_strdup_printf("controller_%d", index + 1);
}

// "button 3", or "axis 2 from 1 to -1".
static bool parse_source(const char *value, JoystickSource *source)
{
    g_autofree char *text = ini_fold(value);
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:button +([0-9]{1,3})|axis +([0-9]{1,3}) +from +([-+]?[01](?:\\.[0-9]+)?) +to +"
        "([-+]?[01](?:\\.[0-9]+)?))$",
        text, 0, 0);
    if (g_strv_length(parts) < 2)
        return strcmp(text, NO_KEY) == 0;
    bool is_button = *parts[1];
    int number = (int)g_ascii_strtoll(parts[is_button ? 1 : 2], NULL, 10);
    if (number >= (is_button ? JOYSTICK_BUTTONS : JOYSTICK_AXES))
        return false;
    *source = is_button ? (JoystickSource){.control = JOYSTICK_AXES + number, .full = 1}
                        : (JoystickSource){.control = number,
                                           .rest = (float)g_ascii_strtod(parts[3], NULL),
                                           .full = (float)g_ascii_strtod(parts[4], NULL)};
    return joystick_source_exists(*source);
}

static char *format_source(JoystickSource source)
{
    if (!joystick_source_exists(source))
        return g_strdup(NO_KEY);
    if (source.control >= JOYSTICK_AXES)
        return g_strdup_printf("button %d", source.control - JOYSTICK_AXES);
    char rest[G_ASCII_DTOSTR_BUF_SIZE], full[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup_printf("axis %d from %s to %s", source.control,
                           g_ascii_formatd(rest, sizeof rest, "%.3f", source.rest),
                           g_ascii_formatd(full, sizeof full, "%.3f", source.full));
}

static void read_mapping(Ini *ini, int index, JoystickMapping *mapping)
{
    g_autofree char *section = mapping_section(index);
    const IniLine *device = ini_find(ini, section, "device"),
                  *kind = ini_find(ini, section, "kind");
    if (!device || g_ascii_strcasecmp(device->value, NO_KEY) == 0)
        return;
    g_strlcpy(mapping->id, device->value, sizeof mapping->id);
    g_strcanon(mapping->id, JOYSTICK_ID_CHARACTERS, '-');
    if (kind && g_ascii_strcasecmp(kind->value, KIND_NAMES[JOYSTICK_WHEEL]) == 0)
        mapping->kind = JOYSTICK_WHEEL;
    else if (kind && g_ascii_strcasecmp(kind->value, KIND_NAMES[JOYSTICK_GAMEPAD]) != 0)
        ini_warn(ini, kind, "kind takes gamepad or wheel, not \"%.40s\"; using gamepad",
                 kind->value);
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++) {
        const IniLine *line = ini_find(ini, section, key_name(key));
        if (line && !parse_source(line->value, &mapping->sources[key - KEY_PAD_A]))
            ini_warn(ini, line,
                     "%s takes \"button 3\", \"axis 2 from 1 to -1\" or " NO_KEY
                     ", not \"%.40s\"; using " NO_KEY,
                     key_name(key), line->value);
    }
}

static void write_mapping(Ini *ini, int index, const JoystickMapping *mapping)
{
    g_autofree char *section = mapping_section(index);
    ini_set(ini, section, "device", *mapping->id ? mapping->id : NO_KEY);
    ini_set(ini, section, "kind", KIND_NAMES[mapping->kind]);
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++) {
        g_autofree char *text = format_source(mapping->sources[key - KEY_PAD_A]);
        ini_set(ini, section, key_name(key), text);
    }
}

// ---- The whole file

Settings settings_read(Ini *ini)
{
    Settings settings = settings_default();
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings.values[setting] = read_value(ini, &SETTINGS[setting]);
    for (const BindingSection *group = BINDING_SECTIONS;
         group < BINDING_SECTIONS + G_N_ELEMENTS(BINDING_SECTIONS); group++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            read_keys(ini, group, action, settings.bindings.keys[action]);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_yields_key(action) &&
            !ini_find(ini, BINDING_SECTIONS->section, action_name(action)) &&
            bindings_conflict(&settings.bindings, action, SLOT_FIRST) != ACTION_COUNT)
            settings.bindings.keys[action][SLOT_FIRST] = KEY_NONE;
    for (int index = 0; index < MAX_MAPPINGS; index++)
        read_mapping(ini, index, &settings.bindings.mappings[index]);
    return settings;
}

static void warn_of_unknown_key(Ini *ini, const IniLine *line)
{
    for (const SettingSpec *spec = SETTINGS; spec < SETTINGS + SETTING_COUNT; spec++) {
        if (strcmp(line->key, spec->key) == 0) {
            ini_warn(ini, line, "%s is ignored, as it belongs under [%s]", line->key,
                     spec->section);
            return;
        }
    }
    ini_warn(ini, line, "%.40s is ignored, as [%.40s] has no such setting", line->key,
             line->section);
}

void settings_warn_of_unknown_keys(Ini *ini)
{
    g_autoptr(Ini) known = ini_new("");
    Settings defaults = settings_default();
    settings_write_all(known, &defaults);
    for (int index = 0; index < MAX_MAPPINGS; index++)
        write_mapping(known, index, &defaults.bindings.mappings[index]);
    ini_set(known, INI_VERSION_SECTION, INI_VERSION_KEY, "");
    for (guint i = 0; i < ini->lines->len; i++) {
        const IniLine *line = ini->lines->pdata[i];
        if (line->key && !ini_find(known, line->section, line->key))
            warn_of_unknown_key(ini, line);
    }
}

static void write_value(Ini *ini, const SettingSpec *spec, int value)
{
    g_autofree char *text = format_value(spec, value);
    ini_set(ini, spec->section, spec->key, text);
}

static void write_keys(Ini *ini, const BindingSection *group, Action action,
                       const Settings *settings)
{
    g_autofree char *text = format_keys(group, settings->bindings.keys[action]);
    ini_set(ini, group->section, action_name(action), text);
}

void settings_write_all(Ini *ini, const Settings *settings)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingSpec *spec = &SETTINGS[setting];
        g_autofree char *range = describe_range(spec);
        g_autofree char *comment = g_strdup_printf("%s: %s", spec->title, range);
        ini_comment(ini, spec->section, comment);
        write_value(ini, spec, settings->values[setting]);
    }
    for (const BindingSection *group = BINDING_SECTIONS;
         group < BINDING_SECTIONS + G_N_ELEMENTS(BINDING_SECTIONS); group++) {
        g_autofree char *comment = g_strconcat("Each takes ", group->expected, NULL);
        ini_comment(ini, group->section, comment);
        for (Action action = 0; action < ACTION_COUNT; action++)
            write_keys(ini, group, action, settings);
    }
    for (int index = 0; index < MAX_MAPPINGS; index++)
        if (*settings->bindings.mappings[index].id)
            write_mapping(ini, index, &settings->bindings.mappings[index]);
}

void settings_write_changes(Ini *ini, const Settings *before, const Settings *after)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (before->values[setting] != after->values[setting])
            write_value(ini, &SETTINGS[setting], after->values[setting]);
    for (const BindingSection *group = BINDING_SECTIONS;
         group < BINDING_SECTIONS + G_N_ELEMENTS(BINDING_SECTIONS); group++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (memcmp(&before->bindings.keys[action][group->first_slot],
                       &after->bindings.keys[action][group->first_slot],
                       (size_t)group->slot_count * sizeof(Key)) != 0)
                write_keys(ini, group, action, after);
    for (int index = 0; index < MAX_MAPPINGS; index++)
        if (!joystick_mappings_match(&before->bindings.mappings[index],
                                     &after->bindings.mappings[index]))
            write_mapping(ini, index, &after->bindings.mappings[index]);
}
