// Keeps roads that run side by side off each other.
#pragma once

#include "world/network/crossings.h"

// Moves nodes until tarmac overlaps only at forks. Edges should be about 10 m long or less.
void spacing_push_apart(RoadGraph *graph, const AabbTree *edges, const RoadCrossing *crossings);
