// Gamepads: events from their polled state, and custom mappings. One pad is active at a time.
#pragma once

#include <GLFW/glfw3.h>
#include <glib.h>

#include "input/joystick.h"

#define MAX_PADS (GLFW_JOYSTICK_LAST + 1)

typedef struct {
    bool present;
    GLFWgamepadstate state;
    float values[JOYSTICK_CONTROLS]; // of the same device as a joystick
} PadState;

// Starts as all zeros.
typedef struct {
    PadState last[MAX_PADS];
    bool has_active;
    int active;              // the pad on which a button was last pressed
    double axes[AXIS_COUNT]; // as last reported
    JoystickSource button_sources[GLFW_GAMEPAD_BUTTON_LAST + 1], axis_sources[AXIS_COUNT];
} Pads;

// Adds to a list the events that lead from the last states to these. Any pad takes over at a
// press of a button. Without the focus, nothing is reported but the loss of the active pad.
void pads_update(Pads *pads, const PadState now[MAX_PADS], bool focused, Event **events);

// Any device, whether or not GLFW maps it. The model's strings are interned; NULL if unplugged.
typedef struct {
    JoystickModel model;
    int axis_count;
    float values[JOYSTICK_CONTROLS];
} JoystickState;

// The same for one joystick, whose number the events carry. `last` starts as all zeros. Motion
// without the focus is reported on its return.
void joystick_update(JoystickState *last, const JoystickState *now, int number, bool focused,
                     Event **events);

// Normalises a user's mappings. GLFW reports success whatever it is given, and silently
// skips an indented line, a line with a byte-order mark, or a control after a space.
//
// Adds each good line to `clean`, in the one form that GLFW reads. The error starts with
// "line N: " and describes the first bad line, unless the file is not text at all.
bool pad_mappings_clean(const char *text, GString *clean, GError **error);
