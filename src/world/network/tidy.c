#include "world/network/tidy.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"

#define MAX_ARMS 12
#define MAX_TWIN_NODES 256 // comparing two chains takes quadratic time
#define ROUNDS 3           // each repair can make work for the others

// Metres.
static const struct {
    double edge;    // between two bends
    double arm;     // from a junction to its first bend
    double link;    // between two junctions
    double stub;    // of a dead end, beyond the edge of the road that it leaves
    double loop;    // of a road that returns to its junction
    double island;  // of road in a part that is cut off from the rest
    double gap;     // between two roads that join the same junctions
    double stretch; // with a profile of its own
} LEAST = {.edge = 0.5,
           .arm = 3.5,
           .link = 5,
           .stub = 7,
           .loop = 36,
           .island = 60,
           .gap = 3,
           .stretch = 60};

void tidy_clip(RoadGraph *graph, Aabb bounds)
{
    for (int i = (int)arrlen(graph->edges) - 1; i >= 0; i--) {
        GraphEdge edge = graph->edges[i];
        if (edge.from < 0)
            continue;
        Vec2 from = graph->nodes[edge.from].position, to = graph->nodes[edge.to].position;
        Interval inside = segment_clip(from, to, bounds);
        if (inside.enter == 0 && inside.leave == 1)
            continue;
        graph_remove_edge(graph, i);
        if (inside.enter >= inside.leave)
            continue;
        if (inside.enter > 0)
            edge.from = graph_add_node(graph, vec2_lerp(from, to, inside.enter));
        if (inside.leave < 1)
            edge.to = graph_add_node(graph, vec2_lerp(from, to, inside.leave));
        graph_add_edge(graph, edge);
    }
}

// ---- Junctions

// `arm` is the shortest that an edge from a junction to a bend may be.
static void remove_tiny_edges(RoadGraph *graph, double arm)
{
    graph_each_edge (edge, graph) {
        int lesser = graph->edges[edge].from, greater = graph->edges[edge].to;
        if (graph_degree(graph, lesser) > graph_degree(graph, greater)) {
            lesser = greater;
            greater = graph->edges[edge].from;
        }
        bool is_arm = graph_degree(graph, lesser) == 2 && graph_degree(graph, greater) > 2;
        if (graph_edge_length(graph, edge) < (is_arm ? arm : LEAST.edge))
            graph_merge_nodes(graph, lesser, greater);
        else if (graph_degree(graph, lesser) == 2 &&
                 graph_other_node(graph, graph_other_edge(graph, lesser, edge), lesser) == greater)
            graph_remove_edge(graph, edge); // it doubles back
    }
}

static void remove_excess_arms(RoadGraph *graph)
{
    list_each (node, graph->nodes)
        while (arrlen(node->edges) > MAX_ARMS)
            graph_remove_edge(graph, arrlast(node->edges));
}

static void remove_stubs(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    list_each (chain, chains) {
        int first = chain->nodes[0], last = arrlast(chain->nodes);
        double hidden = (graph_widest_other(graph, first, chain->edges[0]) +
                         graph_widest_other(graph, last, arrlast(chain->edges))) /
                        2;
        // One-way ends are kept for turning loops.
        bool is_stub = graph_is_spare_end(graph, chain) &&
                       !profile_is_one_way(&graph->edges[chain->edges[0]].profile);
        if (first == last ? chain->length < LEAST.loop
                          : is_stub && chain->length < hidden + LEAST.stub)
            graph_remove_chain(graph, chain);
    }
    graph_chains_free(chains);
}

static void remove_islands(RoadGraph *graph)
{
    double *lengths;
    int *parts = graph_components(graph, &lengths);
    double longest = 0;
    list_each (length, lengths)
        longest = fmax(longest, *length);
    double least = clamp(longest, LEAST.stub, LEAST.island);
    graph_each_edge (edge, graph)
        if (lengths[parts[graph->edges[edge].from]] < least)
            graph_remove_edge(graph, edge);
    arrfree(parts);
    arrfree(lengths);
}

// Where junctions merge, the greater road should stay straight.
static double junction_weight(const RoadGraph *graph, int node)
{
    double weight = 0;
    list_each (edge, graph->nodes[node].edges) {
        const RoadProfile *profile = &graph->edges[*edge].profile;
        weight += profile->width * profile->width * (profile->kind == ROAD_SERVICE ? 0.2 : 1);
    }
    return weight;
}

// A junction moves once in a round, so that a row of close ones does not become one.
static void collapse_links(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    bool *moved = g_new0(bool, arrlenu(graph->nodes) + 1);
    list_each (chain, chains) {
        int first = chain->nodes[0], last = arrlast(chain->nodes);
        if (chain->length >= LEAST.link || moved[first] || moved[last] ||
            graph_degree(graph, first) < 3 || graph_degree(graph, last) < 3)
            continue;
        double near = junction_weight(graph, first), far = junction_weight(graph, last);
        graph->nodes[first].position = vec2_lerp(graph->nodes[first].position,
                                                 graph->nodes[last].position, far / (near + far));
        list_each (node, chain->nodes)
            graph_merge_nodes(graph, *node, first);
        moved[first] = moved[last] = true;
    }
    graph_chains_free(chains);
    g_free(moved);
}

static bool stays_near(const RoadGraph *graph, const GraphChain *chain, const GraphChain *other)
{
    Vec2 *line = graph_chain_points(graph, other);
    bool near = arrlen(line) <= MAX_TWIN_NODES;
    for (int i = 0; near && i < arrlen(chain->nodes); i++)
        near = polyline_distance(line, graph->nodes[chain->nodes[i]].position) < LEAST.gap;
    arrfree(line);
    return near;
}

// Keeps the wider of two chains between the same junctions, with the directions of both.
static void merge_twins(RoadGraph *graph, const GraphChain *a, const GraphChain *b)
{
    bool keeps_a =
        graph->edges[a->edges[0]].profile.width >= graph->edges[b->edges[0]].profile.width;
    const GraphChain *kept = keeps_a ? a : b, *dropped = keeps_a ? b : a;
    const int *lanes = graph->edges[dropped->edges[0]].profile.lanes;
    bool opposed = a->nodes[0] != b->nodes[0];
    list_each (edge, kept->edges) {
        RoadProfile *profile = &graph->edges[*edge].profile;
        for (int way = 0; way < 2; way++)
            if (profile->lanes[way] == 0 && !profile->roundabout)
                profile->lanes[way] = MIN(lanes[way != opposed], 1);
        profile->width = fmax(profile->width, profile_least_width(profile));
    }
    graph_remove_chain(graph, dropped);
}

static int by_ends(const void *first, const void *second)
{
    const GraphChain *a = first, *b = second;
    int low = MIN(a->nodes[0], arrlast(a->nodes)) - MIN(b->nodes[0], arrlast(b->nodes));
    int high = MAX(a->nodes[0], arrlast(a->nodes)) - MAX(b->nodes[0], arrlast(b->nodes));
    return low ? low : high ? high : a->edges[0] - b->edges[0];
}

static bool share_ends(const GraphChain *a, const GraphChain *b)
{
    return (a->nodes[0] == b->nodes[0] && arrlast(a->nodes) == arrlast(b->nodes)) ||
           (a->nodes[0] == arrlast(b->nodes) && arrlast(a->nodes) == b->nodes[0]);
}

static void remove_twins(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    list_sort(chains, by_ends);
    for (int i = 0; i < arrlen(chains); i++)
        for (int j = i + 1; j < MIN(arrlen(chains), i + GRAPH_MAX_NEIGHBOURS); j++) {
            const GraphChain *a = &chains[i], *b = &chains[j];
            if (!share_ends(a, b) || graph->edges[a->edges[0]].from < 0)
                break;
            if (graph->edges[b->edges[0]].from >= 0 && stays_near(graph, a, b) &&
                stays_near(graph, b, a))
                merge_twins(graph, a, b);
        }
    graph_chains_free(chains);
}

void tidy_junctions(RoadGraph *graph)
{
    for (int round = 0; round < ROUNDS; round++) {
        remove_tiny_edges(graph, LEAST.arm);
        remove_excess_arms(graph);
        remove_twins(graph);
        collapse_links(graph);
        remove_stubs(graph);
    }
    remove_tiny_edges(graph, LEAST.arm);
    remove_twins(graph);
    remove_islands(graph);
}

void tidy_links(RoadGraph *graph)
{
    collapse_links(graph);
    remove_tiny_edges(graph, LEAST.edge);
}

// ---- Profiles

// Edges of one chain, from `first` up to but not including `end`.
typedef struct {
    int first, end;
    double length; // metres
    int model;     // the edge whose profile they take
} Stretch;

static bool same_directions(const RoadProfile *a, const RoadProfile *b)
{
    return (a->lanes[0] > 0) == (b->lanes[0] > 0) && (a->lanes[1] > 0) == (b->lanes[1] > 0);
}

// Whether a difference between two is too slight to be worth a junction.
static bool alike(const RoadProfile *a, const RoadProfile *b)
{
    return a->kind == b->kind && a->lanes[0] == b->lanes[0] && a->lanes[1] == b->lanes[1] &&
           a->roundabout == b->roundabout &&
           (!a->name || !b->name || g_str_equal(a->name, b->name));
}

static Stretch *equal_stretches(const RoadGraph *graph, const GraphChain *chain)
{
    Stretch *stretches = NULL;
    for (int i = 0; i < arrlen(chain->edges); i++) {
        int edge = chain->edges[i];
        if (i == 0 || !profile_equal(&graph->edges[edge].profile,
                                     &graph->edges[arrlast(stretches).model].profile))
            arrput(stretches, ((Stretch){.first = i, .model = edge}));
        arrlast(stretches).end = i + 1;
        arrlast(stretches).length += graph_edge_length(graph, edge);
    }
    return stretches;
}

// A change of direction in mid-road would leave traffic nowhere to go, so it never survives.
static bool should_join(const RoadGraph *graph, Stretch a, Stretch b)
{
    const RoadProfile *before = &graph->edges[a.model].profile;
    const RoadProfile *after = &graph->edges[b.model].profile;
    return fmin(a.length, b.length) < LEAST.stretch || alike(before, after) ||
           !same_directions(before, after);
}

void tidy_profiles(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    Stretch *joined = NULL;
    list_each (chain, chains) {
        Stretch *stretches = equal_stretches(graph, chain);
        list_clear(joined);
        list_each (stretch, stretches) {
            Stretch next = *stretch;
            while (arrlen(joined) > 0 && should_join(graph, arrlast(joined), next)) {
                Stretch last = arrpop(joined);
                next = (Stretch){last.first, next.end, last.length + next.length,
                                 last.length >= next.length ? last.model : next.model};
            }
            arrput(joined, next);
        }
        list_each (stretch, joined)
            for (int i = stretch->first; i < stretch->end; i++)
                graph->edges[chain->edges[i]].profile = graph->edges[stretch->model].profile;
        arrfree(stretches);
    }
    arrfree(joined);
    graph_chains_free(chains);
}
