// Repairs to the shape of a road graph: what is cut off, doubled, too small or too changeable.
#pragma once

#include "world/network/graph.h"

// Cuts the roads at the edge of a box.
void tidy_clip(RoadGraph *graph, Aabb bounds);

// Removes tiny edges, stubs, loops and islands, and roads that double another, and makes one
// junction of those that are only a few metres apart.
void tidy_junctions(RoadGraph *graph);

// Only merges close junctions, which leaves curves as they are.
void tidy_links(RoadGraph *graph);

// Gives each chain one profile, apart from long stretches that really differ.
void tidy_profiles(RoadGraph *graph);
