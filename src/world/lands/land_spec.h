// All that differs between lands. The generator has no other knowledge of which it is making.
#pragma once

#include "core/land.h"
#include "world/lands/landmarks/landmarks.h"
#include "world/lands/lots/lots.h"
#include "world/lands/region/home.h"
#include "world/lands/roads/roads.h"
#include "world/lands/towns/towns.h"

typedef struct {
    Land land;
    Biome biome;
    bool white_centre_lines, is_sandy, guards_small_drops; // as in WorldSource
    LandformSpec landform;
    HomeSpec home;
    RegionSpec region;
    const LandmarkSpec *landmarks;
    const TownSpec *towns;
    const RoadSpec *roads;
    const LotSpec *lots;
} LandSpec;

// Each land has a folder of these in tables/.
extern const LandSpec COAST_LAND, RIVER_LAND, ALPINE_LAND, DESERT_LAND;
extern const LandmarkSpec COAST_LANDMARKS, RIVER_LANDMARKS, ALPINE_LANDMARKS, DESERT_LANDMARKS;
extern const LotSpec COAST_LOTS, RIVER_LOTS, ALPINE_LOTS, DESERT_LOTS;
extern const RoadSpec COAST_ROADS, RIVER_ROADS, ALPINE_ROADS, DESERT_ROADS;
extern const TownSpec COAST_TOWNS, RIVER_TOWNS, ALPINE_TOWNS, DESERT_TOWNS;

// Of any but classic.
const LandSpec *land_spec(Land land);
