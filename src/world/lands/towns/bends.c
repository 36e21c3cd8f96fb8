#include "world/lands/towns/bends.h"

#include "core/geometry/bezier.h"

// Metres.
#define CORNER_TANGENT 20.0
#define CORNER_ROOM 12.0 // between a rounded corner and the next junction
#define CORNER_STEP 4.5
#define SHORTEST_HALVED 7.0 // edge

// Sines of turns.
#define KINK 0.05          // by which a bend may differ from its neighbours
#define SHARPEST_BEND 0.15 // beyond which a curve gets more points

#define SMOOTHING_PASSES 4

// ---- Corners

// Where a road was cut.
typedef struct {
    int node;
    Vec2 back;           // the unit direction in which it ran on
    RoadProfile profile; // of travel away from the corner
} Cut;

// Takes up about so many metres of a corner's first road.
static Cut cut_back(TownDraft *town, int corner, double length)
{
    RoadGraph *graph = town->graph;
    Cut cut = {corner};
    do {
        int edge = graph->nodes[cut.node].edges[0];
        if (graph->edges[edge].from != cut.node)
            graph_flip_edge(graph, edge);
        double step = graph_edge_length(graph, edge);
        if (step > length + CORNER_STEP / 2)
            town_draft_split_edge(town, edge, graph_edge_point(graph, edge, length / step));
        cut = (Cut){graph->edges[edge].to, vec2_scale(graph_edge_vector(graph, edge), -1),
                    graph->edges[edge].profile};
        graph_remove_edge(graph, edge);
        length -= step;
    } while (length > CORNER_STEP / 2 && graph_degree(graph, cut.node) == 1);
    cut.back = vec2_unit(cut.back);
    return cut;
}

static void round_corner(TownDraft *town, int corner)
{
    RoadGraph *graph = town->graph;
    double tangent = CORNER_TANGENT;
    list_each (edge, graph->nodes[corner].edges) {
        GraphChain road = town_draft_follow(town, corner, *edge, 3 * CORNER_TANGENT);
        int end = arrlast(road.nodes);
        double room = graph_degree(graph, end) != 2     ? CORNER_ROOM
                      : town_draft_is_corner(town, end) ? road.length / 2 + CORNER_STEP / 2
                                                        : CORNER_STEP;
        tangent = fmin(tangent, road.length - room);
        graph_chain_free(&road);
    }
    if (tangent < CORNER_STEP)
        return;
    // The bend is part of the narrower street, which is cut second.
    int *edges = graph->nodes[corner].edges, first = edges[0];
    if (graph->edges[first].profile.width < graph->edges[edges[1]].profile.width) {
        edges[0] = edges[1];
        edges[1] = first;
    }
    Cut wider = cut_back(town, corner, tangent), narrower = cut_back(town, corner, tangent);
    int node = wider.node;
    Vec2 from = town_draft_node(town, node), to = town_draft_node(town, narrower.node);
    // Handles of this length make nearly an arc of a circle.
    double half_cosine = sqrt(fmax(1 - vec2_dot(wider.back, narrower.back), 0) / 2);
    double handle = vec2_distance(from, to) * 2 / (3 * (1 + half_cosine));
    Vec2 curve[] = {from, vec2_add_scaled(from, wider.back, handle),
                    vec2_add_scaled(to, narrower.back, handle), to};
    int steps = (int)(bezier_length(curve) / CORNER_STEP) + 1;
    for (int i = 1; i <= steps; i++) {
        int next = i < steps ? graph_add_node(graph, bezier_point(curve, (double)i / steps))
                             : narrower.node;
        town_draft_add_edge(town, node, next, &narrower.profile);
        node = next;
    }
}

void bends_round_corners(TownDraft *town)
{
    for (int node = 0, count = (int)arrlen(town->graph->nodes); node < count; node++)
        if (town_draft_is_corner(town, node) &&
            town_draft_is_free(town, town_draft_node(town, node), 0))
            round_corner(town, node);
}

// ---- Curves

static bool is_own(const TownDraft *town, int edge)
{
    const GraphEdge *road = &town->graph->edges[edge];
    return road->profile.kind != ROAD_COUNTRY && !road->profile.roundabout &&
           road->structure == STRUCTURE_NONE &&
           town_draft_is_free(town, graph_edge_point(town->graph, edge, 0.5), 0);
}

// The curvature at a node, per metre, as a vector towards the centre of the bend. Zero at a
// junction.
static Vec2 curvature(const RoadGraph *graph, int node)
{
    if (graph_degree(graph, node) != 2)
        return (Vec2){0};
    const int *edges = graph->nodes[node].edges;
    return vec2_scale(
        vec2_add(graph_direction_from(graph, edges[0], node),
                 graph_direction_from(graph, edges[1], node)),
        2 / (graph_edge_length(graph, edges[0]) + graph_edge_length(graph, edges[1])));
}

// Moves a bend towards the mean curvature of its neighbours, which leaves an arc as it is.
static void relax(TownDraft *town, int node)
{
    RoadGraph *graph = town->graph;
    const int *edges = graph->nodes[node].edges;
    Vec2 excess = curvature(graph, node);
    if (vec2_length(excess) * STREET_STEP < KINK)
        return;
    double product = 1;
    for (int i = 0; i < 2; i++) {
        int next = graph_other_node(graph, edges[i], node);
        if (graph_degree(graph, next) != 2)
            return;
        excess = vec2_add_scaled(excess, curvature(graph, next), -0.5);
        product *= graph_edge_length(graph, edges[i]);
    }
    if (vec2_length(excess) * sqrt(product) > KINK && is_own(town, edges[0]) &&
        is_own(town, edges[1]))
        graph->nodes[node].position =
            vec2_add_scaled(graph->nodes[node].position, excess, product / 4);
}

static void halve_tight_curves(TownDraft *town)
{
    RoadGraph *graph = town->graph;
    EdgeHit *middles = NULL;
    graph_each_edge (edge, graph) {
        double length = graph_edge_length(graph, edge);
        Vec2 mean = vec2_lerp(curvature(graph, graph->edges[edge].from),
                              curvature(graph, graph->edges[edge].to), 0.5);
        if (length > SHORTEST_HALVED && vec2_length(mean) * length > SHARPEST_BEND &&
            is_own(town, edge))
            arrput(middles, ((EdgeHit){edge, vec2_add_scaled(graph_edge_point(graph, edge, 0.5),
                                                             mean, -length * length / 8)}));
    }
    list_each (middle, middles)
        town_draft_split_edge(town, middle->edge, middle->position);
    arrfree(middles);
}

void bends_smooth(TownDraft *town)
{
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (int node = 0; node < arrlen(town->graph->nodes); node++)
            if (graph_degree(town->graph, node) == 2 &&
                vec2_distance(town_draft_node(town, node), town->site->centre) < town->site->radius)
                relax(town, node);
    halve_tight_curves(town);
}
