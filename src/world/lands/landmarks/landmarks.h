// The harbour, and things to steer by.
#pragma once

#include "world/lands/region/region.h"

typedef struct {
    double quay_height; // metres above the sea
} LandmarkSpec;

extern const LandmarkSpec COAST_LANDMARKS;

// Before any road: chooses the region's landmarks, and adds a Reserve for each that needs ground.
void landmarks_reserve(const LandmarkSpec *spec, LandRegion *region);

// Once the tile has its roads: adds its platforms and landmarks, and the region's objects.
void landmarks_build(const LandmarkSpec *spec, LandRegion *region, Tile *tile);
