// Turns a route over the grid into the centre line of a road.
#pragma once

#include "world/lands/roads/route_search.h"

// Returns a list with the same ends and the same directions there. It sweeps widely on easy
// ground, keeps to its course on steep ground, and is straight over water. NULL if it cannot stay
// clear of the region's roads and reserves, and of itself.
Vec2 *route_smooth(const RouteMap *map, const LandRegion *region, const Vec2 *rough);
