// The open country: copses, bunnies and robots, made a square patch at a time.
#pragma once

#include "world/country_road.h"
#include "world/parcel.h"

#define PATCH_SIDE (120 * METRE) // divides half a region, so that no patch lies in two

// A region's town and the four roads that leave it, by Direction.
typedef struct {
    const Town *town;
    const CountryRoad *roads[4];
} Region;

Rect meadow_patch_bounds(Spot patch);

// Nothing that it holds reaches out of the patch.
Parcel *meadow_populate(const Region *region, Spot patch);
