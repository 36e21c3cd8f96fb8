#include "world/lands/roads/road_names.h"

#include <glib.h>

#include "core/text.h"

static const char *pick(const char *const *words, Random *random)
{
    int count = 0;
    while (words[count])
        count++;
    return words[random_int(random, 0, count - 1)];
}

const char *road_name_with(const RoadNames *names, const char *const *endings, Random *random)
{
    const char *stem = pick(names->stems, random);
    g_autofree char *name = g_strconcat(stem, " ", pick(endings, random), NULL);
    return text_intern(name);
}

const char *road_name_of_gate(const RoadNames *names, uint64_t seed, const RegionGate *gate)
{
    Random random =
        stream_at(hash_combine(seed, (uint64_t)gate->numbers[0]), STREAM_ROUTES, gate->regions[0]);
    return road_name_with(names, names->endings, &random);
}

static bool is_country_or_dirt(const RoadProfile *profile)
{
    return profile->kind == ROAD_COUNTRY || profile->kind == ROAD_DIRT;
}

static bool wants_name(const LandRegion *region, int edge)
{
    const RoadProfile *profile = &region->graph.edges[edge].profile;
    Aabb inside = aabb_grow(region->bounds, -REGION_MARGIN / 2);
    return is_country_or_dirt(profile) && !profile->name &&
           aabb_distance(inside, graph_edge_point(&region->graph, edge, 0.5)) == 0;
}

// The nameless edge of the same width that runs straight on from one at a node, or -1.
static int edge_beyond(const LandRegion *region, int edge, int node)
{
    const RoadGraph *graph = &region->graph;
    list_each (next, graph->nodes[node].edges) {
        double cosine = -vec2_dot(graph_direction_from(graph, edge, node),
                                  graph_direction_from(graph, *next, node));
        if (wants_name(region, *next) &&
            graph->edges[*next].profile.width == graph->edges[edge].profile.width &&
            (cosine > GRAPH_PARALLEL || graph_degree(graph, node) == 2))
            return *next;
    }
    return -1;
}

static void spread_name(LandRegion *region, int first, const char *name)
{
    RoadGraph *graph = &region->graph;
    for (int end = 0; end < 2; end++) {
        int node = end ? graph->edges[first].to : graph->edges[first].from;
        for (int edge = first; (edge = edge_beyond(region, edge, node)) >= 0;) {
            graph->edges[edge].profile.name = name;
            node = graph_other_node(graph, edge, node);
        }
    }
}

void road_names_assign(const RoadNames *names, LandRegion *region, Random *random)
{
    RoadGraph *graph = &region->graph;
    graph_each_edge (edge, graph)
        if (is_country_or_dirt(&graph->edges[edge].profile) && graph->edges[edge].profile.name)
            spread_name(region, edge, graph->edges[edge].profile.name);
    list_each (gate, region->gates)
        graph_each_edge (edge, graph)
            if (vec2_distance(graph_edge_point(graph, edge, 0.5),
                              vec2_lerp(gate->ends[0], gate->ends[1], 0.5)) < 1)
                spread_name(region, edge, road_name_of_gate(names, region->seed, gate));
    graph_each_edge (edge, graph) {
        if (wants_name(region, edge)) {
            graph->edges[edge].profile.name = road_name_with(names, names->endings, random);
            spread_name(region, edge, graph->edges[edge].profile.name);
        }
    }
}
