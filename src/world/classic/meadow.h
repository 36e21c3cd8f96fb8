// The open country: copses, bunnies and robots, made a square patch at a time.
#pragma once

#include "world/classic/country_road.h"
#include "world/classic/parcel.h"

#define PATCH_SIDE (120 * METRE) // divides half a region, so that no patch lies in two

// A region's town and the four roads that leave it, by Direction.
typedef struct {
    const TownPlan *town;
    const CountryRoad *roads[4];
} Region;

Rect meadow_patch_bounds(Vec2i patch);

// Nothing that it holds reaches out of the patch.
ParcelBuilder *meadow_populate(const Region *region, Vec2i patch);
