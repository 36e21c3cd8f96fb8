#include "world/network/tunnels.h"

#include "core/disjoint_sets.h"
#include "core/list.h"

// Metres: the longest that is kept.
static const struct {
    double road, service; // between two parts that are connected anyway
    double needed;        // as the only way between two
} LONGEST = {.road = 110, .service = 45, .needed = 700};

#define PRUNING_ROUNDS 6

// A chain that is wholly or partly under the ground.
typedef struct {
    const GraphChain *chain;
    double covered; // metres
} Tunnel;

static bool is_tunnel(const RoadGraph *graph, int edge)
{
    return graph->edges[edge].structure == STRUCTURE_TUNNEL;
}

static double covered_length(const RoadGraph *graph, const GraphChain *chain)
{
    double length = 0;
    list_each (edge, chain->edges)
        if (is_tunnel(graph, *edge))
            length += graph_edge_length(graph, *edge);
    return length;
}

static void remove_covered(RoadGraph *graph, const GraphChain *chain)
{
    list_each (edge, chain->edges)
        if (is_tunnel(graph, *edge))
            graph_remove_edge(graph, *edge);
}

static int by_length(const void *first, const void *second)
{
    const Tunnel *a = first, *b = second;
    if (a->covered != b->covered)
        return a->covered < b->covered ? -1 : 1;
    return a->chain->edges[0] - b->chain->edges[0];
}

static bool is_buried(const RoadGraph *graph, int node)
{
    list_each (edge, graph->nodes[node].edges)
        if (!is_tunnel(graph, *edge))
            return false;
    return true;
}

// A piece of a system of tunnels, which meet under the ground, does not count as short.
static bool is_short(const RoadGraph *graph, Tunnel tunnel)
{
    const GraphChain *chain = tunnel.chain;
    bool is_service = graph->edges[chain->edges[0]].profile.kind == ROAD_SERVICE;
    return tunnel.covered <= (is_service ? LONGEST.service : LONGEST.road) &&
           !is_buried(graph, chain->nodes[0]) && !is_buried(graph, arrlast(chain->nodes));
}

// Kruskal's algorithm, in which the roads on the ground and the short tunnels cost nothing.
static void remove_needless(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    Tunnel *tunnels = NULL;
    int *sets = disjoint_sets_new((int)arrlen(graph->nodes));
    list_each (chain, chains) {
        Tunnel tunnel = {chain, covered_length(graph, chain)};
        if (tunnel.covered == 0 || is_short(graph, tunnel))
            disjoint_sets_join(sets, chain->nodes[0], arrlast(chain->nodes));
        else
            arrput(tunnels, tunnel);
    }
    list_sort(tunnels, by_length);
    list_each (tunnel, tunnels)
        if (tunnel->covered > LONGEST.needed ||
            !disjoint_sets_join(sets, tunnel->chain->nodes[0], arrlast(tunnel->chain->nodes)))
            remove_covered(graph, tunnel->chain);
    arrfree(sets);
    arrfree(tunnels);
    graph_chains_free(chains);
}

// Metres of a chain that lie in the open, between its dead end and its first tunnel.
static double open_end(const RoadGraph *graph, const GraphChain *chain, bool reversed)
{
    double length = 0;
    for (ptrdiff_t i = 0, last = arrlen(chain->edges) - 1; i <= last; i++) {
        int edge = chain->edges[reversed ? last - i : i];
        if (is_tunnel(graph, edge))
            break;
        length += graph_edge_length(graph, edge);
    }
    return length;
}

// Removes those that lead to less road than their own length, such as ramps into car parks.
static void prune(RoadGraph *graph)
{
    GraphChain *chains = graph_chains(graph);
    list_each (chain, chains) {
        double covered = covered_length(graph, chain);
        if ((graph_degree(graph, chain->nodes[0]) == 1 &&
             open_end(graph, chain, false) < covered) ||
            (graph_degree(graph, arrlast(chain->nodes)) == 1 &&
             open_end(graph, chain, true) < covered))
            remove_covered(graph, chain);
    }
    graph_chains_free(chains);
}

void tunnels_remove(RoadGraph *graph)
{
    prune(graph);
    remove_needless(graph);
    for (int round = 0; round < PRUNING_ROUNDS; round++)
        prune(graph);
}
