#include "platform/pads.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"

static_assert(MAX_PADS <= MAX_JOYSTICKS, "the input has room for every joystick");

// ---- Events

#define BUTTON_COUNT (GLFW_GAMEPAD_BUTTON_LAST + 1)

// The guide button is left to the desktop.
static const Key button_keys[BUTTON_COUNT] = {
    [GLFW_GAMEPAD_BUTTON_A] = KEY_PAD_A,
    [GLFW_GAMEPAD_BUTTON_B] = KEY_PAD_B,
    [GLFW_GAMEPAD_BUTTON_X] = KEY_PAD_X,
    [GLFW_GAMEPAD_BUTTON_Y] = KEY_PAD_Y,
    [GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = KEY_PAD_LEFT_BUMPER,
    [GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = KEY_PAD_RIGHT_BUMPER,
    [GLFW_GAMEPAD_BUTTON_BACK] = KEY_PAD_BACK,
    [GLFW_GAMEPAD_BUTTON_START] = KEY_PAD_START,
    [GLFW_GAMEPAD_BUTTON_LEFT_THUMB] = KEY_PAD_LEFT_THUMB,
    [GLFW_GAMEPAD_BUTTON_RIGHT_THUMB] = KEY_PAD_RIGHT_THUMB,
    [GLFW_GAMEPAD_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT,
};

static const int glfw_axes[AXIS_COUNT] = {
    [AXIS_LEFT_X] = GLFW_GAMEPAD_AXIS_LEFT_X,
    [AXIS_LEFT_Y] = GLFW_GAMEPAD_AXIS_LEFT_Y,
    [AXIS_RIGHT_X] = GLFW_GAMEPAD_AXIS_RIGHT_X,
    [AXIS_RIGHT_Y] = GLFW_GAMEPAD_AXIS_RIGHT_Y,
    [AXIS_LEFT_TRIGGER] = GLFW_GAMEPAD_AXIS_LEFT_TRIGGER,
    [AXIS_RIGHT_TRIGGER] = GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER,
};

static double axis_value(const PadState *pad, PadAxis axis)
{
    double value = pad->state.axes[glfw_axes[axis]];
    // GLFW's triggers run from -1 to 1. One that the pad lacks reads exactly 0, which must not be
    // taken for half throttle.
    return axis_is_trigger(axis) && value != 0 ? (value + 1) / 2 : value;
}

// A button that is down when a device appears is not a press: it may be a switch that is always on.
static bool button_changed(const PadState *last, const PadState *now, int button)
{
    return last->present && now->present && button_keys[button] != KEY_NONE &&
           last->state.buttons[button] != now->state.buttons[button];
}

static bool has_press(const PadState *last, const PadState *now)
{
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (button_changed(last, now, button) && now->state.buttons[button] == GLFW_PRESS)
            return true;
    return false;
}

static void release_active_pad(Pads *pads, Event **events)
{
    if (pads->has_active)
        arrput(*events, ((Event){.kind = EVENT_PAD_GONE, .joystick = pads->active + 1}));
    pads->has_active = false;
    memset(pads->button_sources, 0, sizeof pads->button_sources);
    memset(pads->axis_sources, 0, sizeof pads->axis_sources);
    memset(pads->axes, 0, sizeof pads->axes);
}

static void choose_active_pad(Pads *pads, const PadState now[MAX_PADS], Event **events)
{
    // A driver may list one pad twice, and control must not alternate between the two.
    if (pads->has_active && has_press(&pads->last[pads->active], &now[pads->active]))
        return;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (has_press(&pads->last[pad], &now[pad])) {
            release_active_pad(pads, events);
            pads->has_active = true;
            pads->active = pad;
            return;
        }
    }
}

// GLFW does not tell which of a joystick's controls feeds a pad's. It is the one that has just
// moved to the same value, or its opposite. If that is not plain, the last answer stands.
static void trace_source(const PadState *last, const PadState *now, float value,
                         JoystickSource *source)
{
    JoystickSource found = {0};
    int count = 0;
    for (int control = 0; control < JOYSTICK_CONTROLS && value != 0; control++) {
        float own = now->values[control];
        if (own != last->values[control] && fabsf(own) == fabsf(value)) {
            found = (JoystickSource){.control = control, .full = own / value};
            count++;
        }
    }
    if (count == 1)
        *source = found;
}

// Buttons come first, because axes are ignored until a button has been pressed.
static void report_changes(Pads *pads, const PadState *now, Event **events)
{
    const PadState *last = &pads->last[pads->active];
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!button_changed(last, now, button))
            continue;
        bool down = now->state.buttons[button] == GLFW_PRESS;
        trace_source(last, now, down, &pads->button_sources[button]);
        Event event = {.kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                       .key = button_keys[button],
                       .joystick = pads->active + 1,
                       .source = pads->button_sources[button]};
        arrput(*events, event);
    }
    for (PadAxis axis = 0; axis < AXIS_COUNT; axis++) {
        double value = axis_value(now, axis);
        if (value == pads->axes[axis])
            continue;
        trace_source(last, now, now->state.axes[glfw_axes[axis]], &pads->axis_sources[axis]);
        Event event = {.kind = EVENT_PAD_AXIS,
                       .pad = {axis, value},
                       .joystick = pads->active + 1,
                       .source = pads->axis_sources[axis]};
        arrput(*events, event);
        pads->axes[axis] = value;
    }
}

void pads_update(Pads *pads, const PadState now[MAX_PADS], bool focused, Event **events)
{
    if (!now[pads->active].present)
        release_active_pad(pads, events);
    if (focused)
        choose_active_pad(pads, now, events);
    if (focused && pads->has_active)
        report_changes(pads, &now[pads->active], events);
    else // losing the focus released everything, so each axis is reported afresh on its return
        memset(pads->axes, 0, sizeof pads->axes);
    memcpy(pads->last, now, sizeof pads->last);
}

void joystick_update(JoystickState *last, const JoystickState *now, int number, bool focused,
                     Event **events)
{
    bool present = now->model.guid && now->model.name;
    bool replaced = now->model.guid != last->model.guid || now->model.name != last->model.name;
    if (replaced && last->model.name)
        arrput(*events, ((Event){.kind = EVENT_JOYSTICK_GONE, .joystick = number}));
    if (!present) {
        *last = (JoystickState){0};
        return;
    }
    if (replaced)
        arrput(*events,
               ((Event){.kind = EVENT_JOYSTICK_ADDED, .model = now->model, .joystick = number}));
    else if (!focused)
        return;
    for (int control = 0; control < JOYSTICK_CONTROLS; control++) {
        JoystickMotion motion = {.control = control, .value = now->values[control]};
        if (replaced ? control < now->axis_count : motion.value != last->values[control])
            arrput(*events,
                   ((Event){.kind = EVENT_JOYSTICK_MOVED, .motion = motion, .joystick = number}));
    }
    *last = *now;
}

// ---- Mappings

// GLFW's limits, in bytes.
#define MAX_NAME 127
#define MAX_LINE 1023

#define GUID_DIGITS 32

static const char guid_pattern[] = "^([[:xdigit:]]{32}|xinput|default|hidapi)$";

// A control is fed by an axis (whole, half or inverted), a button or a direction of a hat. Fields
// that describe the pad may hold anything.
static const char field_pattern[] = "^([+-]?[a-z0-9]+:([+-]?a[0-9]+~?|b[0-9]+|h[0-9]+\\.[0-9]+)?"
                                    "|(platform|crc|hint|type|face|sdk[<>]=):.*|)$";

// The patterns are compiled once for a file, which may have thousands of lines.
typedef struct {
    GRegex *guid, *field;
} Patterns;

static bool check_fields(const Patterns *patterns, char **fields, GError **error)
{
    if (!g_regex_match(patterns->guid, fields[0], 0, NULL))
        return error_set(error, ERROR_FAILURE,
                         "a mapping starts with a GUID of 32 hexadecimal digits and a comma, in a "
                         "file saved as UTF-8");
    if (!fields[1] || !fields[2] || !*fields[2])
        return error_set(error, ERROR_FAILURE,
                         "a name and controls such as a:b0 must follow the GUID");
    if (strlen(fields[1]) > MAX_NAME)
        return error_set(error, ERROR_FAILURE, "the name is past the limit of %d bytes", MAX_NAME);
    for (char **field = fields + 2; *field; field++) {
        if (!g_regex_match(patterns->field, *field, 0, NULL)) {
            g_autofree char *shown = g_utf8_make_valid(*field, -1);
            return error_set(error, ERROR_FAILURE,
                             "'%s' is not a control such as a:b0, leftx:a0 or dpup:h0.1", shown);
        }
    }
    return true;
}

static bool clean_line(const Patterns *patterns, char *line, GString *clean, GError **error)
{
    g_strstrip(line);
    if (!*line || *line == '#')
        return true;
    g_auto(GStrv) fields = g_strsplit(line, ",", -1);
    for (char **field = fields; *field; field++)
        g_strstrip(*field);
    if (!check_fields(patterns, fields, error))
        return false;
    g_autofree char *joined = g_strjoinv(",", fields);
    if (strlen(joined) > MAX_LINE)
        return error_set(error, ERROR_FAILURE, "it is past the limit of %d bytes", MAX_LINE);
    // SDL and Steam put a checksum of the name in these digits, which GLFW expects to be zeros.
    if (strcspn(joined, ",") == GUID_DIGITS)
        memset(joined + 4, '0', 4);
    g_string_append_printf(clean, "%s\n", joined);
    return true;
}

bool pad_mappings_clean(const char *text, GString *clean, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    g_autofree char *plain = text_decode(contents, error);
    if (!plain)
        return false;
    g_autoptr(GRegex) guid = g_regex_new(guid_pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) field = g_regex_new(field_pattern, G_REGEX_RAW, 0, NULL);
    bool good = true;
    size_t number = 1;
    for (char *rest = plain, *line; (line = text_take_line(&rest)); number++) {
        g_autoptr(GError) cause = NULL;
        if (!clean_line(&(Patterns){.guid = guid, .field = field}, line, clean, &cause) && good)
            good = error_set(error, ERROR_FAILURE, "line %zu: %s", number, cause->message);
    }
    return good;
}
