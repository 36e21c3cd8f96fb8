#include "world/lands/roads/junction_room.h"

#include <glib.h>

// Metres.
#define LEAST_DEAD_END 30.0 // that is left of one
#define MOST_TRIMMED 48.0
#define OWN_ROAD 60.0 // along it from a dead end, that is no obstacle
#define BANK_ROOM 7.0 // between two roads, besides their difference in height
#define SEARCH_REACH 40.0
#define WATER_STEP 8.0

#define BANK_SLOPE 1.5 // the steepest between two roads
#define WATER_STEPS 3  // to each side of a change of profile, that must be dry

static bool is_wet(const LandRegion *region, Vec2 position)
{
    return terrain_is_wet(land_region_terrain(region, position));
}

typedef struct {
    const LandRegion *region;
    AabbTree edges;
    GraphSearch search;
    int *hits;
} Trimmer;

static bool has_room_to_turn(Trimmer *trimmer, int node)
{
    const RoadGraph *graph = &trimmer->region->graph;
    int own = graph->nodes[node].edges[0];
    const RoadProfile *profile = &graph->edges[own].profile;
    double radius =
        profile_outer_half_width(profile) + fmax(TURNING_RADIUS - profile->width / 2, 0);
    Vec2 centre = graph->nodes[node].position, out = graph_direction_from(graph, own, node);
    for (int side = 0; side < 3; side++) {
        out = vec2_right(out);
        if (is_wet(trimmer->region, vec2_add_scaled(centre, out, radius + TERRAIN_STEP)))
            return false;
    }
    double height = land_region_terrain(trimmer->region, centre).height;
    graph_search(&trimmer->search, graph, node, OWN_ROAD);
    aabb_tree_query(&trimmer->edges, aabb_around(centre, SEARCH_REACH), GRAPH_MAX_NEIGHBOURS,
                    &trimmer->hits);
    list_each (hit, trimmer->hits) {
        const GraphEdge *edge = &graph->edges[*hit];
        if (edge->from < 0 || fmin(trimmer->search.distance[edge->from],
                                   trimmer->search.distance[edge->to]) < INFINITY)
            continue;
        double room = graph_edge_distance(graph, *hit, centre) - radius -
                      profile_outer_half_width(&edge->profile);
        double rise =
            fabs(land_region_terrain(trimmer->region, graph_edge_point(graph, *hit, 0.5)).height -
                 height);
        if (room < fmin(rise, BANK_ROOM) + rise / BANK_SLOPE / 2)
            return false;
    }
    return true;
}

static bool is_entrance(const LandRegion *region, Vec2 position)
{
    list_each (reserve, region->reserves)
        if (vec2_distance(reserve->access, position) < 1)
            return true;
    return aabb_distance(aabb_grow(region->bounds, -REGION_MARGIN), position) > 0;
}

static void trim_dead_end(Trimmer *trimmer, RoadGraph *graph, int node, double length)
{
    double spare = fmin(length - LEAST_DEAD_END, MOST_TRIMMED);
    while (graph_degree(graph, node) == 1 &&
           !is_entrance(trimmer->region, graph->nodes[node].position) &&
           !has_room_to_turn(trimmer, node)) {
        int edge = graph->nodes[node].edges[0];
        spare -= graph_edge_length(graph, edge);
        if (spare < 0)
            return;
        node = graph_other_node(graph, edge, node);
        graph_remove_edge(graph, edge);
    }
}

static bool is_near_water(const LandRegion *region, int edge)
{
    Vec2 start = graph_edge_point(&region->graph, edge, 0),
         along = vec2_unit(graph_edge_vector(&region->graph, edge));
    for (int step = -WATER_STEPS; step <= WATER_STEPS; step++)
        if (is_wet(region, vec2_add_scaled(start, along, step * WATER_STEP)))
            return true;
    return false;
}

// Each profile runs on until it is well past the water. A gate's road has no name, and is left.
static void carry_profiles_over_water(LandRegion *region, const GraphChain *chain)
{
    GraphEdge *edges = region->graph.edges;
    for (ptrdiff_t i = 1; i < arrlen(chain->edges); i++) {
        GraphEdge *edge = &edges[chain->edges[i]], *before = &edges[chain->edges[i - 1]];
        if (edge->profile.name && before->profile.name && edge->structure == STRUCTURE_NONE &&
            !profile_equal(&edge->profile, &before->profile) &&
            is_near_water(region, chain->edges[i]))
            edge->profile = before->profile;
    }
}

void junction_room_make(LandRegion *region)
{
    RoadGraph *graph = &region->graph;
    GraphChain *chains = graph_chains(graph);
    Trimmer trimmer = {region, graph_edge_tree(graph)};
    list_each (chain, chains) {
        carry_profiles_over_water(region, chain);
        trim_dead_end(&trimmer, graph, chain->nodes[0], chain->length);
        trim_dead_end(&trimmer, graph, arrlast(chain->nodes), chain->length);
    }
    graph_chains_free(chains);
    aabb_tree_free(&trimmer.edges);
    graph_search_free(&trimmer.search);
    arrfree(trimmer.hits);
}
