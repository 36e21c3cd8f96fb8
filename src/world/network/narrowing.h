// Suits each road's cross-section to what lies beside it. Edges should be about 10 m long or less.
#pragma once

#include "world/network/graph.h"
#include "world/network/walls.h"

// Takes the pavements off roads that may be country roads, where there are no houses or streets.
void narrowing_find_country(RoadGraph *graph, Walls *walls);

// Narrows roads and pavements that lack room, and takes the pavements off central reservations.
void narrowing_fit(RoadGraph *graph, Walls *walls);

// Once heights are known, takes off any pavement that would hang low over another road.
void narrowing_clear_ramps(RoadGraph *graph);
