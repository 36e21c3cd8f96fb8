#include "world/network/spacing.h"

#include <glib.h>

#include "core/list.h"

#define SQUARE_ENOUGH 0.65 // the sine of a crossing whose roads cannot be taken for parallel
#define LEDGE_PASSES 3     // smoothing takes back part of a short push

static const struct {
    double gap;     // metres between the tarmac of two roads
    double opening; // metres by which the arms of a fork part for each metre along them
    double most;    // metres that a node may move
    double bridge;  // metres from the shallowest crossing to where its roads part
    double smooth;  // the share of its neighbours' movement that a node takes in each round
    int rounds;
} PUSH = {.gap = 0.9, .opening = 0.22, .most = 4, .bridge = 120, .smooth = 0.4, .rounds = 40};

// Metres. A ledge is the side of a raised road that has a lower one beside it.
static const struct {
    double edge;        // the longest, so that no bend of the lower road fits between two nodes
    double reach;       // of the widest pavement and its parapet
    double least, most; // of drop: more than a kerb, and less than headroom
    double overlap;     // of tarmac; with more, the two are a fork or a crossing
    double parapet;     // of room that it needs beyond a pavement
    double gap;         // between the tarmac of the two, where there is no pavement
} LEDGE = {
    .edge = 3.5, .reach = 3, .least = 0.5, .most = 5.2, .overlap = 1.5, .parapet = 0.5, .gap = 1.3};

// A node that must move away from a point of an edge.
typedef struct {
    GraphOverlap overlap;
    Vec2 away;      // unit length
    double missing; // metres; negative if there is some to spare
} Push;

// From the nearest point of the edge to the node.
static Vec2 gap_across(const RoadGraph *graph, const GraphOverlap *overlap)
{
    return vec2_sub(graph->nodes[overlap->node].position,
                    graph_edge_point(graph, overlap->edge, overlap->share));
}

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
        Vec2 gap = gap_across(graph, overlap);
        if (overlap->alignment < GRAPH_PARALLEL || overlap_is_at_bend(overlap) ||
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

static void apply_pushes(RoadGraph *graph, const Push *pushes)
{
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
    g_free(moves);
}

void spacing_push_apart(RoadGraph *graph, const AabbTree *edges, const RoadCrossing *crossings)
{
    Push *pushes = find_pushes(graph, edges, crossings);
    apply_pushes(graph, pushes);
    arrfree(pushes);
}

// ---- Ramps

// Returns a list of the raised nodes that have a lower road beside them, too near to pass under.
static GraphOverlap *find_ledges(const RoadGraph *graph, const AabbTree *edges)
{
    GraphOverlap *overlaps = graph_overlaps(graph, edges, LEDGE.reach, LEDGE.least), *ledges = NULL;
    list_each (overlap, overlaps) {
        const GraphEdge *below = &graph->edges[overlap->edge];
        double drop =
            graph->nodes[overlap->node].height -
            lerp(graph->nodes[below->from].height, graph->nodes[below->to].height, overlap->share);
        if (drop > LEDGE.least && drop < LEDGE.most && overlap->room > -LEDGE.overlap)
            arrput(ledges, *overlap);
    }
    arrfree(overlaps);
    return ledges;
}

// A road keeps one cross-section, so it loses the pavement from end to end.
static void remove_overhanging_pavements(RoadGraph *graph, const GraphChain *roads,
                                         const GraphOverlap *ledges)
{
    list_each (ledge, ledges) {
        double *pavements = graph->edges[ledge->own].profile.pavements;
        int side = vec2_cross(graph_edge_vector(graph, ledge->own), gap_across(graph, ledge)) > 0;
        if (ledge->room < pavements[side] + LEDGE.parapet)
            pavements[side] = 0;
    }
    list_each (road, roads)
        for (int side = 0; side < 2; side++) {
            double least = INFINITY;
            list_each (edge, road->edges)
                least = fmin(least, graph->edges[*edge].profile.pavements[side]);
            list_each (edge, road->edges)
                graph->edges[*edge].profile.pavements[side] = least;
        }
}

static void move_ledges(RoadGraph *graph, const GraphOverlap *ledges)
{
    Push *pushes = NULL;
    list_each (ledge, ledges)
        arrput(pushes,
               ((Push){*ledge, vec2_unit(gap_across(graph, ledge)), LEDGE.gap - ledge->room}));
    apply_pushes(graph, pushes);
    arrfree(pushes);
}

void spacing_clear_ramps(RoadGraph *graph)
{
    graph_each_edge (edge, graph)
        if (graph->nodes[graph->edges[edge].from].height > LEDGE.least)
            graph_subdivide_edge(graph, edge, LEDGE.edge);
    GraphChain *roads = graph_roads(graph); // first, because it flips edges
    AabbTree edges = graph_edge_tree(graph);
    for (int pass = 0; pass < LEDGE_PASSES; pass++) {
        GraphOverlap *ledges = find_ledges(graph, &edges);
        remove_overhanging_pavements(graph, roads, ledges);
        move_ledges(graph, ledges);
        arrfree(ledges);
    }
    aabb_tree_free(&edges);
    graph_chains_free(roads);
}
