#include "platform/pads.h"

#include <string.h>

#include "core/list.h"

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

static double axis_value(const PadReading *reading, PadAxis axis)
{
    double value = reading->state.axes[glfw_axes[axis]];
    // GLFW's triggers run from -1 to 1. One that the pad lacks reads exactly 0, which must not be
    // taken for half throttle.
    return axis_is_trigger(axis) && value != 0 ? (value + 1) / 2 : value;
}

// What is down when a device appears may be a switch that is always on, and is no press.
static bool button_changed(const PadReading *last, const PadReading *now, int button)
{
    return last->present && now->present && button_keys[button] != KEY_NONE &&
           last->state.buttons[button] != now->state.buttons[button];
}

static bool has_press(const PadReading *last, const PadReading *now)
{
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (button_changed(last, now, button) && now->state.buttons[button] == GLFW_PRESS)
            return true;
    return false;
}

static void dismiss_player(Pads *pads, Event **events)
{
    if (pads->has_player)
        arrput(*events, (Event){.kind = EVENT_PAD_GONE});
    pads->has_player = false;
    memset(pads->axes, 0, sizeof pads->axes);
}

static void choose_player(Pads *pads, const PadReading now[MAX_PADS], Event **events)
{
    // A driver may offer one pad twice over, and the two must not take turns.
    if (pads->has_player && has_press(&pads->last[pads->player], &now[pads->player]))
        return;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (has_press(&pads->last[pad], &now[pad])) {
            dismiss_player(pads, events);
            pads->has_player = true;
            pads->player = pad;
            return;
        }
    }
}

// Buttons come first, because axes are ignored until a button has been pressed.
static void report_changes(Pads *pads, const PadReading *now, Event **events)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        EventKind kind = now->state.buttons[button] == GLFW_PRESS ? EVENT_KEY_DOWN : EVENT_KEY_UP;
        if (button_changed(&pads->last[pads->player], now, button))
            arrput(*events, ((Event){.kind = kind, .key = button_keys[button]}));
    }
    for (PadAxis axis = 0; axis < AXIS_COUNT; axis++) {
        double value = axis_value(now, axis);
        if (value != pads->axes[axis])
            arrput(*events, ((Event){.kind = EVENT_PAD_AXIS, .pad = {axis, value}}));
        pads->axes[axis] = value;
    }
}

void pads_update(Pads *pads, const PadReading now[MAX_PADS], bool focused, Event **events)
{
    if (!now[pads->player].present)
        dismiss_player(pads, events);
    if (focused)
        choose_player(pads, now, events);
    if (focused && pads->has_player)
        report_changes(pads, &now[pads->player], events);
    else // losing the focus released everything, so each axis is reported afresh on its return
        memset(pads->axes, 0, sizeof pads->axes);
    memcpy(pads->last, now, sizeof pads->last);
}

bool pads_any_present(const Pads *pads)
{
    for (int pad = 0; pad < MAX_PADS; pad++)
        if (pads->last[pad].present)
            return true;
    return false;
}
