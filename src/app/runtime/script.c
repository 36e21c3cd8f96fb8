#include "app/runtime/script.h"

#include <stdlib.h>
#include <string.h>

#include "app/cli/parse.h"
#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "input/joystick.h"
#include "store/file.h"

#define MAX_SECONDS 86400
#define MAX_STEPS 5000000 // only `text` commands can reach this
#define MAX_AMOUNT 1e6    // pixels or notches
#define BLANKS " \t"

// ---- Splitting a line, in place. Each `take_` function moves `rest` past what it returns.

static char *skip_blanks(char *text)
{
    return text + strspn(text, BLANKS);
}

// The next word, or "" at the end of the line or at a comment, which any # starts.
static char *take_word(char **rest)
{
    char *word = skip_blanks(*rest);
    char *end = word + strcspn(word, BLANKS "#");
    *rest = *end && *end != '#' ? end + 1 : end;
    *end = '\0';
    return word;
}

static bool is_word_boundary(char character)
{
    return character == '\0' || character == ' ' || character == '\t';
}

static char *find_comment(char *phrase)
{
    char *at = phrase;
    while (*at &&
           !(*at == '#' && (at == phrase || is_word_boundary(at[-1])) && is_word_boundary(at[1])))
        at++;
    return at;
}

// NULL unless the whole phrase is in quotes.
static char *find_closing_quote(char *phrase)
{
    char *quote = *phrase == '"' ? strchr(phrase + 1, '"') : NULL;
    if (!quote)
        return NULL;
    char after = *skip_blanks(quote + 1);
    return after == '\0' || after == '#' ? quote : NULL;
}

// The rest of the line, trimmed. Text and file names may hold a #, so here a # starts a comment
// only if it stands alone between spaces, and never inside double quotes.
static char *take_phrase(char **rest)
{
    char *phrase = skip_blanks(*rest);
    char *quote = find_closing_quote(phrase);
    *rest = quote ? quote : find_comment(phrase);
    **rest = '\0';
    return quote ? phrase + 1 : g_strchomp(phrase);
}

// ---- Commands

// One line as it is being read.
typedef struct {
    Script *script;
    int64_t tick;
    const char *command;
    char *rest;
} Line;

static void add_step(Line *line, ScriptStep step)
{
    step.tick = line->tick;
    step.order = (int)arrlen(line->script->steps);
    arrput(line->script->steps, step);
}

static bool add_event(Line *line, Event event)
{
    add_step(line, (ScriptStep){.kind = STEP_EVENT, .event = event});
    return true;
}

static bool fail_missing(const Line *line, const char *what, GError **error)
{
    return error_set(error, ERROR_FAILURE, "%s needs %s", line->command, what);
}

static bool add_key(Line *line, EventKind kind, GError **error)
{
    const char *name = take_word(&line->rest);
    Key key = key_from_name(name);
    if (!*name)
        return fail_missing(line, "the name of a key", error);
    if (key == KEY_NONE)
        return error_set(error, ERROR_FAILURE,
                         "'%s' is not a key such as W, Space, LeftShift, MouseLeft or PadA", name);
    return add_event(line, (Event){.kind = kind, .key = key});
}

static bool read_down(Line *line, GError **error)
{
    return add_key(line, EVENT_KEY_DOWN, error);
}

static bool read_up(Line *line, GError **error)
{
    return add_key(line, EVENT_KEY_UP, error);
}

// Releases the key that the last step pressed, one tick later.
static bool add_release(Line *line)
{
    line->tick++;
    Key key = arrlast(line->script->steps).event.key;
    return add_event(line, (Event){.kind = EVENT_KEY_UP, .key = key});
}

static bool read_key(Line *line, GError **error)
{
    return read_down(line, error) && add_release(line);
}

static bool take_amount(Line *line, const char *what, double *amount, GError **error)
{
    const char *word = take_word(&line->rest);
    if (!*word)
        return fail_missing(line, what, error);
    if (!parse_number(word, amount, error))
        return false;
    return fabs(*amount) <= MAX_AMOUNT ||
           error_set(error, ERROR_FAILURE, "'%s' is past the limit of %.0f", word, MAX_AMOUNT);
}

static bool read_mouse(Line *line, GError **error)
{
    Event event = {.kind = EVENT_POINTER};
    return take_amount(line, "an X and a Y", &event.pointer.x, error) &&
           take_amount(line, "an X and a Y", &event.pointer.y, error) && add_event(line, event);
}

static bool add_click(Line *line)
{
    return add_event(line, (Event){.kind = EVENT_KEY_DOWN, .key = KEY_MOUSE_LEFT}) &&
           add_release(line);
}

static bool read_click(Line *line, GError **error)
{
    return read_mouse(line, error) && add_click(line);
}

static bool read_point(Line *line, GError **error)
{
    const char *name = take_phrase(&line->rest);
    if (!*name)
        return fail_missing(line, "the name of a widget", error);
    add_step(line, (ScriptStep){.kind = STEP_POINT, .argument = g_strdup(name)});
    return true;
}

static bool read_choose(Line *line, GError **error)
{
    return read_point(line, error) && add_click(line);
}

static bool read_axis(Line *line, GError **error)
{
    static const char *const names[AXIS_COUNT] = {"LeftX",  "LeftY",       "RightX",
                                                  "RightY", "LeftTrigger", "RightTrigger"};
    const char *name = take_word(&line->rest);
    PadMotion motion = {0};
    while (motion.axis < AXIS_COUNT && g_ascii_strcasecmp(name, names[motion.axis]) != 0)
        motion.axis++;
    if (motion.axis == AXIS_COUNT)
        return fail_missing(line, "LeftX, LeftY, RightX, RightY, LeftTrigger or RightTrigger",
                            error);
    if (!take_amount(line, "a value", &motion.value, error))
        return false;
    int least = axis_is_trigger(motion.axis) ? 0 : -1;
    if (motion.value < least || motion.value > 1)
        return error_set(error, ERROR_FAILURE, "%s runs from %d to 1", names[motion.axis], least);
    return add_event(line, (Event){.kind = EVENT_PAD_AXIS, .pad = motion});
}

static bool read_pad(Line *line, GError **error)
{
    if (g_ascii_strcasecmp(take_word(&line->rest), "off") != 0)
        return fail_missing(line, "'off': any button, such as 'key PadA', plugs one in", error);
    return add_event(line, (Event){.kind = EVENT_PAD_GONE});
}

static bool take_whole_number(Line *line, const char *what, int least, int most, int *number,
                              GError **error)
{
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(take_word(&line->rest), 10, least, most, &parsed, NULL))
        return error_set(error, ERROR_FAILURE, "%s needs %s from %d to %d", line->command, what,
                         least, most);
    *number = (int)parsed;
    return true;
}

static bool plug_in_joystick(Line *line, Event event, GError **error)
{
    const char *phrase = take_phrase(&line->rest);
    if (!*phrase)
        return fail_missing(line, "the device's name", error);
    char *name = g_strdup(phrase);
    event.kind = EVENT_JOYSTICK_ADDED;
    event.model = (JoystickModel){.guid = "script", .name = name};
    add_step(line, (ScriptStep){.kind = STEP_EVENT, .event = event, .argument = name});
    return true;
}

static bool move_joystick(Line *line, Event event, bool is_axis, GError **error)
{
    int number = 0;
    double value = 0;
    if (!take_whole_number(line, is_axis ? "an axis" : "a button", 0,
                           (is_axis ? JOYSTICK_AXES : JOYSTICK_BUTTONS) - 1, &number, error) ||
        !take_amount(line, "a value", &value, error))
        return false;
    if (is_axis ? fabs(value) > 1 : value != 0 && value != 1)
        return fail_missing(line, is_axis ? "a value from -1 to 1" : "a value of 0 or 1", error);
    event.kind = EVENT_JOYSTICK_MOVED;
    event.motion = (JoystickMotion){.control = is_axis ? number : JOYSTICK_AXES + number,
                                    .value = (float)value};
    return add_event(line, event);
}

static bool read_joystick(Line *line, GError **error)
{
    Event event = {.kind = EVENT_JOYSTICK_GONE};
    if (!take_whole_number(line, "a device's number", 1, MAX_JOYSTICKS, &event.joystick, error))
        return false;
    g_autofree char *word = g_ascii_strdown(take_word(&line->rest), -1);
    if (g_str_equal(word, "on"))
        return plug_in_joystick(line, event, error);
    if (g_str_equal(word, "axis") || g_str_equal(word, "button"))
        return move_joystick(line, event, g_str_equal(word, "axis"), error);
    return g_str_equal(word, "off") ? add_event(line, event)
                                    : fail_missing(line, "'on', 'axis', 'button' or 'off'", error);
}

static bool read_drop(Line *line, GError **error)
{
    const char *name = take_phrase(&line->rest);
    if (!*name)
        return fail_missing(line, "a file name", error);
    char *path = g_strdup(name);
    add_step(line, (ScriptStep){.kind = STEP_EVENT,
                                .event = {.kind = EVENT_DROP, .path = path},
                                .argument = path});
    return true;
}

static bool read_scroll(Line *line, GError **error)
{
    Event event = {.kind = EVENT_SCROLL};
    return take_amount(line, "a number of notches", &event.scroll, error) && add_event(line, event);
}

static bool read_text(Line *line, GError **error)
{
    const char *text = take_phrase(&line->rest);
    if (!*text)
        return fail_missing(line, "something to type", error);
    if (arrlen(line->script->steps) + g_utf8_strlen(text, -1) > MAX_STEPS)
        return error_set(error, ERROR_FAILURE, "the script is past the limit of 5,000,000 events");
    for (; *text; text = g_utf8_next_char(text))
        add_event(line, (Event){.kind = EVENT_TEXT, .character = g_utf8_get_char(text)});
    return true;
}

static bool read_resize(Line *line, GError **error)
{
    Event event = {.kind = EVENT_RESIZE};
    const char *text = take_phrase(&line->rest);
    if (!*text)
        return fail_missing(line, "a width and a height", error);
    return parse_size(text, &event.size, error) && add_event(line, event);
}

static bool read_focus(Line *line, GError **error)
{
    const char *word = take_word(&line->rest);
    bool focused = g_ascii_strcasecmp(word, "on") == 0;
    if (!focused && g_ascii_strcasecmp(word, "off") != 0)
        return fail_missing(line, "'on' or 'off'", error);
    return add_event(line, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static bool read_state(Line *line, G_GNUC_UNUSED GError **error)
{
    add_step(line, (ScriptStep){.kind = STEP_STATE});
    return true;
}

static bool read_screenshot(Line *line, GError **error)
{
    const char *path = take_phrase(&line->rest);
    if (!*path)
        return fail_missing(line, "a file name", error);
    if (!check_picture_name(path, error))
        return false;
    add_step(line, (ScriptStep){.kind = STEP_SCREENSHOT, .argument = g_strdup(path)});
    return true;
}

static const struct {
    const char *name;
    bool (*read)(Line *line, GError **error);
} COMMANDS[] = {
    {"key", read_key},
    {"down", read_down},
    {"up", read_up},
    {"mouse", read_mouse},
    {"click", read_click},
    {"axis", read_axis},
    {"pad", read_pad},
    {"drop", read_drop},
    {"scroll", read_scroll},
    {"text", read_text},
    {"resize", read_resize},
    {"focus", read_focus},
    {"point", read_point},
    {"choose", read_choose},
    {"state", read_state},
    {"screenshot", read_screenshot},
    {"joystick", read_joystick},
};

static bool read_command(Line *line, GError **error)
{
    line->command = take_word(&line->rest);
    if (!*line->command)
        return error_set(error, ERROR_FAILURE, "a command must follow the time");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_ascii_strcasecmp(line->command, COMMANDS[i].name) == 0)
            return COMMANDS[i].read(line, error);

    g_autoptr(GString) known = g_string_new(COMMANDS[0].name);
    for (size_t i = 1; i < G_N_ELEMENTS(COMMANDS); i++)
        g_string_append_printf(known, ", %s", COMMANDS[i].name);
    return error_set(error, ERROR_FAILURE, "'%s' is not a command (%s)", line->command, known->str);
}

// ---- Lines

static bool read_time(const char *word, int64_t *tick, GError **error)
{
    double seconds = 0;
    if (!parse_number(word, &seconds, error)) {
        g_prefix_error(error, "a line starts with a time in seconds, but ");
        return false;
    }
    if (seconds < 0 || seconds > MAX_SECONDS)
        return error_set(error, ERROR_FAILURE, "the time %s is past the limit of 0 to %d seconds",
                         word, MAX_SECONDS);
    // The allowance keeps a time that is on a tick, but inexact in binary, from slipping past it.
    *tick = (int64_t)ceil(seconds * TICKS_PER_SECOND - 1e-6);
    return true;
}

static bool read_line(Script *script, char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return error_set(error, ERROR_FAILURE, "this is not UTF-8 text: save the script as UTF-8");
    Line line = {.script = script, .rest = text};
    const char *time = take_word(&line.rest);
    if (!*time)
        return true;
    if (!read_time(time, &line.tick, error) || !read_command(&line, error))
        return false;
    const char *extra = take_word(&line.rest);
    return !*extra ||
           error_set(error, ERROR_FAILURE, "'%s' is one word too many for %s", extra, line.command);
}

static int compare_steps(const void *first, const void *second)
{
    const ScriptStep *a = first, *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick) : a->order - b->order;
}

bool script_parse(Script *script, const char *name, GBytes *contents, GError **error)
{
    *script = (Script){0};
    g_autofree char *text = text_decode(contents, error);
    if (!text) {
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    size_t number = 1;
    for (char *rest = text, *line; (line = text_take_line(&rest)); number++) {
        g_autoptr(GError) cause = NULL;
        if (!read_line(script, line, &cause)) {
            script_free(script);
            g_autofree char *shown = text_sanitise(cause->message);
            return error_set(error, ERROR_FAILURE, "%s:%zu: %s", name, number, shown);
        }
    }
    list_sort(script->steps, compare_steps);
    return true;
}

bool script_load(Script *script, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    return contents && script_parse(script, name, contents, error);
}

void script_free(Script *script)
{
    list_each (step, script->steps)
        g_free(step->argument);
    arrfree(script->steps);
}
