// The player's car, as robots and bunnies notice it.
#pragma once

#include "core/geometry.h"

#define MAX_HONKS 6   // enough for all that can be spreading at once
#define HOP_TIME 0.62 // seconds that a hop takes

typedef struct {
    Vec2 position;
    double time; // seconds
} Honk;

// `(Stimulus){0}` is ready for use.
typedef struct {
    Vec2 position, position_before; // after the last tick, and before it
    Vec2 wake, wake_before;         // follows it, a moment behind
    double time;                    // of the last tick
    Honk honks[MAX_HONKS];
    int honk_count;
} Stimulus;

// Call once a tick. It starts afresh if time goes back.
void stimulus_step(Stimulus *stimulus, Vec2 position, bool horn, double time);

// For drawing between the last two ticks.
Stimulus stimulus_lerp(const Stimulus *stimulus, double blend);

// How far through a hop the horn has sent a bunny at this spot, from 0 to 1, or else 0. The fright
// spreads outwards as a ripple. The passer may be NULL.
double stimulus_hop_progress(const Stimulus *stimulus, Vec2 position, double time);
