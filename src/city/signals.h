// What the traffic lights show.
#pragma once

#include "world/world.h"

typedef enum { LIGHT_RED, LIGHT_YELLOW, LIGHT_GREEN } Light;

// A junction's place in its town's green wave, which opens with the road north into the centre.
Spot signal_place(const Town *town, Spot junction);

// For traffic along an axis at such a place, at a time in seconds from the start.
Light signal_light(Spot place, Axis axis, double time);

// In seconds.
typedef struct {
    double green, yellow, red; // in that order
    double elapsed;            // since it last turned green
} SignalCycle;

SignalCycle signal_post_cycle(World *world, Pose post, double time);

// What the post that stands there shows.
Light signal_post_light(World *world, Pose post, double time);
