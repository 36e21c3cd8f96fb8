// Places where two roads cross with no node in common.
#pragma once

#include "world/network/graph.h"

typedef struct {
    int upper, lower; // edges
    Vec2 position;
    bool separated; // one is meant to pass over the other
} RoadCrossing;

// Returns a list. `edges` is the graph's edge tree.
RoadCrossing *crossings_find(const RoadGraph *graph, const AabbTree *edges);

// Makes a junction of each that is not separated. False if there was none.
bool crossings_join(RoadGraph *graph, const RoadCrossing *crossings);
