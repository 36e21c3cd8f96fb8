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
    bool white_centre_lines;
    LandformSpec landform;
    HomeSpec home;
    RegionSpec region;
    const LandmarkSpec *landmarks;
    const TownSpec *towns;
    const RoadSpec *roads;
    const LotSpec *lots;
} LandSpec;

extern const LandSpec COAST_LAND, RIVER_LAND, ALPINE_LAND, DESERT_LAND;
