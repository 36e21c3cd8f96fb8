// All that one car does: its path up to the first hit, and then a skid from each hit to the next.
#pragma once

#include "accident/impact/collider.h"

typedef struct {
    Motion *motion;
    int keyframes;
    double arrival;                 // seconds, at its last keyframe
    double half_length, half_width; // metres
    double mass, inertia;           // kg, kg m²
    Skid *skids;                    // a list, in order of time
} Fate;

Fate fate_new(const SceneCar *car, ImpactModel model);
void fate_free(Fate *fate);

Stance fate_at(const Fate *fate, double time);
Figure fate_figure(const Fate *fate, Stance stance);

// Sets it skidding, after `coast` seconds. The time must be no earlier than fate_last_hit.
void fate_knock(Fate *fate, double time, Stance stance, double coast);

// INFINITY if it is never hit.
double fate_first_hit(const Fate *fate);

// -INFINITY if it is never hit.
double fate_last_hit(const Fate *fate);

// When it comes to rest for good, unless it is knocked again.
double fate_end(const Fate *fate);
