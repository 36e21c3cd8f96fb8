// Suits each road's cross-section to what lies beside it. Edges should be about 10 m long or less.
#pragma once

#include "world/network/graph.h"
#include "world/network/walls.h"

// Narrows roads and pavements that lack room, and takes the pavements off central reservations.
void narrowing_fit(RoadGraph *graph, Walls *walls);
