#include "world/network/dead_ends.h"

#include "core/list.h"

// Metres.
static const struct {
    double end;      // the highest that a road may stop at
    double step;     // the highest between two roads that touch
    double headroom; // the least under a road that passes over
} HEIGHT = {.end = 0.8, .step = 0.25, .headroom = 5.1};

bool dead_end_has_circle(const RoadGraph *graph, int node)
{
    return graph_degree(graph, node) == 1 &&
           graph->edges[graph->nodes[node].edges[0]].profile.kind != ROAD_SERVICE;
}

typedef struct {
    RoadGraph *graph;
    const AabbTree *edges;
    int *hits;
    GraphSearch search;
} Trimmer;

// Whether a dead end is in mid-air, or its turning circle meets another road at a step.
static bool is_stranded(Trimmer *self, int node)
{
    const RoadGraph *graph = self->graph;
    const GraphNode *end = &graph->nodes[node];
    if (end->height > HEIGHT.end || !dead_end_has_circle(graph, node))
        return end->height > HEIGHT.end;
    graph_search(&self->search, graph, node, 2 * DEAD_END_LEVEL);
    aabb_tree_query(self->edges, aabb_around(end->position, TURNING_RADIUS), GRAPH_MAX_NEIGHBOURS,
                    &self->hits);
    list_each (hit, self->hits) {
        const GraphEdge *edge = &graph->edges[*hit];
        if (edge->from < 0 || isfinite(self->search.distance[edge->from]))
            continue;
        const GraphNode *other = &graph->nodes[edge->from];
        double step = fabs(other->height - end->height);
        if (step > HEIGHT.step && step < HEIGHT.headroom &&
            vec2_distance(other->position, end->position) <
                TURNING_RADIUS + profile_outer_half_width(&edge->profile))
            return true;
    }
    return false;
}

bool dead_ends_trim(RoadGraph *graph, const AabbTree *edges)
{
    Trimmer self = {.graph = graph, .edges = edges};
    bool trimmed = false;
    for (int end = 0; end < arrlen(graph->nodes); end++)
        for (int node = end; graph_degree(graph, node) == 1 && is_stranded(&self, node);) {
            int edge = graph->nodes[node].edges[0];
            node = graph_other_node(graph, edge, node);
            graph_remove_edge(graph, edge);
            trimmed = true;
        }
    arrfree(self.hits);
    graph_search_free(&self.search);
    return trimmed;
}
