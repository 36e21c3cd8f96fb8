// What robots and bunnies react to: the position of the player's car, its horn, and its bumper.
#pragma once

#include "physics/collision.h"

#define MAX_HONKS 6   // as many as can be rippling outwards at once
#define HOP_TIME 0.62 // seconds that a hop takes

typedef struct {
    Vec2 position;
    double time; // seconds
} Honk;

// `(Stimulus){0}` is ready for use.
typedef struct {
    Vec2 position, position_before; // after the last tick, and before it
    Vec2 lagged, lagged_before;     // the same, smoothed so that it lags
    Honk honks[MAX_HONKS];          // a ring
    int honk_count;
    Honk bump; // where and when it last ran into a bunny; at time 0 if it never has
} Stimulus;

// Call once a tick.
void stimulus_step(Stimulus *stimulus, Vec2 position, bool horn, Impact impact, double time);

// Interpolates between the last two ticks.
Stimulus stimulus_lerp(const Stimulus *stimulus, double blend);

// The progress, from 0 to 1, of the hop that a honk causes at a position; 0 if there is none. Hops
// ripple outwards from the car. The stimulus may be NULL.
double stimulus_hop_progress(const Stimulus *stimulus, Vec2 position, double time);

// Seconds since the car ran into the bunny at a position, or INFINITY. The stimulus may be NULL.
double stimulus_since_bump(const Stimulus *stimulus, Vec2 position, double time);
