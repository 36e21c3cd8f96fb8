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
    for (int edge = 0, count = (int)arrlen(graph->edges); edge < count; edge++) {
        GraphNode from = graph->nodes[graph->edges[edge].from];
        GraphNode to = graph->nodes[graph->edges[edge].to];
        for (int part = 0; part < 2; part++) {
            Vec2 place = vec2_lerp(from.position, to.position, part ? 0.12 : 0.88);
            int node = graph_split_edge(graph, edge, place);
            graph->nodes[node].height = part ? from.height : to.height;
        }
    }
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
