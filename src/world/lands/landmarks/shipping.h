// Boats that sail on open water, or lie along a town's banks.
#pragma once

#include "world/lands/landmarks/landmark_spec.h"
#include "world/lands/region/region.h"

// Once the tile has its roads and platforms.
void shipping_add(const LandmarkSpec *spec, const LandRegion *region, Tile *tile, Random *random);
