// The narrow phase's response: what happens to two cars, or a car and a building, when they touch.
#pragma once

#include "accident/impact/pair_state.h"

// Finds any first touch in the tick, and ends any crush that is due.
void pair_sweep(CollisionPair *pair, Simulation *sim);

// Resolves resting contact at the end of the tick. Call it after every pair has been swept.
void pair_resolve(CollisionPair *pair, Simulation *sim);
