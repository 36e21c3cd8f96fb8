#include "world/network/one_ways.h"

#include <glib.h>

#include "core/bezier.h"
#include "core/list.h"

// Metres.
static const struct {
    double reach, fast_reach; // between the ends that a loop joins, on streets and on motorways
    double radius;            // the least of a loop
    double spare;             // a loose end that is shorter is not worth making two-way
    double spare_slip;
} LOOP = {.reach = 36, .fast_reach = 130, .radius = 8, .spare = 25, .spare_slip = 200};

#define LOOP_PIECES 8 // in each half
#define TRAP_ROUNDS 4

void one_ways_reverse(RoadGraph *graph)
{
    graph_each_edge (edge, graph) {
        int *lanes = graph->edges[edge].profile.lanes, along = lanes[0];
        lanes[0] = lanes[1];
        lanes[1] = along;
    }
}

// ---- Turning loops

typedef struct {
    int end, beginning; // nodes
    double cost;
} LoopOption;

static bool is_loose(const RoadGraph *graph, int node)
{
    return graph_degree(graph, node) == 1 &&
           profile_is_one_way(&graph->edges[graph->nodes[node].edges[0]].profile);
}

static bool is_beginning(const RoadGraph *graph, int node)
{
    return graph_leads_from(graph, graph->nodes[node].edges[0], node);
}

static const GraphEdge *loose_edge(const RoadGraph *graph, int node)
{
    return &graph->edges[graph->nodes[node].edges[0]];
}

// The unit direction in which a loose end points.
static Vec2 outwards(const RoadGraph *graph, int node)
{
    return vec2_scale(graph_direction_from(graph, graph->nodes[node].edges[0], node), -1);
}

// INFINITY if the two should not be joined.
static double loop_cost(const RoadGraph *graph, int end, int beginning)
{
    const RoadProfile *a = &loose_edge(graph, end)->profile;
    const RoadProfile *b = &loose_edge(graph, beginning)->profile;
    double gap = vec2_distance(graph->nodes[end].position, graph->nodes[beginning].position);
    double alignment = vec2_dot(outwards(graph, end), outwards(graph, beginning));
    bool fast = profile_is_fast(a) && profile_is_fast(b);
    if (gap > (fast ? LOOP.fast_reach : LOOP.reach) || alignment < -0.5)
        return INFINITY;
    // The main carriageways choose first.
    return gap * (2 - alignment) * (a->kind == b->kind ? 1 : 3) / (a->width * b->width);
}

static int by_cost(const void *first, const void *second)
{
    const LoopOption *a = first, *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return a->end != b->end ? a->end - b->end : a->beginning - b->beginning;
}

// Returns a list, cheapest first.
static LoopOption *loop_options(const RoadGraph *graph)
{
    int *beginnings = NULL, *hits = NULL;
    Aabb *boxes = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++)
        if (is_loose(graph, node) && is_beginning(graph, node)) {
            arrput(beginnings, node);
            arrput(boxes, aabb_around(graph->nodes[node].position, LOOP.fast_reach));
        }
    AabbTree tree = aabb_tree_new(boxes);
    LoopOption *options = NULL;
    for (int node = 0; beginnings && node < arrlen(graph->nodes); node++) {
        if (!is_loose(graph, node) || is_beginning(graph, node))
            continue;
        aabb_tree_query(&tree, aabb_around(graph->nodes[node].position, 0), GRAPH_MAX_NEIGHBOURS,
                        &hits);
        list_each (hit, hits) {
            LoopOption option = {node, beginnings[*hit], loop_cost(graph, node, beginnings[*hit])};
            if (isfinite(option.cost))
                arrput(options, option);
        }
    }
    list_sort(options, by_cost);
    aabb_tree_free(&tree);
    arrfree(boxes);
    arrfree(hits);
    arrfree(beginnings);
    return options;
}

// Lays so many pieces of a curve on from `edge->to`.
static void add_curve(RoadGraph *graph, GraphEdge *edge, const Vec2 controls[4], int points)
{
    for (int i = 1; i <= points; i++) {
        edge->from = edge->to;
        edge->to = graph_add_node(graph, bezier_point(controls, (double)i / LOOP_PIECES));
        graph_add_edge(graph, *edge);
    }
}

// Two curves meet at an apex beyond both ends. Between close ends they swell into a bulb.
static void add_loop(RoadGraph *graph, int end, int beginning)
{
    Vec2 from = graph->nodes[end].position, to = graph->nodes[beginning].position;
    Vec2 leaving = outwards(graph, end), returning = outwards(graph, beginning);
    Vec2 axis = vec2_unit(vec2_add(leaving, returning)), gap = vec2_sub(to, from);
    Vec2 across = vec2_scale(vec2_right(axis), vec2_cross(axis, gap) < 0 ? -1 : 1);
    double half_gap = vec2_dot(gap, across) / 2, swell = fmax(LOOP.radius - half_gap, 0);
    double depth = clamp(half_gap, LOOP.radius, 3 * LOOP.radius) + 3 * swell;
    Vec2 apex =
        vec2_add_scaled(vec2_lerp(from, to, 0.5), axis, fabs(vec2_dot(gap, axis)) / 2 + depth);
    double handle = 0.55 * half_gap + 2.2 * swell;

    GraphEdge edge = *loose_edge(graph, end);
    int lanes = MIN(edge.profile.lanes[0] + edge.profile.lanes[1], 2);
    edge.to = end;
    edge.structure = STRUCTURE_NONE;
    edge.profile.lanes[0] = lanes;
    edge.profile.lanes[1] = 0;
    add_curve(graph, &edge,
              (Vec2[]){from,
                       vec2_add_scaled(from, leaving, 0.55 * vec2_dot(vec2_sub(apex, from), axis)),
                       vec2_add_scaled(apex, across, -handle), apex},
              LOOP_PIECES);
    add_curve(graph, &edge,
              (Vec2[]){apex, vec2_add_scaled(apex, across, handle),
                       vec2_add_scaled(to, returning, 0.55 * vec2_dot(vec2_sub(apex, to), axis)),
                       to},
              LOOP_PIECES - 1);
    edge.from = edge.to;
    edge.to = beginning;
    graph_add_edge(graph, edge);
}

static void remove_spare_ends(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    list_each (chain, chains) {
        int first = chain->nodes[0], last = arrlast(chain->nodes);
        bool is_slip = graph->edges[chain->edges[0]].profile.kind == ROAD_SLIP;
        if ((is_loose(graph, first) || is_loose(graph, last)) &&
            MAX(graph_degree(graph, first), graph_degree(graph, last)) > 2 &&
            chain->length < (is_slip ? LOOP.spare_slip : LOOP.spare))
            graph_remove_chain(graph, chain);
    }
    graph_chains_free(chains);
}

void one_ways_add_loops(RoadGraph *graph)
{
    LoopOption *options = loop_options(graph);
    list_each (option, options)
        if (is_loose(graph, option->end) && is_loose(graph, option->beginning))
            add_loop(graph, option->end, option->beginning);
    arrfree(options);
    remove_spare_ends(graph);
}

// ---- Traps

typedef struct {
    int node, next_edge;
} Visit;

// Gives `label` to all the nodes without one that can be driven to from `first`, or that can drive
// to it. Appends each to a list once all that lie beyond it have been.
static void flood(const RoadGraph *graph, int first, bool backwards, int *labels, int **finished)
{
    Visit *stack = NULL;
    labels[first] = first + 1;
    arrput(stack, ((Visit){first}));
    while (arrlen(stack) > 0) {
        Visit *visit = &arrlast(stack);
        if (visit->next_edge == graph_degree(graph, visit->node)) {
            arrput(*finished, arrpop(stack).node);
            continue;
        }
        int edge = graph->nodes[visit->node].edges[visit->next_edge++];
        int next = graph_other_node(graph, edge, visit->node);
        if (!labels[next] && graph_leads_from(graph, edge, backwards ? next : visit->node)) {
            labels[next] = first + 1;
            arrput(stack, ((Visit){next}));
        }
    }
    arrfree(stack);
}

// Labels each node with its strongly connected component, by Kosaraju's algorithm.
static int *strong_components(const RoadGraph *graph)
{
    g_autofree int *seen = g_new0(int, arrlenu(graph->nodes) + 1);
    int *labels = g_new0(int, arrlenu(graph->nodes) + 1), *order = NULL, *unused = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++)
        if (!seen[node])
            flood(graph, node, false, seen, &order);
    for (ptrdiff_t i = arrlen(order) - 1; i >= 0; i--)
        if (!labels[order[i]])
            flood(graph, order[i], true, labels, &unused);
    arrfree(order);
    arrfree(unused);
    return labels;
}

static void make_two_way(RoadGraph *graph, const GraphChain *chain)
{
    list_each (edge, chain->edges) {
        RoadProfile *profile = &graph->edges[*edge].profile;
        if (!profile_is_one_way(profile))
            continue;
        int total = profile->lanes[0] + profile->lanes[1];
        profile->lanes[0] = profile->lanes[1] = MAX(total / 2, 1);
        profile->width = fmax(profile->width, profile_least_width(profile));
        profile->roundabout = false;
    }
}

static bool is_dead_end(const RoadGraph *graph, const GraphChain *chain)
{
    return graph_degree(graph, chain->nodes[0]) == 1 ||
           graph_degree(graph, arrlast(chain->nodes)) == 1;
}

// Lesser roads are opened first, since that often frees the greater ones.
static int opening_round(const RoadGraph *graph, const GraphChain *chain)
{
    const RoadProfile *profile = &graph->edges[chain->edges[0]].profile;
    if (is_dead_end(graph, chain))
        return 0;
    if (profile->kind == ROAD_MOTORWAY || profile->roundabout)
        return TRAP_ROUNDS - 1;
    return profile->kind == ROAD_SLIP || profile->kind == ROAD_AVENUE ? 2 : 1;
}

void one_ways_open_traps(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    for (int round = 0; round < TRAP_ROUNDS; round++) {
        g_autofree int *labels = strong_components(graph);
        list_each (chain, chains) {
            bool trapped = false;
            list_each (node, chain->nodes)
                trapped |= labels[*node] != labels[chain->nodes[0]];
            if (trapped && opening_round(graph, chain) <= round)
                make_two_way(graph, chain);
        }
    }
    graph_chains_free(chains);
}
