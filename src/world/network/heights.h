// Raises bridges, and the ramps that lead to them, over flat land.
#pragma once

#include "world/network/crossings.h"

// Splits the edges near bridges and crossings finely enough for smooth ramps.
void heights_subdivide(RoadGraph *graph, const RoadCrossing *crossings);

// Sets the height of every node, and makes a bridge of whatever passes over a road. A crossing that
// has no room for ramps is marked as not separated.
void heights_solve(RoadGraph *graph, const AabbTree *edges, RoadCrossing *crossings);
