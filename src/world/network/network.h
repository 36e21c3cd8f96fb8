// Makes the roads and junctions of a world from a road graph that nobody has tidied.
#pragma once

#include <glib.h>

#include "world/model/tile.h"
#include "world/network/starts.h"

// Lists that are not finished. Each feature belongs to tile (0, 0), and is numbered by its place.
typedef struct {
    Junction *junctions;
    Road *roads;
    NetworkStarts starts;
} RoadNetwork;

// Reshapes the graph. Turning loops may reach a little beyond the bounds. It fails if no road is
// left, or too many are; the message names the cause, but no file.
bool road_network_build(RoadNetwork *network, RoadGraph *graph, Walls *walls, Aabb bounds,
                        bool keeps_left, GError **error);
void road_network_free(RoadNetwork *network);

// The last step of that, for a graph that is tidy and has its heights. It sets no starts.
void road_network_assemble(RoadNetwork *network, RoadGraph *graph);

// It has no id, ends or points yet.
Road road_with_profile(const RoadProfile *profile);

// Appends copies of the junctions and roads to a tile's lists.
void road_network_fill(const RoadNetwork *network, Tile *tile);
