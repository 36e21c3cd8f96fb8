// The motorway's roads. They are never in a region's graph: other roads keep out of its corridor,
// and it is built over them once they have their heights.
#pragma once

#include "world/lands/region/region.h"

// Before any other road: adds those that pass under it to the graph. Each has a dead end on either
// side, and is marked as a bridge between its junctions so that later stages leave it as it is.
void motorway_add_cross_roads(LandRegion *region);

// Once the tile has its other roads: adds the carriageways and the slip roads.
void motorway_build(const LandRegion *region, Tile *tile);
