// Dead ends among bridges and ramps.
#pragma once

#include "world/network/graph.h"

#define DEAD_END_LEVEL 11.0 // metres of road before a turning circle that are level

// Whether a node is a dead end at which traffic turns round.
bool dead_end_has_circle(const RoadGraph *graph, int node);

// Cuts back those that are in mid-air, or have no level room to turn in. False if there was none.
bool dead_ends_trim(RoadGraph *graph, const AabbTree *edges);
