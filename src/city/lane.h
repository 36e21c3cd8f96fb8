// The line that a car follows along a run of roads: on the right, and rounded at each turn.
#pragma once

#include "road/path.h"
#include "world/roads.h"

// Adds the lane to a path, with each road's speed limit.
void lane_follow(World *world, const Road *roads, int count, Path *path);
