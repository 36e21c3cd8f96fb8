#include "world/network/one_ways.h"

#include <glib.h>

#include "core/list.h"

#define TRAP_ROUNDS 4

void one_ways_reverse(RoadGraph *graph)
{
    graph_each_edge (edge, graph) {
        int *lanes = graph->edges[edge].profile.lanes, along = lanes[0];
        lanes[0] = lanes[1];
        lanes[1] = along;
    }
}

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
    int *seen = g_new0(int, arrlenu(graph->nodes) + 1);
    int *labels = g_new0(int, arrlenu(graph->nodes) + 1), *order = NULL, *unused = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++)
        if (!seen[node])
            flood(graph, node, false, seen, &order);
    for (ptrdiff_t i = arrlen(order) - 1; i >= 0; i--)
        if (!labels[order[i]])
            flood(graph, order[i], true, labels, &unused);
    arrfree(order);
    arrfree(unused);
    g_free(seen);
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

// Whether a node has other roads, and all of them are one-way towards it.
static bool has_no_other_exit(const RoadGraph *graph, int node, int edge)
{
    list_each (other, graph->nodes[node].edges)
        if (*other != edge && graph_leads_from(graph, *other, node))
            return false;
    return graph_degree(graph, node) > 1;
}

// Which of a chain's directions could be left only by a U-turn, as an index of its lanes, or -1.
static int blind_direction(const RoadGraph *graph, const GraphChain *chain)
{
    list_each (edge, chain->edges)
        if (profile_is_one_way(&graph->edges[*edge].profile))
            return graph->edges[*edge].profile.lanes[0] > 0;
    if (has_no_other_exit(graph, chain->nodes[0], chain->edges[0]))
        return 1;
    return has_no_other_exit(graph, arrlast(chain->nodes), arrlast(chain->edges)) ? 0 : -1;
}

static void close_blind_direction(RoadGraph *graph, const GraphChain *chain)
{
    int blind = blind_direction(graph, chain);
    list_each (edge, chain->edges)
        if (blind >= 0 && !profile_is_one_way(&graph->edges[*edge].profile))
            graph->edges[*edge].profile.lanes[blind] = 0;
}

void one_ways_open_traps(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    bool any_trapped = true;
    for (int round = 0; round < TRAP_ROUNDS && any_trapped; round++) {
        int *labels = strong_components(graph);
        any_trapped = false;
        list_each (chain, chains) {
            bool trapped = false;
            list_each (node, chain->nodes)
                trapped |= labels[*node] != labels[chain->nodes[0]];
            any_trapped |= trapped;
            if (trapped && opening_round(graph, chain) <= round)
                make_two_way(graph, chain);
        }
        g_free(labels);
    }
    for (int round = 0; round < TRAP_ROUNDS; round++)
        list_each (chain, chains)
            close_blind_direction(graph, chain);
    graph_chains_free(chains);
}
