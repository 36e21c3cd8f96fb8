#include "world/network/loose_ends.h"

#include <glib.h>

#include "core/geometry/bezier.h"
#include "core/list.h"

// Metres.
static const struct {
    double reach, fast_reach; // between the ends that a loop joins, on streets and on motorways
    double island;            // the least radius of the land inside a loop
    double lead;              // from the further end to the curve
    double spare;             // a loose end that is shorter is not worth making two-way
    double spare_slip;
    double merge; // along a merging road, for each metre that it moves across
} LOOP = {.reach = 36,
          .fast_reach = 130,
          .island = 5.5,
          .lead = 3,
          .spare = 25,
          .spare_slip = 200,
          .merge = 5};

#define LOOP_PIECES 8 // in each of its three curves
#define FORK 0.6      // the cosine of the widest angle that no car can turn through
#define STEM 10.0     // metres

// A short road on from the point of a fork, which takes the traffic of both its prongs.
static void add_stem(RoadGraph *graph, int node, Vec2 direction)
{
    GraphEdge stem = graph->edges[graph->nodes[node].edges[0]];
    int arriving = 0, leaving = 0;
    list_each (index, graph->nodes[node].edges) {
        const GraphEdge *prong = &graph->edges[*index];
        arriving = MAX(arriving, prong->profile.lanes[prong->from == node]);
        leaving = MAX(leaving, prong->profile.lanes[prong->from != node]);
        if (prong->profile.width > stem.profile.width)
            stem = *prong;
    }
    bool two_way = arriving > 0 && leaving > 0;
    stem.profile.lanes[0] = two_way ? 1 : arriving;
    stem.profile.lanes[1] = two_way ? 1 : leaving;
    stem.profile.width = fmax(stem.profile.width, profile_least_width(&stem.profile));
    stem.profile.roundabout = false;
    stem.from = node;
    stem.to = graph_add_node(graph, vec2_add_scaled(graph->nodes[node].position, direction, STEM));
    graph_add_edge(graph, stem);
}

void loose_ends_extend_forks(RoadGraph *graph)
{
    for (int node = 0, count = (int)arrlen(graph->nodes); node < count; node++) {
        if (graph_degree(graph, node) != 2)
            continue;
        const int *edges = graph->nodes[node].edges;
        Vec2 first = graph_direction_from(graph, edges[0], node);
        Vec2 second = graph_direction_from(graph, edges[1], node);
        if (vec2_dot(first, second) >= FORK)
            add_stem(graph, node, vec2_scale(vec2_unit(vec2_add(first, second)), -1));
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

// A half circle beyond both ends, flattened if they are far apart. Between close ends it is a bulb.
static void add_loop(RoadGraph *graph, int end, int beginning)
{
    GraphEdge edge = *loose_edge(graph, end);
    edge.to = end;
    edge.structure = STRUCTURE_NONE;
    edge.profile.lanes[0] += edge.profile.lanes[1];
    edge.profile.lanes[1] = 0;

    Vec2 from = graph->nodes[end].position, to = graph->nodes[beginning].position;
    Vec2 leaving = outwards(graph, end), returning = outwards(graph, beginning);
    Vec2 axis = vec2_unit(vec2_add(leaving, returning)), gap = vec2_sub(to, from);
    Vec2 across = vec2_scale(vec2_right(axis), vec2_cross(axis, gap) < 0 ? -1 : 1);
    double least = edge.profile.width / 2 + LOOP.island, half_gap = vec2_dot(gap, across) / 2;
    double radius = fmax(half_gap, least), depth = fmin(radius, 3 * least);
    double lead = fabs(vec2_dot(gap, axis)) / 2 + LOOP.lead + 3.5 * (radius - half_gap);
    Vec2 centre = vec2_add_scaled(vec2_lerp(from, to, 0.5), axis, lead);
    Vec2 first = vec2_add_scaled(centre, across, -radius);
    Vec2 last = vec2_add_scaled(centre, across, radius);
    double out = vec2_dot(vec2_sub(first, from), axis) / 3;
    double back = vec2_dot(vec2_sub(last, to), axis) / 3;

    const Vec2 curves[][4] = {
        {from, vec2_add_scaled(from, leaving, out), vec2_add_scaled(first, axis, -out), first},
        {first, vec2_add_scaled(first, axis, depth * 4 / 3),
         vec2_add_scaled(last, axis, depth * 4 / 3), last},
        {last, vec2_add_scaled(last, axis, -back), vec2_add_scaled(to, returning, back), to},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(curves); i++)
        for (int piece = 1; piece <= LOOP_PIECES; piece++) {
            edge.from = edge.to;
            edge.to = graph_add_node(graph, bezier_point(curves[i], (double)piece / LOOP_PIECES));
            graph_add_edge(graph, edge);
        }
    graph_merge_nodes(graph, edge.to, beginning);
}

static void remove_spare_ends(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    list_each (chain, chains) {
        int first = chain->nodes[0], last = arrlast(chain->nodes);
        bool is_slip = graph->edges[chain->edges[0]].profile.kind == ROAD_SLIP;
        if ((is_loose(graph, first) || is_loose(graph, last)) && graph_is_spare_end(graph, chain) &&
            chain->length < (is_slip ? LOOP.spare_slip : LOOP.spare))
            graph_remove_chain(graph, chain);
    }
    graph_chains_free(chains);
}

// Cuts a loose end back until it can run gently into a node beside it, and joins the two.
static void merge_into(RoadGraph *graph, int node, int target)
{
    Vec2 axis = outwards(graph, node), goal = graph->nodes[target].position;
    double run = LOOP.merge * fabs(vec2_cross(axis, vec2_sub(goal, graph->nodes[node].position)));
    for (;;) {
        int edge = graph->nodes[node].edges[0], next = graph_other_node(graph, edge, node);
        double here = vec2_dot(axis, vec2_sub(goal, graph->nodes[node].position));
        double there = vec2_dot(axis, vec2_sub(goal, graph->nodes[next].position));
        if (there > run || graph_degree(graph, next) != 2) {
            if (there > run && here < there)
                graph_split_edge(graph, edge,
                                 vec2_lerp(graph->nodes[node].position, graph->nodes[next].position,
                                           fmax((run - here) / (there - here), 0)));
            graph_merge_nodes(graph, node, target);
            return;
        }
        graph_remove_edge(graph, edge);
        node = next;
    }
}

// A motorway's loose end that found no partner, and the nearest beside it that runs the same way.
typedef struct {
    int node, target;
} Merge;

// Returns a list. `paired` marks the ends that loops will join.
static Merge *find_merges(const RoadGraph *graph, const bool *paired)
{
    int *targets = NULL, *hits = NULL;
    Aabb *boxes = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++)
        if (paired[node]) {
            arrput(targets, node);
            arrput(boxes, aabb_around(graph->nodes[node].position, LOOP.fast_reach));
        }
    AabbTree tree = aabb_tree_new(boxes);
    Merge *merges = NULL;
    for (int node = 0; targets && node < arrlen(graph->nodes); node++) {
        if (paired[node] || !is_loose(graph, node) ||
            !profile_is_fast(&loose_edge(graph, node)->profile))
            continue;
        Vec2 position = graph->nodes[node].position, axis = outwards(graph, node);
        aabb_tree_query(&tree, aabb_around(position, 0), GRAPH_MAX_NEIGHBOURS, &hits);
        Merge merge = {node, -1};
        double least = LOOP.reach;
        list_each (hit, hits) {
            int target = targets[*hit];
            double aside =
                fabs(vec2_cross(axis, vec2_sub(graph->nodes[target].position, position)));
            if (aside < least && is_beginning(graph, target) == is_beginning(graph, node) &&
                vec2_dot(axis, outwards(graph, target)) > GRAPH_PARALLEL) {
                least = aside;
                merge.target = target;
            }
        }
        if (merge.target >= 0)
            arrput(merges, merge);
    }
    aabb_tree_free(&tree);
    arrfree(boxes);
    arrfree(hits);
    arrfree(targets);
    return merges;
}

void loose_ends_add_loops(RoadGraph *graph)
{
    LoopOption *options = loop_options(graph), *loops = NULL;
    bool *paired = g_new0(bool, arrlenu(graph->nodes) + 1);
    list_each (option, options)
        if (!paired[option->end] && !paired[option->beginning]) {
            paired[option->end] = paired[option->beginning] = true;
            arrput(loops, *option);
        }
    Merge *merges = find_merges(graph, paired);
    list_each (loop, loops)
        add_loop(graph, loop->end, loop->beginning);
    remove_spare_ends(graph);
    list_each (merge, merges)
        if (is_loose(graph, merge->node) && graph_degree(graph, merge->target) > 1)
            merge_into(graph, merge->node, merge->target);
    arrfree(merges);
    arrfree(loops);
    arrfree(options);
    g_free(paired);
}
