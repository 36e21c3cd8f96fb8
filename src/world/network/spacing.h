// Keeps roads that run side by side off each other.
#pragma once

#include "world/network/crossings.h"

// Moves nodes until tarmac overlaps only at forks. Edges should be about 10 m long or less.
void spacing_push_apart(RoadGraph *graph, const AabbTree *edges, const RoadCrossing *crossings);

// Once heights are known, makes room for a parapet wherever a ramp runs beside a lower road: the
// ramp loses its pavement on that side, and then moves over.
void spacing_clear_ramps(RoadGraph *graph);
