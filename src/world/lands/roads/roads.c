#include "world/lands/roads/roads.h"

#include "world/network/network.h"

const RoadSpec COAST_ROADS = {.country = {ROAD_COUNTRY, 8, {1, 1}}};

void roads_connect(const RoadSpec *spec G_GNUC_UNUSED, LandRegion *region G_GNUC_UNUSED)
{
}

void roads_finish(const RoadSpec *spec G_GNUC_UNUSED, LandRegion *region, Tile *tile)
{
    RoadGraph *graph = &region->graph;
    list_each (node, graph->nodes)
        node->height = land_region_terrain(region, node->position).height;
    RoadNetwork network = {0};
    road_network_assemble(&network, graph);
    list_each (junction, network.junctions)
        junction->id.tile = region->coords;
    list_each (road, network.roads) {
        road->id.tile = road->from.tile = road->to.tile = region->coords;
        road->graded = true;
    }
    tile->junctions = network.junctions;
    tile->roads = network.roads;
    graph_free(graph);
    *graph = (RoadGraph){0};
}
