// Roads that stop short, at the bounds or a tunnel or where the data ends.
#pragma once

#include "world/network/graph.h"

// Where two roads meet in a point because the road beyond is missing, adds a little of it.
void loose_ends_extend_forks(RoadGraph *graph);

// Where one-way roads are cut off, joins each that ends to one that begins nearby, by a turning
// loop. Of those left over, short ones are removed, and slip roads merge with a neighbour.
void loose_ends_add_loops(RoadGraph *graph);
