// Turns a scene's roads, which may cross anywhere, into the roads and junctions of a tile.
#pragma once

#include "accident/streets/sampled_road.h"
#include "world/model/tile.h"

// Returns a finished tile. A road that ends in a junction is made to end at its hub, and any other
// end has no junction. Nobody has priority: in a scene only signs give that.
Tile road_graph_new(SampledRoad *roads);
