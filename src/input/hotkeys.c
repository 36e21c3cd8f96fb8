#include "input/hotkeys.h"

#include <glib.h>
#include <string.h>

// The keys that are no hotkey, in the order in which they stand in for one.
static const Key SPARE_KEYS[] = {KEY_BACKSLASH, KEY_APOSTROPHE, KEY_SEMICOLON, KEY_SLASH,
                                 KEY_GRAVE,     KEY_9,          KEY_8,         KEY_7,
                                 KEY_6,         KEY_5,          KEY_4};

typedef struct {
    Key names[KEY_COUNT]; // of each position; KEY_NONE until it has one
    bool is_placed[KEY_COUNT];
    bool is_reserved[KEY_COUNT]; // a position that an action needs
} Renaming;

static bool is_spare(Key name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SPARE_KEYS); i++)
        if (SPARE_KEYS[i] == name)
            return true;
    return false;
}

// Does nothing if the name has a position, or the position cannot take it.
static void place(Renaming *renaming, Key name, Key position)
{
    if (renaming->is_placed[name] || renaming->names[position] || !key_prints(position) ||
        renaming->is_reserved[position])
        return;
    renaming->names[position] = name;
    renaming->is_placed[name] = true;
}

static void place_by_print(Renaming *renaming, const Input *input, Key name, const char *printed)
{
    for (Key position = KEY_A; position <= KEY_SLASH; position++)
        if (strcmp(input_key_label(input, position), printed) == 0)
            place(renaming, name, position);
}

static void reserve(Renaming *renaming, const Bindings *bindings, Action action)
{
    for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
        renaming->is_reserved[bindings->keys[action][slot]] = true;
}

static void place_hotkeys(Renaming *renaming, const Input *input)
{
    place_by_print(renaming, input, KEY_EQUAL, "+"); // which is what that key stands for
    for (Key name = KEY_A; name <= KEY_SLASH; name++)
        if (!is_spare(name))
            place_by_print(renaming, input, name, key_label(name));
    for (Key name = KEY_A; name <= KEY_SLASH; name++)
        if (!is_spare(name))
            place(renaming, name, name);
    for (Key name = KEY_A; name <= KEY_SLASH; name++)
        for (size_t i = 0; i < G_N_ELEMENTS(SPARE_KEYS) && !is_spare(name); i++)
            place(renaming, name, SPARE_KEYS[i]);
}

static Renaming renaming_for(const Input *input, const Action *commands)
{
    Renaming renaming = {0};
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (!key_prints(key) || (key >= KEY_0 && key <= KEY_3)) {
            renaming.names[key] = key;
            renaming.is_placed[key] = true;
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_group(action) == GROUP_GENERAL)
            reserve(&renaming, &input->bindings, action);
    for (; commands && *commands != ACTION_COUNT; commands++)
        reserve(&renaming, &input->bindings, *commands);
    place_hotkeys(&renaming, input);

    memset(renaming.is_reserved, 0, sizeof renaming.is_reserved);
    for (Key name = KEY_A; name <= KEY_SLASH; name++)
        for (Key position = KEY_A; position <= KEY_SLASH && !renaming.is_placed[name]; position++)
            place(&renaming, name, position);
    return renaming;
}

void hotkeys_translate(Input *translated, const Input *input, const Action *commands)
{
    Renaming renaming = renaming_for(input, commands);
    *translated = *input;
    for (Key position = KEY_A; position <= KEY_SLASH; position++) {
        Key name = renaming.names[position];
        g_strlcpy(translated->caps.text[name], input_key_label(input, position),
                  sizeof translated->caps.text[name]);
        translated->down[name] = input->down[position];
        translated->ticks_down[name] = input->ticks_down[position];
        translated->in_chord[name] = input->in_chord[position];
        translated->pressed[name] = input->pressed[position];
        translated->released[name] = input->released[position];
    }
    translated->shortcut = renaming.names[input->shortcut];
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++)
            translated->bindings.keys[action][slot] =
                renaming.names[input->bindings.keys[action][slot]];
}

char *hotkeys_label(const Input *translated, const char *us_label)
{
    g_auto(GStrv) words = g_strsplit(us_label, " ", -1);
    for (char **word = words; *word; word++) {
        bool is_plus = strcmp(*word, "+") == 0;
        Key key = is_plus ? KEY_EQUAL : KEY_A;
        while (!is_plus && key <= KEY_SLASH && strcmp(*word, key_label(key)) != 0)
            key++;
        // A key that prints = has + on it too.
        if (key_prints(key) && !(is_plus && strcmp(input_key_label(translated, key), "=") == 0)) {
            g_free(*word);
            *word = g_strdup(input_key_label(translated, key));
        }
    }
    return g_strjoinv(" ", words);
}
