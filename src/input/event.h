// Something that the player did, whether it came from a window or a script.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "input/key.h"

// In framebuffer pixels: x runs right and y down.
typedef struct {
    double x, y;
} Pointer;

// In framebuffer pixels. Either side is 0 while a window is minimised.
typedef struct {
    int width, height;
} Size;

typedef enum {
    AXIS_LEFT_X, // sticks run from -1 to 1: x to the right and y down
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER, // triggers run from 0 to 1
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT,
} PadAxis;

static inline bool axis_is_trigger(PadAxis axis)
{
    return axis == AXIS_LEFT_TRIGGER || axis == AXIS_RIGHT_TRIGGER;
}

typedef struct {
    PadAxis axis;
    double value; // before any dead zone
} PadMotion;

// The strings last as long as the window or script that sent them.
typedef struct {
    const char *guid, *name;
    bool is_known; // the system maps it, so it also sends a pad's keys and axes
} JoystickModel;

typedef struct {
    int control; // see input/joystick.h
    float value; // from -1 to 1 for an axis; 0 or 1 for a button
} JoystickMotion;

// The control that feeds one of a pad's keys. A pedal may rest at either end, or in the middle of
// an axis that it shares. There is none if `rest` equals `full`.
typedef struct {
    int control;
    float rest, full; // its values
} JoystickSource;

typedef enum {
    EVENT_KEY_DOWN, // of mouse and pad buttons too; never repeats
    EVENT_KEY_UP,
    EVENT_POINTER,
    EVENT_SCROLL,
    EVENT_TEXT,
    EVENT_RESIZE,
    EVENT_FOCUS,
    EVENT_PAD_AXIS,
    EVENT_PAD_GONE,
    EVENT_DROP,
    EVENT_JOYSTICK_ADDED,
    EVENT_JOYSTICK_MOVED,
    EVENT_JOYSTICK_GONE,
} EventKind;

typedef struct {
    EventKind kind;
    union {
        Key key;
        Pointer pointer;
        double scroll;      // notches; positive is away from the player
        uint32_t character; // a Unicode code point
        Size size;
        bool focused;
        PadMotion pad;
        const char *path; // of a dropped file; lasts as long as the window or script that sent it
        JoystickModel model;
        JoystickMotion motion;
    };
    int joystick;          // the one that sent it, from 1 to MAX_JOYSTICKS; or 0
    bool modified;         // of a key: the system says that Ctrl, Alt or Super is down
    JoystickSource source; // of a pad's button, or its axis's positive way, where that is known
} Event;
