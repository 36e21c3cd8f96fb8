// Tells country roads from streets, by what lies round them.
#pragma once

#include "world/network/graph.h"
#include "world/network/walls.h"

// Takes the pavements off roads that may be country roads, where there are no houses or streets.
// Edges should be about 10 m long or less.
void country_find_roads(RoadGraph *graph, Walls *walls);
