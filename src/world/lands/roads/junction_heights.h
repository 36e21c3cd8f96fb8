// The heights of a region's junctions.
#pragma once

#include "world/lands/roads/long_section.h"

// Puts each as near to the ground as the roads between them can climb, and clear of water. Those
// of gates are fixed. `sections` is a list with one for each of the tile's roads, and gets its
// heights too.
void junction_heights_solve(const LandRegion *region, Tile *tile, LongSection *sections);
