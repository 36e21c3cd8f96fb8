// A ring road for a dead end that can lead nowhere else, such as on an island.
#pragma once

#include "world/lands/region/region.h"

// Returns a list: a closed line from a dead end, round as much of the land ahead of it as is free,
// and back. It follows the contour where it can. NULL if there is no room.
Vec2 *circuit_trace(const LandRegion *region, int node);
