// The player's car, as robots and bunnies notice it.
#pragma once

#include "core/geometry.h"

#define PASSER_HOOTS 6    // enough for all that can be spreading at once
#define STARTLE_TIME 0.62 // seconds that a hop takes

typedef struct {
    Vec2 position;
    double time; // seconds
} Hoot;

// `(Passer){0}` is ready for use.
typedef struct {
    Vec2 position, position_before; // after the last tick, and before it
    Vec2 wake, wake_before;         // follows it, a moment behind
    double time;                    // of the last tick
    Hoot hoots[PASSER_HOOTS];
    int hoots_made;
} Passer;

// Call once a tick. It starts afresh if time goes back.
void passer_step(Passer *passer, Vec2 position, bool horn, double time);

// For drawing between the last two ticks.
Passer passer_between(const Passer *passer, double blend);

// How far through a hop the horn has sent a bunny at this spot, from 0 to 1, or else 0. The fright
// spreads outwards as a ripple. The passer may be NULL.
double passer_startle(const Passer *passer, Vec2 position, double time);
