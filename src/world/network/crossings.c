#include "world/network/crossings.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

// Positive if `a` should pass over `b`, negative if under, and 0 if they should meet. Whatever the
// data says, no road meets a motorway's traffic at a crossroads.
static int compare_levels(const GraphEdge *a, const GraphEdge *b)
{
    static const int RANKS[] = {
        [STRUCTURE_TUNNEL] = 0, [STRUCTURE_NONE] = 1, [STRUCTURE_BRIDGE] = 2};
    if (a->layer != b->layer)
        return a->layer - b->layer;
    if (a->structure != b->structure)
        return RANKS[a->structure] - RANKS[b->structure];
    return (b->profile.kind == ROAD_MOTORWAY) - (a->profile.kind == ROAD_MOTORWAY);
}

static bool share_node(const GraphEdge *a, const GraphEdge *b)
{
    return a->from == b->from || a->from == b->to || a->to == b->from || a->to == b->to;
}

RoadCrossing *crossings_find(const RoadGraph *graph, const AabbTree *edges)
{
    RoadCrossing *crossings = NULL;
    int *hits = NULL;
    graph_each_edge (edge, graph) {
        const GraphEdge *a = &graph->edges[edge];
        Vec2 from = graph->nodes[a->from].position, to = graph->nodes[a->to].position;
        aabb_tree_query(edges, aabb_spanning(from, to), GRAPH_MAX_NEIGHBOURS, &hits);
        list_each (hit, hits) {
            const GraphEdge *b = &graph->edges[*hit];
            double share;
            if (*hit <= edge || share_node(a, b) ||
                !segments_cross(from, to, graph->nodes[b->from].position,
                                graph->nodes[b->to].position, &share))
                continue;
            int order = compare_levels(a, b);
            arrput(crossings, ((RoadCrossing){.upper = order > 0 ? edge : *hit,
                                              .lower = order > 0 ? *hit : edge,
                                              .position = vec2_lerp(from, to, share),
                                              .separated = order != 0}));
        }
    }
    arrfree(hits);
    return crossings;
}

// Splits whichever piece of an edge a position lies on. `rest` links each piece to the next.
static int split_at(RoadGraph *graph, int **rest, int edge, Vec2 position)
{
    while ((*rest)[edge] >= 0 &&
           vec2_dot(vec2_sub(position, graph->nodes[graph->edges[edge].to].position),
                    graph_edge_vector(graph, edge)) > 0)
        edge = (*rest)[edge];
    int after = (*rest)[edge];
    (*rest)[edge] = (int)arrlen(graph->edges);
    arrput(*rest, after);
    return graph_split_edge(graph, edge, position);
}

bool crossings_join(RoadGraph *graph, const RoadCrossing *crossings)
{
    int *rest = NULL;
    for (ptrdiff_t i = 0; i < arrlen(graph->edges); i++)
        arrput(rest, -1);
    bool joined = false;
    list_each (crossing, crossings) {
        if (crossing->separated || !rest)
            continue;
        int upper = split_at(graph, &rest, crossing->upper, crossing->position);
        int lower = split_at(graph, &rest, crossing->lower, crossing->position);
        graph_merge_nodes(graph, upper, lower);
        joined = true;
    }
    arrfree(rest);
    return joined;
}
