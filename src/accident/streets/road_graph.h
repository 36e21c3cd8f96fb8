// Turns a scene's roads, which may cross anywhere, into the roads and junctions of a tile.
#pragma once

#include "accident/streets/sampled_road.h"
#include "world/model/tile.h"

// Returns a finished tile. A road that ends in a junction is made to end at its hub, and any other
// end has no junction. Nobody has priority: in a scene only signs give that. `sources`
// is an empty list, and gets the index in `roads` of each of the tile's roads.
Tile road_graph_new(SampledRoad *roads, int **sources);

// The part of one of that tile's roads that is clear of its junctions and their zebras, in metres
// along it. It may be empty.
Interval graph_road_clear_part(const Tile *graph, const Road *road);

// Whether a road of that tile is one-way. If so, its traffic follows its points.
static inline bool graph_road_is_one_way(const Road *road)
{
    return road->lanes[0] > road->lanes[1];
}
