#include "world/lands/towns/junctions.h"

#include <glib.h>

#include "core/min_heap.h"

#define MAX_ARMS 6

// Metres.
static const struct {
    double radius, largest; // to the centre line; the widest arm's width is added to the first
    double arm_gap;         // round it, between the tarmac of two arms
    double clear;           // along an arm, to the next junction
    double earthworks;      // of cut and fill, to make it level
    double spacing;         // between two
    double chord;           // at most
} ROUNDABOUT = {.radius = 9,
                .largest = 34,
                .arm_gap = 13,
                .clear = 42,
                .earthworks = 2.4,
                .spacing = 260,
                .chord = 5.5};

// What each counts for or against a junction, in metres of its arms' widths.
static const struct {
    double remoteness, main_arm;
} RANK = {.remoteness = 20, .main_arm = 5};

#define SIGNAL_SPACING 130.0 // metres
#define SIGNAL_WIDTH 33.0    // metres: the least that a junction's arms add up to

static double arms_width(const RoadGraph *graph, int node)
{
    double width = 0;
    list_each (edge, graph->nodes[node].edges)
        width += graph->edges[*edge].profile.width;
    return width;
}

// Returns a heap of the junctions on main roads: the widest and most central first.
static HeapEntry *rank_junctions(const TownDraft *town)
{
    const RoadGraph *graph = town->graph;
    HeapEntry *ranking = NULL;
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        double remoteness = town_draft_remoteness(town, town_draft_node(town, node));
        if (graph_degree(graph, node) < 3 || remoteness > town->extent)
            continue;
        int main_arms = 0;
        bool is_plain = true;
        list_each (edge, graph->nodes[node].edges) {
            const GraphEdge *arm = &graph->edges[*edge];
            main_arms += arm->profile.kind == ROAD_AVENUE;
            is_plain &= !arm->profile.roundabout && arm->profile.kind != ROAD_SERVICE &&
                        arm->structure == STRUCTURE_NONE;
        }
        if (is_plain && main_arms >= 2)
            heap_push(&ranking, (HeapEntry){RANK.remoteness * remoteness -
                                                RANK.main_arm * main_arms - arms_width(graph, node),
                                            node});
    }
    return ranking;
}

static bool is_far_from(const Vec2 *others, Vec2 position, double distance)
{
    list_each (other, others)
        if (vec2_distance(*other, position) < distance)
            return false;
    return true;
}

// ---- Roundabouts

// Metres, such that the arms are well apart.
static double ring_radius(const RoadGraph *graph, int node)
{
    const int *edges = graph->nodes[node].edges;
    double width = graph_widest_other(graph, node, -1), radius = ROUNDABOUT.radius + width;
    for (int i = 1; i < arrlen(edges); i++) {
        for (int j = 0; j < i; j++) {
            double chord = vec2_distance(graph_direction_from(graph, edges[i], node),
                                         graph_direction_from(graph, edges[j], node));
            radius = fmax(radius, (width + ROUNDABOUT.arm_gap) / fmax(chord, 0.1));
        }
    }
    return radius;
}

static bool has_room(const TownDraft *town, int node, double radius)
{
    Vec2 centre = town_draft_node(town, node);
    double outside = radius + profile_outer_half_width(&town->spec->roundabout);
    bool fits = graph_degree(town->graph, node) <= MAX_ARMS && radius <= ROUNDABOUT.largest &&
                town_draft_is_free(town, centre, outside) &&
                vec2_length(town_draft_slope(town, centre)) * radius < ROUNDABOUT.earthworks &&
                town_draft_is_dry(town, centre, outside + STREET_STEP);
    list_each (edge, town->graph->nodes[node].edges) {
        double reach = radius + ROUNDABOUT.clear;
        GraphChain road = town_draft_follow(town, node, *edge, reach);
        Vec2 end = town_draft_node(town, arrlast(road.nodes));
        list_each (piece, road.edges)
            fits &= town->graph->edges[*piece].structure == STRUCTURE_NONE &&
                    graph_edge_length(town->graph, *piece) < 2 * STREET_STEP;
        fits &= vec2_distance(end, centre) > 0.96 * reach;
        graph_chain_free(&road);
    }
    return fits;
}

// Takes up one arm as far as the ring, and returns the node there.
static int cut_arm(TownDraft *town, int node, double radius)
{
    RoadGraph *graph = town->graph;
    Vec2 centre = town_draft_node(town, node);
    for (;;) {
        int edge = graph->nodes[node].edges[0];
        node = graph_other_node(graph, edge, node);
        graph_remove_edge(graph, edge);
        int next = graph->nodes[node].edges[0];
        Vec2 beyond = town_draft_node(town, graph_other_node(graph, next, node));
        if (vec2_distance(beyond, centre) > radius + STREET_STEP / 3) {
            graph->nodes[node].position =
                vec2_add_scaled(centre, vec2_unit(vec2_sub(beyond, centre)), radius);
            return node;
        }
    }
}

// Anticlockwise, by halving.
static void add_arc(TownDraft *town, Vec2 centre, int from, int to, const RoadProfile *profile)
{
    Vec2 start = town_draft_node(town, from), chord = vec2_sub(town_draft_node(town, to), start);
    if (vec2_length(chord) < ROUNDABOUT.chord) {
        town_draft_add_edge(town, from, to, profile);
        return;
    }
    Vec2 bulge = vec2_unit(vec2_right(chord));
    int middle =
        graph_add_node(town->graph, vec2_add_scaled(centre, bulge, vec2_distance(start, centre)));
    add_arc(town, centre, from, middle, profile);
    add_arc(town, centre, middle, to, profile);
}

// Grows from 0 to 4 with the anticlockwise angle between two unit vectors.
static double pseudo_angle(Vec2 from, Vec2 to)
{
    return vec2_cross(from, to) <= 0 ? 1 - vec2_dot(from, to) : 3 + vec2_dot(from, to);
}

static void build_roundabout(TownDraft *town, int node, double radius)
{
    Vec2 centre = town_draft_node(town, node), directions[MAX_ARMS];
    RoadProfile profile = town->spec->roundabout;
    profile.name = town->graph->edges[town->graph->nodes[node].edges[0]].profile.name;
    int count = graph_degree(town->graph, node), arms[MAX_ARMS];
    for (int i = 0; i < count; i++) {
        arms[i] = cut_arm(town, node, radius);
        directions[i] = vec2_unit(vec2_sub(town_draft_node(town, arms[i]), centre));
    }
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        for (int j = 0; j < count; j++)
            if (j != i && pseudo_angle(directions[i], directions[j]) <
                              pseudo_angle(directions[i], directions[next]))
                next = j;
        add_arc(town, centre, arms[i], arms[next], &profile);
    }
}

void junctions_add_roundabouts(TownDraft *town)
{
    int wanted = (int)range_pick(town->kind->roundabouts, &town->random);
    HeapEntry *ranking = rank_junctions(town);
    Vec2 *built = NULL;
    while (arrlen(ranking) > 0 && arrlen(built) < wanted) {
        int node = heap_pop(ranking).item;
        Vec2 centre = town_draft_node(town, node);
        double radius = ring_radius(town->graph, node);
        if (is_far_from(built, centre, ROUNDABOUT.spacing) && has_room(town, node, radius)) {
            build_roundabout(town, node, radius);
            arrput(built, centre);
        }
    }
    arrfree(built);
    arrfree(ranking);
}

// ---- Signals

void junctions_add_signals(TownDraft *town)
{
    HeapEntry *ranking = rank_junctions(town);
    Vec2 *built = NULL;
    while (arrlen(ranking) > 0 && arrlen(built) < town->kind->signals) {
        int node = heap_pop(ranking).item;
        Vec2 position = town_draft_node(town, node);
        if (arms_width(town->graph, node) >= SIGNAL_WIDTH &&
            is_far_from(built, position, SIGNAL_SPACING)) {
            town->graph->nodes[node].control = CONTROL_SIGNALS;
            arrput(built, position);
        }
    }
    arrfree(built);
    arrfree(ranking);
}
