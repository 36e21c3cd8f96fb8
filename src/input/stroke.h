// Finds which control of which joystick the player means, by watching for one that is pushed and
// then comes back to rest. The return gives its true resting place, and rules out a switch, or an
// idle pedal whose reading jumps when its device first reports.
#pragma once

#include "input/joystick.h"

typedef struct {
    float low, high;               // its furthest values
    float before_low, before_high; // the furthest that it had been the other way by then
    float still_at;
    int still_ticks;
} ControlTrace;

// Starts as all zeros.
typedef struct {
    ControlTrace traces[MAX_JOYSTICKS][JOYSTICK_CONTROLS];
    bool is_traced[MAX_JOYSTICKS][JOYSTICK_CONTROLS];
    bool is_under_way; // something has been pushed
} StrokeWatcher;

typedef struct {
    int slot; // of the joystick
    JoystickSource source;
} Stroke;

// Call once a tick. Returns whether a control has made a stroke of at least `least`, where an
// axis's whole range is 2. Of several, the longest is given.
bool stroke_watch(StrokeWatcher *watcher, const Joystick joysticks[MAX_JOYSTICKS], double least,
                  Stroke *stroke);
