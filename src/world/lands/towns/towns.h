// The street plans of a region's towns. They are laid in plan only, as edges of the region's graph.
#pragma once

#include "world/lands/region/region.h"
#include "world/lands/towns/town_spec.h"

// Before the country roads, which join up with these: seafronts and principal avenues.
void towns_add_main_roads(const TownSpec *spec, LandRegion *region);

// Makes streets of the country roads within each town, and adds all its other streets. Every one
// is joined to the rest.
void towns_add_streets(const TownSpec *spec, LandRegion *region);

// Once the tile has its roads: adds a Town for each site, numbered alike.
void towns_describe(const TownSpec *spec, const LandRegion *region, Tile *tile);
