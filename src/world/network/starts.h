// Where drives begin in a road network.
#pragma once

#include "world/network/graph.h"
#include "world/network/walls.h"

// As those of a WorldSource.
typedef struct {
    Pose town, country;
} NetworkStarts;

// All are in the greatest connected part of a graph that has at least one edge.
NetworkStarts starts_choose(RoadGraph *graph, Walls *walls, bool keeps_left);
