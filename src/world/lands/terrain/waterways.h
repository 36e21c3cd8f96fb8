// A region's lakes, which fill its hollows, and its rivers, which are cut into the landform.
#pragma once

#include "world/lands/terrain/height_grid.h"

typedef struct {
    int rivers, lakes;     // the most that a region has
    double catchment;      // square kilometres that a river drains, at least
    ValueRange half_width; // metres, at a river's spring and at its mouth
    double meander;        // metres to either side
} WaterwaySpec;

// Ground that must stay dry.
typedef struct {
    Vec2 centre;
    double river_gap, lake_gap; // metres from there
} DryGround;

typedef struct Waterways Waterways;

// They change nothing outside `area`. `dry` is a list.
Waterways *waterways_new(const WaterwaySpec *spec, const Landform *landform, const HeightGrid *grid,
                         Aabb area, const DryGround *dry);
void waterways_free(Waterways *waterways);

// `height` is that of the landform there.
TerrainPoint waterways_apply(const Waterways *waterways, Vec2 position, double height);

// Returns a new list.
River *waterways_rivers(const Waterways *waterways);
