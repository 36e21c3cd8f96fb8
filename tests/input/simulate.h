// Sends simulated key, pointer and pad events to an Input.
#pragma once

#include "input/input.h"

static inline void down(Input *input, Key key)
{
    input_handle(input, (Event){.kind = EVENT_KEY_DOWN, .key = key});
}

static inline void up(Input *input, Key key)
{
    input_handle(input, (Event){.kind = EVENT_KEY_UP, .key = key});
}

static inline void point(Input *input, double x, double y)
{
    input_handle(input, (Event){.kind = EVENT_POINTER, .pointer = {x, y}});
}

static inline void tilt(Input *input, PadAxis axis, double value)
{
    input_handle(input, (Event){.kind = EVENT_PAD_AXIS, .pad = {axis, value}});
}

static inline void type(Input *input, uint32_t character)
{
    input_handle(input, (Event){.kind = EVENT_TEXT, .character = character});
}

// A press and a release, and the tick that uses them up.
static inline void tap(Input *input, Key key)
{
    down(input, key);
    up(input, key);
    input_end_tick(input);
}
