// Keeps one-way roads from trapping traffic.
#pragma once

#include "world/network/graph.h"

// Turns every one-way road round, which suits the network to the other side of the road.
void one_ways_reverse(RoadGraph *graph);

// Makes roads two-way until every junction can be reached from all those that it is connected to,
// with U-turns only at dead ends.
void one_ways_open_traps(RoadGraph *graph);
