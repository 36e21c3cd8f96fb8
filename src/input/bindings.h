// What the player can ask for, and the keys that ask for it.
#pragma once

#include "input/key.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_BOOST,
    ACTION_HANDBRAKE,
    ACTION_RESET, // back onto the road
    ACTION_CAMERA_MODE,
    ACTION_FLY_IN,
    ACTION_FURTHER,
    ACTION_NEARER,
    ACTION_DISTANCE_RESET,
    ACTION_ANGLE_UP,
    ACTION_ANGLE_DOWN,
    ACTION_CURSOR,
    ACTION_NEXT_TIME, // of day
    ACTION_FRAME_FIGURES,
    ACTION_ESCAPE,
    ACTION_COUNT,
} Action;

#define KEYS_PER_ACTION 2

typedef struct {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION]; // hints show the first; KEY_NONE leaves a slot empty
} Bindings;

Bindings bindings_default(void);
