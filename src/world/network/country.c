#include "world/network/country.h"

#include <glib.h>

#include "core/disjoint_sets.h"
#include "core/list.h"

static const struct {
    double houses, streets; // metres within which they make a place urban
    int walls;              // fewer are only a farm
    double share;           // of a road that must be rural
    double length;          // metres of connected rural road
} COUNTRY = {.houses = 50, .streets = 70, .walls = 6, .share = 0.75, .length = 300};

static bool is_urban(const RoadGraph *graph, const AabbTree *streets, Walls *walls, int edge,
                     int **hits)
{
    Vec2 middle = graph_edge_point(graph, edge, 0.5);
    aabb_tree_query(streets, aabb_around(middle, COUNTRY.streets), 1, hits);
    return arrlen(*hits) > 0 || graph->edges[edge].structure == STRUCTURE_BRIDGE ||
           walls_count(walls, middle, COUNTRY.houses, COUNTRY.walls) == COUNTRY.walls;
}

static bool is_rural(const RoadGraph *graph, const AabbTree *streets, Walls *walls,
                     const GraphChain *road, int **hits)
{
    if (!graph->edges[road->edges[0]].profile.may_be_country)
        return false;
    double rural = 0;
    list_each (edge, road->edges)
        if (!is_urban(graph, streets, walls, *edge, hits))
            rural += graph_edge_length(graph, *edge);
    return rural >= COUNTRY.share * road->length;
}

static void make_rural(RoadGraph *graph, const GraphChain *road)
{
    list_each (edge, road->edges) {
        RoadProfile *profile = &graph->edges[*edge].profile;
        profile->pavements[0] = profile->pavements[1] = 0;
        // Shoulders would spill over the other half of a dual carriageway, and suit no wide road.
        if (profile->lanes[0] == 1 && profile->lanes[1] == 1)
            profile->kind = ROAD_COUNTRY;
    }
}

void country_find_roads(RoadGraph *graph, Walls *walls)
{
    Aabb *boxes = NULL;
    graph_each_edge (edge, graph)
        if (graph->edges[edge].profile.kind == ROAD_STREET &&
            !graph->edges[edge].profile.may_be_country)
            arrput(boxes, aabb_around(graph_edge_point(graph, edge, 0.5), 0));
    AabbTree streets = aabb_tree_new(boxes);
    int *hits = NULL;
    GraphChain *roads = graph_roads(graph);
    // A short gap between houses is still in town, so rural roads count as connected sets.
    int *sets = disjoint_sets_new((int)arrlen(graph->nodes)), *rural = NULL;
    for (int i = 0; i < arrlen(roads); i++)
        if (is_rural(graph, &streets, walls, &roads[i], &hits)) {
            disjoint_sets_join(sets, roads[i].nodes[0], arrlast(roads[i].nodes));
            arrput(rural, i);
        }
    double *lengths = g_new0(double, arrlenu(sets) + 1);
    list_each (i, rural)
        lengths[disjoint_sets_find(sets, roads[*i].nodes[0])] += roads[*i].length;
    list_each (i, rural)
        if (lengths[disjoint_sets_find(sets, roads[*i].nodes[0])] >= COUNTRY.length)
            make_rural(graph, &roads[*i]);
    arrfree(rural);
    arrfree(sets);
    graph_chains_free(roads);
    aabb_tree_free(&streets);
    arrfree(boxes);
    arrfree(hits);
    g_free(lengths);
}
