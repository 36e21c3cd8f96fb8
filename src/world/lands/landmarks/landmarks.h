// The harbour, and things to steer by.
#pragma once

#include "world/lands/landmarks/landmark_spec.h"
#include "world/lands/region/region.h"

// Before any road: chooses the region's landmarks, and adds a Reserve for each that needs ground.
// A town's `shore` is moved to its harbour.
void landmarks_reserve(const LandmarkSpec *spec, LandRegion *region);

// Once the tile has its roads: adds its platforms and landmarks, and the region's objects.
void landmarks_build(const LandmarkSpec *spec, LandRegion *region, Tile *tile);
