#include "world/lands/towns/street_ends.h"

#include "world/lands/towns/bends.h"
#include "world/lands/towns/districts.h"
#include "world/lands/towns/links.h"

// Metres.
#define JOIN_GAP 30.0
#define JOIN_REACH 115.0
#define MAIN_JOIN_REACH 260.0
#define JOIN_BACK 45.0 // of a street that may be relaid to turn it
#define SHORTEST_CLOSE 46.0
#define SHORTEST_SPUR 62.0 // of any other dead end
#define LONGEST_STUB 130.0 // of a main road that leads nowhere

static const RoadProfile *profile_at(const TownDraft *town, int node)
{
    return &town->graph->edges[town->graph->nodes[node].edges[0]].profile;
}

static bool is_loose_end(const TownDraft *town, int node)
{
    Vec2 position = town_draft_node(town, node);
    if (graph_degree(town->graph, node) != 1 || !town_draft_is_free(town, position, 0) ||
        town_draft_is_access(town, node))
        return false;
    return profile_at(town, node)->kind == ROAD_STREET ||
           profile_at(town, node)->kind == ROAD_AVENUE;
}

static bool is_close(const TownDraft *town, const RoadProfile *profile)
{
    RoadProfile close = town->spec->close->profile;
    close.name = profile->name;
    return profile_equal(profile, &close);
}

// ---- Joining

// Takes up the last of the street, so that it has room to turn, and puts it back if that fails.
static void join_end(TownDraft *town, int end)
{
    RoadGraph *graph = town->graph;
    GraphChain road =
        town_draft_follow(town, end, graph->nodes[end].edges[0], JOIN_BACK + STREET_STEP);
    int last = (int)arrlen(road.edges) - 1, node = road.nodes[last];
    // The profile is that of a road that runs towards the end.
    if (graph->edges[road.edges[last]].to != node)
        graph_flip_edge(graph, road.edges[last]);
    bool is_main = profile_at(town, end)->kind == ROAD_AVENUE;
    StreetClass street = is_main ? *town->kind->main_route : *town->spec->close;
    street.profile = graph->edges[road.edges[last]].profile;

    if (road.length > JOIN_BACK) {
        Link link;
        link_begin(&link, town, &street, JOIN_GAP, node);
        Vec2 heading = vec2_unit(graph_edge_vector(graph, road.edges[last]));
        for (int i = last - 1; i >= 0; i--) {
            graph_remove_edge(graph, road.edges[i]);
            if (link.count == last - i &&
                link_extend(&link, town, town_draft_node(town, road.nodes[i])))
                heading = vec2_unit(vec2_sub(town_draft_node(town, road.nodes[i]),
                                             town_draft_node(town, road.nodes[i + 1])));
        }
        double reach = is_main ? MAIN_JOIN_REACH : JOIN_REACH;
        int joined = link_join(&link, town, heading, reach, is_main ? reach / 2 : reach);
        if (joined >= 0)
            link_lay(&link, town, joined, &street.profile);
        for (int i = last; i > 0 && joined < 0; i--)
            town_draft_add_edge(town, road.nodes[i], road.nodes[i - 1], &street.profile);
    }
    graph_chain_free(&road);
}

static bool wants_loop(TownDraft *town, int end)
{
    if (profile_at(town, end)->kind == ROAD_AVENUE)
        return true;
    const TownDistrict *district = district_at(town, town_draft_node(town, end));
    return district && !is_close(town, profile_at(town, end)) &&
           random_chance(&town->random, district->style->loop_chance);
}

void street_ends_join(TownDraft *town)
{
    for (int node = 0, count = (int)arrlen(town->graph->nodes); node < count; node++)
        if (is_loose_end(town, node) && wants_loop(town, node))
            join_end(town, node);
}

// ---- Trimming

static bool leaves_sharp_corner(const RoadGraph *graph, const GraphChain *stub)
{
    int node = arrlast(stub->nodes), count = 0;
    Vec2 arms[2];
    if (graph_degree(graph, node) != 3)
        return false;
    list_each (edge, graph->nodes[node].edges) {
        if (graph->edges[*edge].profile.roundabout)
            return false;
        if (*edge != arrlast(stub->edges))
            arms[count++] = graph_direction_from(graph, *edge, node);
    }
    return count == 2 && -vec2_dot(arms[0], arms[1]) < SHARPEST_CORNER;
}

// Returns false if the dead end stays.
static bool remove_stub(TownDraft *town, int end)
{
    const RoadProfile *profile = profile_at(town, end);
    double shortest = profile->kind == ROAD_AVENUE ? LONGEST_STUB
                      : is_close(town, profile)    ? SHORTEST_CLOSE
                                                   : SHORTEST_SPUR;
    GraphChain road = town_draft_follow(town, end, town->graph->nodes[end].edges[0], shortest);
    bool is_stub = road.length < shortest && graph_is_spare_end(town->graph, &road) &&
                   !leaves_sharp_corner(town->graph, &road);
    if (is_stub)
        graph_remove_chain(town->graph, &road);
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
static void merge_streets(TownDraft *town, int node)
{
    RoadGraph *graph = town->graph;
    GraphChain sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = town_draft_follow(town, node, graph->nodes[node].edges[i], INFINITY);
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

static bool are_alike(const RoadGraph *graph, int node)
{
    const int *edges = graph->nodes[node].edges;
    const RoadProfile *a = &graph->edges[edges[0]].profile, *b = &graph->edges[edges[1]].profile;
    return a->kind == b->kind && a->kind != ROAD_COUNTRY && !a->roundabout && !b->roundabout &&
           a->lanes[0] == b->lanes[0] && (a->name != b->name || a->width != b->width);
}

// Four lanes are too many for a road that leads nowhere.
static void narrow_end(TownDraft *town, int end)
{
    GraphChain road = town_draft_follow(town, end, town->graph->nodes[end].edges[0], INFINITY);
    const RoadProfile *narrow = &town->kind->main_route->profile;
    list_each (edge, road.edges) {
        RoadProfile *profile = &town->graph->edges[*edge].profile;
        profile->width = fmin(profile->width, narrow->width);
        profile->lanes[0] = profile->lanes[1] = 1;
    }
    graph_chain_free(&road);
}

void street_ends_trim(TownDraft *town)
{
    const RoadGraph *graph = town->graph;
    int count = (int)arrlen(graph->nodes);
    for (bool changed = true; changed;) {
        changed = false;
        for (int node = 0; node < count; node++)
            changed |= is_loose_end(town, node) && remove_stub(town, node);
    }
    bends_round_corners(town);
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        if (graph_degree(graph, node) == 2 && are_alike(graph, node) &&
            town_draft_is_free(town, town_draft_node(town, node), 0))
            merge_streets(town, node);
        else if (is_loose_end(town, node) && profile_at(town, node)->lanes[0] > 1)
            narrow_end(town, node);
    }
}
