#include "world/network/graph.h"

#include <glib.h>

#include "core/disjoint_sets.h"
#include "core/list.h"

#define LEAST_LANE 2.75    // metres
#define LEAST_ONE_LANE 3.4 // metres: alone, a lane also needs room for turning
#define WIDEST_LANE 3.5
#define HAIRPIN 0.87 // the cosine of half the angle between its sides
#define SEARCH_STEPS 20000

bool profile_equal(const RoadProfile *a, const RoadProfile *b)
{
    return a->kind == b->kind && a->width == b->width && a->lanes[0] == b->lanes[0] &&
           a->lanes[1] == b->lanes[1] && a->pavements[0] == b->pavements[0] &&
           a->pavements[1] == b->pavements[1] && a->speed_limit == b->speed_limit &&
           a->roundabout == b->roundabout && g_strcmp0(a->name, b->name) == 0;
}

double profile_least_width(const RoadProfile *profile)
{
    return fmax((profile->lanes[0] + profile->lanes[1]) * LEAST_LANE, LEAST_ONE_LANE);
}

double profile_lane_width(const RoadProfile *profile)
{
    return fmin(profile->width / (profile->lanes[0] + profile->lanes[1]), WIDEST_LANE);
}

void graph_free(RoadGraph *graph)
{
    list_each (node, graph->nodes)
        arrfree(node->edges);
    arrfree(graph->nodes);
    arrfree(graph->edges);
}

// ---- Editing

int graph_add_node(RoadGraph *graph, Vec2 position)
{
    arrput(graph->nodes, ((GraphNode){.position = position}));
    return (int)arrlen(graph->nodes) - 1;
}

int graph_add_edge(RoadGraph *graph, GraphEdge edge)
{
    if (edge.from == edge.to)
        return -1;
    int index = (int)arrlen(graph->edges);
    arrput(graph->edges, edge);
    arrput(graph->nodes[edge.from].edges, index);
    arrput(graph->nodes[edge.to].edges, index);
    return index;
}

static void detach(GraphNode *node, int edge)
{
    for (ptrdiff_t i = arrlen(node->edges) - 1; i >= 0; i--)
        if (node->edges[i] == edge) {
            arrdel(node->edges, i);
            return;
        }
}

void graph_remove_edge(RoadGraph *graph, int edge)
{
    GraphEdge *removed = &graph->edges[edge];
    if (removed->from < 0)
        return;
    detach(&graph->nodes[removed->from], edge);
    detach(&graph->nodes[removed->to], edge);
    removed->from = removed->to = -1;
}

void graph_flip_edge(RoadGraph *graph, int edge)
{
    GraphEdge before = graph->edges[edge], *after = &graph->edges[edge];
    after->from = before.to;
    after->to = before.from;
    for (int side = 0; side < 2; side++) {
        after->profile.lanes[side] = before.profile.lanes[!side];
        after->profile.pavements[side] = before.profile.pavements[!side];
    }
}

int graph_split_edge(RoadGraph *graph, int edge, Vec2 position)
{
    int node = graph_add_node(graph, position);
    GraphEdge rest = graph->edges[edge];
    const GraphNode *from = &graph->nodes[rest.from], *to = &graph->nodes[rest.to];
    graph->nodes[node].height =
        lerp(from->height, to->height, segment_nearest(from->position, to->position, position));
    rest.from = node;
    detach(&graph->nodes[rest.to], edge);
    graph->edges[edge].to = node;
    arrput(graph->nodes[node].edges, edge);
    graph_add_edge(graph, rest);
    return node;
}

void graph_subdivide_edge(RoadGraph *graph, int edge, double longest)
{
    Vec2 from = graph->nodes[graph->edges[edge].from].position;
    Vec2 along = graph_edge_vector(graph, edge);
    int pieces = (int)ceil(vec2_length(along) / longest);
    for (int i = pieces - 1; i > 0; i--)
        graph_split_edge(graph, edge, vec2_add_scaled(from, along, (double)i / pieces));
}

void graph_merge_nodes(RoadGraph *graph, int node, int into)
{
    if (node == into)
        return;
    GraphNode *old = &graph->nodes[node], *kept = &graph->nodes[into];
    while (arrlen(old->edges) > 0) {
        int index = arrlast(old->edges);
        GraphEdge *edge = &graph->edges[index];
        if (edge->from == into || edge->to == into) {
            graph_remove_edge(graph, index);
            continue;
        }
        *(edge->from == node ? &edge->from : &edge->to) = into;
        arrput(kept->edges, arrpop(old->edges));
    }
    if (old->control == CONTROL_SIGNALS || kept->control == CONTROL_NONE)
        kept->control = old->control;
}

// ---- Nodes and edges

int graph_next_edge(const RoadGraph *graph, int edge)
{
    for (; edge < arrlen(graph->edges); edge++)
        if (graph->edges[edge].from >= 0)
            return edge;
    return -1;
}

int graph_other_edge(const RoadGraph *graph, int node, int edge)
{
    return graph->nodes[node].edges[0] + graph->nodes[node].edges[1] - edge;
}

double graph_edge_length(const RoadGraph *graph, int edge)
{
    return vec2_length(graph_edge_vector(graph, edge));
}

Vec2 graph_edge_point(const RoadGraph *graph, int edge, double share)
{
    return vec2_add_scaled(graph->nodes[graph->edges[edge].from].position,
                           graph_edge_vector(graph, edge), share);
}

double graph_edge_distance(const RoadGraph *graph, int edge, Vec2 position)
{
    Vec2 from = graph->nodes[graph->edges[edge].from].position;
    Vec2 to = graph->nodes[graph->edges[edge].to].position;
    return vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, position)), position);
}

int graph_nearest_edge(const RoadGraph *graph, Vec2 position, double reach)
{
    int nearest = -1;
    graph_each_edge (edge, graph) {
        double distance = graph_edge_distance(graph, edge, position);
        if (distance < reach) {
            reach = distance;
            nearest = edge;
        }
    }
    return nearest;
}

double graph_widest_other(const RoadGraph *graph, int node, int except)
{
    double widest = 0;
    list_each (edge, graph->nodes[node].edges)
        if (*edge != except)
            widest = fmax(widest, graph->edges[*edge].profile.width);
    return widest;
}

Vec2 graph_direction_from(const RoadGraph *graph, int edge, int node)
{
    return vec2_scale(vec2_unit(graph_edge_vector(graph, edge)),
                      graph->edges[edge].from == node ? 1 : -1);
}

// Whether a node, apart from the edge `without` or -1, is a bend too sharp to drive round.
static bool is_hairpin(const RoadGraph *graph, int node, int without)
{
    Vec2 sum = {0};
    list_each (edge, graph->nodes[node].edges)
        if (*edge != without)
            sum = vec2_add(sum, graph_direction_from(graph, *edge, node));
    return graph_degree(graph, node) == (without < 0 ? 2 : 3) && vec2_length(sum) > 2 * HAIRPIN;
}

bool graph_leads_from(const RoadGraph *graph, int edge, int node)
{
    return graph->edges[edge].profile.lanes[graph->edges[edge].from != node] > 0;
}

AabbTree graph_edge_tree(const RoadGraph *graph)
{
    Aabb *boxes = NULL;
    list_each (edge, graph->edges) {
        // The tree sorts boxes by their centres, so even those that touch nothing need one.
        Aabb box = aabb_around((Vec2){-MAX_COORDINATE, -MAX_COORDINATE}, 0);
        if (edge->from >= 0)
            box = aabb_grow(
                aabb_spanning(graph->nodes[edge->from].position, graph->nodes[edge->to].position),
                profile_outer_half_width(&edge->profile));
        arrput(boxes, box);
    }
    AabbTree tree = aabb_tree_new(boxes);
    arrfree(boxes);
    return tree;
}

// Whether a point, whose nearest on an edge is `share` of the way along, faces the side of that
// road. On the outside of a bend it faces the node, and the first of the two edges there answers
// for it.
static bool is_beside(const RoadGraph *graph, int edge, double share, Vec2 point)
{
    if (share > 0 && share < 1)
        return true;
    int bend = share > 0 ? graph->edges[edge].to : graph->edges[edge].from;
    const GraphNode *node = &graph->nodes[bend];
    return arrlen(node->edges) == 2 && node->edges[0] == edge &&
           vec2_dot(graph_direction_from(graph, node->edges[1], bend),
                    vec2_sub(point, node->position)) <= 0;
}

GraphOverlap *graph_overlaps(const RoadGraph *graph, const AabbTree *edges, double margin,
                             double least_height)
{
    GraphOverlap *overlaps = NULL;
    int *hits = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        if (graph->nodes[node].height < least_height)
            continue;
        int own = -1;
        list_each (edge, graph->nodes[node].edges)
            if (own < 0 || graph->edges[*edge].profile.width > graph->edges[own].profile.width)
                own = *edge;
        if (own < 0)
            continue;
        Vec2 position = graph->nodes[node].position;
        double reach = graph->edges[own].profile.width / 2 + margin;
        aabb_tree_query(edges, aabb_around(position, reach), GRAPH_MAX_NEIGHBOURS, &hits);
        list_each (hit, hits) {
            const GraphEdge *edge = &graph->edges[*hit];
            Vec2 from = graph->nodes[edge->from].position, to = graph->nodes[edge->to].position;
            double share = segment_nearest(from, to, position);
            double room = vec2_distance(vec2_lerp(from, to, share), position) -
                          (graph->edges[own].profile.width + edge->profile.width) / 2;
            if (edge->from == node || edge->to == node || room >= margin ||
                !is_beside(graph, *hit, share, position))
                continue;
            double alignment = fabs(
                vec2_dot(vec2_unit(vec2_sub(to, from)), vec2_unit(graph_edge_vector(graph, own))));
            arrput(overlaps, ((GraphOverlap){node, own, *hit, share, room, alignment}));
        }
    }
    arrfree(hits);
    return overlaps;
}

// ---- Chains

// Flips edges as it goes. It stops at a node that is marked in `ends`.
static GraphChain follow_chain(RoadGraph *graph, int node, int edge, const bool *ends, bool *used)
{
    GraphChain chain = {0};
    arrput(chain.nodes, node);
    while (!used[edge]) {
        used[edge] = true;
        if (graph->edges[edge].from != node)
            graph_flip_edge(graph, edge);
        node = graph->edges[edge].to;
        arrput(chain.edges, edge);
        arrput(chain.nodes, node);
        chain.length += graph_edge_length(graph, edge);
        if (!ends[node])
            edge = graph_other_edge(graph, node, edge);
    }
    return chain;
}

static GraphChain *chains_between(RoadGraph *graph, const bool *ends)
{
    GraphChain *chains = NULL;
    bool *used = g_new0(bool, arrlenu(graph->edges) + 1);
    for (int node = 0; node < arrlen(graph->nodes); node++)
        for (int i = 0; ends[node] && i < graph_degree(graph, node); i++)
            if (!used[graph->nodes[node].edges[i]])
                arrput(chains, follow_chain(graph, node, graph->nodes[node].edges[i], ends, used));
    graph_each_edge (edge, graph)
        if (!used[edge])
            arrput(chains, follow_chain(graph, graph->edges[edge].from, edge, ends, used));
    g_free(used);
    return chains;
}

static bool *mark_junctions(const RoadGraph *graph)
{
    bool *ends = g_new0(bool, arrlenu(graph->nodes) + 1);
    for (int node = 0; node < arrlen(graph->nodes); node++)
        ends[node] = graph_degree(graph, node) != 2;
    return ends;
}

GraphChain *graph_chains(RoadGraph *graph)
{
    bool *ends = mark_junctions(graph);
    GraphChain *chains = chains_between(graph, ends);
    g_free(ends);
    return chains;
}

GraphChain *graph_roads(RoadGraph *graph)
{
    bool *ends = mark_junctions(graph);
    GraphChain *chains = chains_between(graph, ends);
    list_each (chain, chains) {
        int count = (int)arrlen(chain->edges);
        for (int i = 0; i < count; i++)
            ends[chain->nodes[i]] |=
                is_hairpin(graph, chain->nodes[i], -1) ||
                !profile_equal(&graph->edges[chain->edges[i]].profile,
                               &graph->edges[chain->edges[(i + count - 1) % count]].profile);
    }
    graph_chains_free(chains);
    chains = chains_between(graph, ends);
    g_free(ends);
    return chains;
}

void graph_chain_free(GraphChain *chain)
{
    arrfree(chain->nodes);
    arrfree(chain->edges);
}

void graph_chains_free(GraphChain *chains)
{
    list_each (chain, chains)
        graph_chain_free(chain);
    arrfree(chains);
}

bool graph_is_spare_end(const RoadGraph *graph, const GraphChain *chain)
{
    bool reversed = graph_degree(graph, chain->nodes[0]) == 1;
    int junction = reversed ? arrlast(chain->nodes) : chain->nodes[0];
    return (reversed || graph_degree(graph, arrlast(chain->nodes)) == 1) &&
           graph_degree(graph, junction) > 2 &&
           !is_hairpin(graph, junction, reversed ? arrlast(chain->edges) : chain->edges[0]);
}

void graph_remove_chain(RoadGraph *graph, const GraphChain *chain)
{
    list_each (edge, chain->edges)
        graph_remove_edge(graph, *edge);
}

Vec2 *graph_chain_points(const RoadGraph *graph, const GraphChain *chain)
{
    Vec2 *points = NULL;
    list_each (node, chain->nodes)
        arrput(points, graph->nodes[*node].position);
    return points;
}

// ---- Searches

int *graph_components(const RoadGraph *graph, double **lengths)
{
    int *parts = disjoint_sets_new((int)arrlen(graph->nodes));
    graph_each_edge (edge, graph)
        disjoint_sets_join(parts, graph->edges[edge].from, graph->edges[edge].to);
    *lengths = NULL;
    for (int node = 0; node < arrlen(parts); node++) {
        parts[node] = disjoint_sets_find(parts, node);
        arrput(*lengths, 0);
        list_each (edge, graph->nodes[node].edges)
            (*lengths)[parts[node]] += graph_edge_length(graph, *edge) / 2;
    }
    return parts;
}

// Searches are local and most nodes have two edges, so a plain queue does as well as a heap.
void graph_search(GraphSearch *search, const RoadGraph *graph, int node, double reach)
{
    list_each (reached, search->reached)
        search->distance[*reached] = INFINITY;
    while (arrlen(search->distance) <= MAX(node, arrlen(graph->nodes) - 1)) {
        arrput(search->distance, INFINITY);
    }
    list_clear(search->reached);
    list_clear(search->queue);
    search->distance[node] = 0;
    arrput(search->reached, node);
    arrput(search->queue, node);
    int steps = 0;
    for (int head = 0; head < arrlen(search->queue) && steps < SEARCH_STEPS; head++) {
        int here = search->queue[head];
        list_each (edge, graph->nodes[here].edges) {
            int next = graph_other_node(graph, *edge, here);
            double distance =
                search->distance[here] +
                (search->lengths ? search->lengths[*edge] : graph_edge_length(graph, *edge));
            steps++;
            if (distance > reach || distance >= search->distance[next])
                continue;
            if (isinf(search->distance[next]))
                arrput(search->reached, next);
            search->distance[next] = distance;
            arrput(search->queue, next);
        }
    }
}

void graph_search_free(GraphSearch *search)
{
    arrfree(search->reached);
    arrfree(search->distance);
    arrfree(search->queue);
}
