// Cuts and fills the terrain to meet a region's roads and platforms. On the lattice's triangles it
// is never above one, and within a kerb's height of its edges unless a lower one is close by.
#pragma once

#include "world/lands/roads/roads.h"

typedef struct Grading Grading;

// It keeps no pointer into the tile.
Grading *grading_new(const RoadSpec *spec, const LandRegion *region, const Tile *tile);
void grading_free(Grading *grading);

// Any thread may call it.
TerrainPoint grading_apply(const Grading *grading, Vec2 position, TerrainPoint natural);
