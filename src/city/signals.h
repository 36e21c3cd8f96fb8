// What the traffic lights show.
#pragma once

#include "core/signal_light.h"
#include "world/world.h"

// A junction's place in its town's green wave, which opens with the road north into the centre.
Vec2i signal_place(const Town *town, Vec2i junction);

// For traffic along an axis at such a place, at a time in seconds from the start.
SignalLight signal_light(Vec2i place, Axis axis, double time);

// In seconds.
typedef struct {
    double green, yellow, red; // in that order
    double elapsed;            // since it last turned green
} SignalCycle;

SignalCycle signal_post_cycle(World *world, Pose post, double time);

// What the post that stands there shows.
SignalLight signal_post_light(World *world, Pose post, double time);
