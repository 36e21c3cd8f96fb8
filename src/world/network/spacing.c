#include "world/network/spacing.h"

#include <glib.h>

#include "core/list.h"

#define SQUARE_ENOUGH 0.65 // the sine of a crossing whose roads cannot be taken for parallel

static const struct {
    double gap;     // metres between the tarmac of two roads
    double opening; // metres by which the arms of a fork part for each metre along them
    double most;    // metres that a node may move
    double bridge;  // metres from the shallowest crossing to where its roads part
    double smooth;  // the share of its neighbours' movement that a node takes in each round
    int rounds;
} PUSH = {.gap = 0.9, .opening = 0.22, .most = 4, .bridge = 120, .smooth = 0.4, .rounds = 40};

// A node that must move away from a point of an edge.
typedef struct {
    GraphOverlap overlap;
    Vec2 away;      // unit length
    double missing; // metres; negative if there is some to spare
} Push;

// Metres along its roads within which the two levels of a crossing must overlap.
static double crossing_reach(const RoadGraph *graph, const RoadCrossing *crossing)
{
    double sine = fabs(vec2_cross(vec2_unit(graph_edge_vector(graph, crossing->upper)),
                                  vec2_unit(graph_edge_vector(graph, crossing->lower))));
    double widths =
        graph->edges[crossing->upper].profile.width + graph->edges[crossing->lower].profile.width;
    return sine > SQUARE_ENOUGH ? 0 : fmin(widths / fmax(sine, 0.01), PUSH.bridge);
}

// Returns a flag for each node.
static bool *mark_near_crossings(const RoadGraph *graph, const RoadCrossing *crossings,
                                 GraphSearch *search)
{
    bool *near = g_new0(bool, arrlenu(graph->nodes) + 1);
    list_each (crossing, crossings)
        for (int level = 0; level < 2; level++) {
            int edge = level ? crossing->upper : crossing->lower;
            graph_search(search, graph, graph->edges[edge].from, crossing_reach(graph, crossing));
            list_each (node, search->reached)
                near[*node] = true;
        }
    return near;
}

static Push *find_pushes(const RoadGraph *graph, const AabbTree *edges,
                         const RoadCrossing *crossings)
{
    GraphSearch search = {0};
    bool *near_crossing = mark_near_crossings(graph, crossings, &search);
    GraphOverlap *overlaps = graph_overlaps(graph, edges, 2 * PUSH.gap, 0);
    Push *pushes = NULL;
    list_each (overlap, overlaps) {
        const GraphEdge *own = &graph->edges[overlap->own], *other = &graph->edges[overlap->edge];
        Vec2 gap = vec2_sub(graph->nodes[overlap->node].position,
                            graph_edge_point(graph, overlap->edge, overlap->share));
        if (overlap->alignment < GRAPH_PARALLEL ||
            (own->layer != other->layer && near_crossing[overlap->node] &&
             near_crossing[other->from]))
            continue;
        double needed = (own->profile.width + other->profile.width) / 2 + PUSH.gap;
        graph_search(&search, graph, overlap->node, 2 * needed / PUSH.opening);
        double by_road = fmin(search.distance[other->from], search.distance[other->to]);
        needed = fmin(needed, by_road / 2 * PUSH.opening);
        arrput(pushes, ((Push){*overlap, vec2_unit(gap), needed - vec2_length(gap)}));
    }
    arrfree(overlaps);
    graph_search_free(&search);
    g_free(near_crossing);
    return pushes;
}

// How readily a node moves: a lesser road makes way for a greater, and a roundabout stays round.
static double mobility(const RoadGraph *graph, int node)
{
    double least = 1;
    list_each (edge, graph->nodes[node].edges) {
        const RoadProfile *profile = &graph->edges[*edge].profile;
        least = fmin(least, profile->roundabout                                           ? 0
                            : profile->kind == ROAD_SERVICE || profile->kind == ROAD_SLIP ? 1
                                                                                          : 0.25);
    }
    return least;
}

static void apply_push(const RoadGraph *graph, const Push *push, Vec2 *moves)
{
    int node = push->overlap.node;
    const GraphEdge *edge = &graph->edges[push->overlap.edge];
    Vec2 other = vec2_lerp(moves[edge->from], moves[edge->to], push->overlap.share);
    double missing = push->missing - vec2_dot(vec2_sub(moves[node], other), push->away);
    double own = mobility(graph, node);
    // The other road has pushes of its own.
    if (missing > 0 && own > 0)
        moves[node] = vec2_add_scaled(moves[node], push->away,
                                      missing * own / (own + mobility(graph, edge->from)));
    if (vec2_length(moves[node]) > PUSH.most)
        moves[node] = vec2_scale(vec2_unit(moves[node]), PUSH.most);
}

// Nearer neighbours count for more, so that short edges do not kink.
static void smooth_move(const RoadGraph *graph, int node, Vec2 *moves)
{
    Vec2 sum = {0};
    double total = 0;
    list_each (edge, graph->nodes[node].edges) {
        double weight = 1 / fmax(graph_edge_length(graph, *edge), 0.01);
        sum = vec2_add_scaled(sum, moves[graph_other_node(graph, *edge, node)], weight);
        total += weight;
    }
    // The 1% pulls roads back towards their true lines.
    moves[node] = vec2_lerp(moves[node], vec2_scale(sum, 0.99 / total), PUSH.smooth);
}

// Returns a list of the nodes that a push may move.
static int *movable_nodes(const RoadGraph *graph, const Push *pushes)
{
    bool *listed = g_new0(bool, arrlenu(graph->nodes) + 1);
    GraphSearch search = {0};
    int *nodes = NULL;
    list_each (push, pushes) {
        if (push->missing <= 0)
            continue;
        graph_search(&search, graph, push->overlap.node, PUSH.most / PUSH.opening * 2);
        list_each (node, search.reached)
            if (!listed[*node] && mobility(graph, *node) > 0) {
                listed[*node] = true;
                arrput(nodes, *node);
            }
    }
    graph_search_free(&search);
    g_free(listed);
    return nodes;
}

void spacing_push_apart(RoadGraph *graph, const AabbTree *edges, const RoadCrossing *crossings)
{
    Push *pushes = find_pushes(graph, edges, crossings);
    int *nodes = movable_nodes(graph, pushes);
    Vec2 *moves = g_new0(Vec2, arrlenu(graph->nodes) + 1);
    for (int round = 0; round < PUSH.rounds; round++) {
        list_each (push, pushes)
            apply_push(graph, push, moves);
        for (int pass = round + 1 < PUSH.rounds ? 1 : 4; pass > 0; pass--)
            list_each (node, nodes)
                smooth_move(graph, *node, moves);
    }
    list_each (node, nodes)
        graph->nodes[*node].position = vec2_add(graph->nodes[*node].position, moves[*node]);
    arrfree(nodes);
    arrfree(pushes);
    g_free(moves);
}
