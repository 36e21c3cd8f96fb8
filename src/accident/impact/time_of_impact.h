// The narrow phase's sweep: the gap between the bodies of a pair, and the time when it closes.
#pragma once

#include "accident/impact/pair_state.h"

void pair_colliders(const Simulation *sim, const int bodies[2], double time, Collider colliders[2]);

// In metres, by the scene's impact model. Negative if they overlap.
double pair_gap(const Simulation *sim, const int bodies[2], double time);

// Seconds: the time from which they can touch.
double pair_solid_from(const Simulation *sim, const int bodies[2]);

// For a pair that is apart: the time within the tick at which it first touches, or INFINITY.
double pair_time_of_impact(CollisionPair *pair, Simulation *sim);

// For a pair that is touching: updates `gap` and `touching` for the end of the tick. Returns false,
// and measures nothing, if it has moved too little to part or to need a response.
bool pair_measure_contact(CollisionPair *pair, const Simulation *sim);
