#include "world/lands/towns/street_ends.h"

#include <glib.h>

#include "core/geometry/bezier.h"
#include "world/lands/towns/links.h"

// Metres.
#define JOIN_GAP 30.0
#define JOIN_REACH 115.0
#define MAIN_JOIN_REACH 260.0
#define JOIN_BACK 45.0 // of a street that may be relaid to turn it
#define SHORTEST_CLOSE 46.0
#define SHORTEST_SPUR 75.0 // of any other dead end
#define LONGEST_STUB 130.0 // of a main road that leads nowhere
#define ACCESS_REACH 45.0  // from a reserve's access to the end of the road that serves it
#define CORNER_TANGENT 19.0
#define CORNER_STEP 4.5

#define CORNER 0.93 // the cosine of the least turn that is rounded

static const RoadProfile *profile_at(const TownPlan *plan, int node)
{
    return &plan->graph->edges[plan->graph->nodes[node].edges[0]].profile;
}

static bool is_loose_end(const TownPlan *plan, int node)
{
    Vec2 position = town_plan_node(plan, node);
    if (graph_degree(plan->graph, node) != 1 || !town_plan_is_free(plan, position, 0))
        return false;
    list_each (reserve, plan->region->reserves)
        if (vec2_distance(reserve->access, position) < ACCESS_REACH)
            return false;
    return profile_at(plan, node)->kind == ROAD_STREET ||
           profile_at(plan, node)->kind == ROAD_AVENUE;
}

static bool is_close(const TownPlan *plan, const RoadProfile *profile)
{
    for (int i = 0; i < STREET_SUFFIXES && profile->name; i++)
        if (g_str_has_suffix(profile->name, plan->spec->close->suffixes[i]))
            return true;
    return false;
}

// ---- Joining

// Takes up the last of the street, so that it has room to turn, and puts it back if that fails.
static void join_end(TownPlan *plan, int end)
{
    RoadGraph *graph = plan->graph;
    GraphChain road =
        town_plan_follow(plan, end, graph->nodes[end].edges[0], JOIN_BACK + STREET_STEP);
    int last = (int)arrlen(road.edges) - 1, node = road.nodes[last];
    // The profile is that of a road that runs towards the end.
    if (graph->edges[road.edges[last]].to != node)
        graph_flip_edge(graph, road.edges[last]);
    StreetClass street = *plan->spec->close;
    street.profile = graph->edges[road.edges[last]].profile;
    street.max_grade = STEEPEST_STREET - 0.03;
    bool is_main = street.profile.kind == ROAD_AVENUE;
    if (is_main)
        street.least_radius *= 2;

    if (road.length > JOIN_BACK) {
        Link link;
        link_begin(&link, plan, &street, JOIN_GAP, node);
        Vec2 heading = vec2_unit(graph_edge_vector(graph, road.edges[last]));
        for (int i = last - 1; i >= 0; i--) {
            graph_remove_edge(graph, road.edges[i]);
            if (link.count == last - i &&
                link_extend(&link, plan, town_plan_node(plan, road.nodes[i])))
                heading = vec2_unit(vec2_sub(town_plan_node(plan, road.nodes[i]),
                                             town_plan_node(plan, road.nodes[i + 1])));
        }
        double reach = is_main ? MAIN_JOIN_REACH : JOIN_REACH;
        int joined = link_join(&link, plan, heading, reach, reach);
        if (joined >= 0)
            link_lay(&link, plan, joined, &street.profile);
        for (int i = last; i > 0 && joined < 0; i--)
            town_plan_add_edge(plan, road.nodes[i], road.nodes[i - 1], &street.profile);
    }
    graph_chain_free(&road);
}

void street_ends_join(TownPlan *plan)
{
    for (int node = 0, count = (int)arrlen(plan->graph->nodes); node < count; node++)
        if (is_loose_end(plan, node) && !is_close(plan, profile_at(plan, node)))
            join_end(plan, node);
}

// ---- Trimming

// Returns false if the dead end stays.
static bool remove_stub(TownPlan *plan, int end)
{
    const RoadProfile *profile = profile_at(plan, end);
    double shortest = profile->kind == ROAD_AVENUE ? LONGEST_STUB
                      : is_close(plan, profile)    ? SHORTEST_CLOSE
                                                   : SHORTEST_SPUR;
    GraphChain road = town_plan_follow(plan, end, plan->graph->nodes[end].edges[0], shortest);
    bool is_stub = road.length < shortest && graph_is_spare_end(plan->graph, &road);
    if (is_stub)
        graph_remove_chain(plan->graph, &road);
    graph_chain_free(&road);
    return is_stub;
}

// Makes a chain's edges run away from its first node.
static void orient(RoadGraph *graph, const GraphChain *chain)
{
    for (int i = 0; i < arrlen(chain->edges); i++)
        if (graph->edges[chain->edges[i]].from != chain->nodes[i])
            graph_flip_edge(graph, chain->edges[i]);
}

// Where two streets meet end to end, the shorter becomes part of the longer.
static void merge_streets(TownPlan *plan, int node)
{
    RoadGraph *graph = plan->graph;
    GraphChain sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = town_plan_follow(plan, node, graph->nodes[node].edges[i], INFINITY);
    int shorter = sides[1].length < sides[0].length, kept = sides[!shorter].edges[0];
    if (graph->edges[kept].to != node)
        graph_flip_edge(graph, kept);
    RoadProfile profile = graph->edges[kept].profile;
    orient(graph, &sides[shorter]);
    list_each (edge, sides[shorter].edges)
        graph->edges[*edge].profile = profile;
    for (int i = 0; i < 2; i++)
        graph_chain_free(&sides[i]);
}

// Takes up so many metres of a road from a corner, or half of it. Returns the node that it then
// ends at, and its profile on leaving the corner.
static int cut_back(TownPlan *plan, int corner, double length, RoadProfile *profile)
{
    RoadGraph *graph = plan->graph;
    int node = corner;
    for (int edge = graph->nodes[node].edges[0];; edge = graph->nodes[node].edges[0]) {
        if (graph->edges[edge].from != node)
            graph_flip_edge(graph, edge);
        *profile = graph->edges[edge].profile;
        double step = graph_edge_length(graph, edge);
        if (step > length + CORNER_STEP / 2)
            town_plan_split_edge(plan, edge, graph_edge_point(graph, edge, length / step));
        node = graph->edges[edge].to;
        graph_remove_edge(graph, edge);
        length -= step;
        if (length < CORNER_STEP / 2 || graph_degree(graph, node) != 1)
            return node;
    }
}

static void round_corner(TownPlan *plan, int corner)
{
    RoadGraph *graph = plan->graph;
    double tangent = CORNER_TANGENT;
    list_each (edge, graph->nodes[corner].edges) {
        GraphChain road = town_plan_follow(plan, corner, *edge, 3 * CORNER_TANGENT);
        tangent = fmin(tangent, road.length * 0.45);
        graph_chain_free(&road);
    }
    if (tangent < CORNER_STEP)
        return;
    RoadProfile profile;
    int node = cut_back(plan, corner, tangent, &profile);
    int last = cut_back(plan, corner, tangent, &profile);
    Vec2 from = town_plan_node(plan, node), to = town_plan_node(plan, last);
    Vec2 apex = town_plan_node(plan, corner);
    Vec2 curve[] = {from, vec2_lerp(from, apex, 0.56), vec2_lerp(to, apex, 0.56), to};
    int steps = (int)(bezier_length(curve) / CORNER_STEP) + 1;
    for (int i = 1; i <= steps; i++) {
        int next = i < steps ? graph_add_node(graph, bezier_point(curve, (double)i / steps)) : last;
        town_plan_add_edge(plan, node, next, &profile);
        node = next;
    }
}

static void finish_bend(TownPlan *plan, int node)
{
    RoadGraph *graph = plan->graph;
    const int *edges = graph->nodes[node].edges;
    const RoadProfile *a = &graph->edges[edges[0]].profile, *b = &graph->edges[edges[1]].profile;
    if (a->roundabout || b->roundabout)
        return;
    if (a->name != b->name && a->kind != ROAD_COUNTRY && b->kind != ROAD_COUNTRY)
        merge_streets(plan, node);
    if (a->kind == b->kind && vec2_dot(graph_direction_from(graph, edges[0], node),
                                       graph_direction_from(graph, edges[1], node)) > -CORNER)
        round_corner(plan, node);
}

void street_ends_trim(TownPlan *plan)
{
    const RoadGraph *graph = plan->graph;
    int count = (int)arrlen(graph->nodes);
    for (bool changed = true; changed;) {
        changed = false;
        for (int node = 0; node < count; node++)
            changed |= is_loose_end(plan, node) && remove_stub(plan, node);
    }
    for (int node = 0; node < count; node++)
        if (graph_degree(graph, node) == 2 &&
            town_plan_is_free(plan, town_plan_node(plan, node), 0))
            finish_bend(plan, node);
}
