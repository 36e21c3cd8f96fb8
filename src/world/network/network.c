#include "world/network/network.h"

#include "core/error.h"
#include "core/list.h"
#include "world/network/controls.h"
#include "world/network/country.h"
#include "world/network/curves.h"
#include "world/network/dead_ends.h"
#include "world/network/heights.h"
#include "world/network/loose_ends.h"
#include "world/network/narrowing.h"
#include "world/network/one_ways.h"
#include "world/network/spacing.h"
#include "world/network/tidy.h"
#include "world/network/tunnels.h"

#define LONGEST_EDGE 9.0 // metres
#define BRIDGE_ROUNDS 6
#define PLAN_TOLERANCE 0.05    // metres by which dropping points may move a centre line
#define HEIGHT_TOLERANCE 0.015 // metres
#define MAX_DROPPED 128        // points in a row

#define MAX_CROSSINGS 8000 // with no node in common; a city's motorways have some hundreds

#define GRID 256 // squares each way

// Metres.
static const struct {
    double length, edge;      // of all the roads, and what the shortest edge counts as
    double square, in_square; // its side, and the road in it: a car park on many floors has less
} LIMIT = {.length = 4e6, .edge = 3, .square = 100, .in_square = 8000};

#define PAST_LIMIT(limit) "its roads are past the limit of " limit "; export a smaller area"

// What the roads are made from.
typedef struct {
    RoadNetwork *network;
    const RoadGraph *graph;
    int *junctions; // for each node, its junction's number plus 1, or 0
} Assembly;

static FeatureId junction_at(Assembly *assembly, int node)
{
    if (!assembly->junctions[node]) {
        const GraphNode *from = &assembly->graph->nodes[node];
        Junction junction = {.id.number = (int)arrlen(assembly->network->junctions),
                             .position = from->position,
                             .height = from->height};
        if (graph_degree(assembly->graph, node) > 2)
            junction.control = from->control;
        arrput(assembly->network->junctions, junction);
        assembly->junctions[node] = junction.id.number + 1;
    }
    return (FeatureId){.number = assembly->junctions[node] - 1};
}

static bool is_bridge(const RoadGraph *graph, int edge)
{
    return graph->edges[edge].structure == STRUCTURE_BRIDGE;
}

// Whether one straight piece can stand for a chain between two of its nodes.
static bool is_straight(const RoadGraph *graph, const GraphChain *chain, int first, int last)
{
    const GraphNode *from = &graph->nodes[chain->nodes[first]];
    const GraphNode *to = &graph->nodes[chain->nodes[last]];
    for (int i = first + 1; i < last; i++) {
        const GraphNode *node = &graph->nodes[chain->nodes[i]];
        double t = segment_nearest(from->position, to->position, node->position);
        // The foot of a ramp is kept, so that the road beyond it is exactly on the ground.
        double tolerance = node->height == 0 ? 0 : HEIGHT_TOLERANCE;
        if (vec2_distance(vec2_lerp(from->position, to->position, t), node->position) >
                PLAN_TOLERANCE ||
            fabs(lerp(from->height, to->height, t) - node->height) > tolerance ||
            is_bridge(graph, chain->edges[i]) != is_bridge(graph, chain->edges[first]))
            return false;
    }
    return last - first <= MAX_DROPPED;
}

static void add_point(Road *road, const GraphNode *node)
{
    arrput(road->points, node->position);
    arrput(road->heights, node->height);
}

Road road_with_profile(const RoadProfile *profile)
{
    return (Road){.kind = profile->kind,
                  .width = profile->width,
                  .lane_width = profile_lane_width(profile),
                  .lanes = {profile->lanes[0], profile->lanes[1]},
                  .pavements = {profile->pavements[0], profile->pavements[1]},
                  .speed_limit = profile->speed_limit,
                  .name = profile->name,
                  .roundabout = profile->roundabout};
}

// From the part of a chain between two of its nodes, which differ.
static void add_road(Assembly *assembly, const GraphChain *chain, int first, int last)
{
    const RoadGraph *graph = assembly->graph;
    Road road = road_with_profile(&graph->edges[chain->edges[first]].profile);
    road.id.number = (int)arrlen(assembly->network->roads);
    road.from = junction_at(assembly, chain->nodes[first]);
    road.to = junction_at(assembly, chain->nodes[last]);
    add_point(&road, &graph->nodes[chain->nodes[first]]);
    for (int at = first, next; at < last; at = next) {
        for (next = at + 1; next < last && is_straight(graph, chain, at, next + 1);)
            next++;
        add_point(&road, &graph->nodes[chain->nodes[next]]);
        int point = (int)arrlen(road.points) - 1;
        if (!is_bridge(graph, chain->edges[at]))
            continue;
        if (road.bridges && arrlast(road.bridges).last == point - 1)
            arrlast(road.bridges).last = point;
        else
            arrput(road.bridges, ((BridgeSpan){point - 1, point}));
    }
    bool raised = false;
    list_each (height, road.heights)
        raised |= *height != 0;
    if (!raised)
        arrfree(road.heights);
    arrput(assembly->network->roads, road);
}

// The node of a chain, other than its ends, that is nearest to half way along.
static int middle_node(const RoadGraph *graph, const GraphChain *chain)
{
    int middle = 1;
    double along = graph_edge_length(graph, chain->edges[0]);
    for (; middle + 1 < arrlen(chain->edges); middle++) {
        double step = graph_edge_length(graph, chain->edges[middle]);
        if (along + step / 2 > chain->length / 2)
            break;
        along += step;
    }
    return middle;
}

void road_network_assemble(RoadNetwork *network, RoadGraph *graph)
{
    int *junctions = g_new0(int, arrlenu(graph->nodes) + 1);
    Assembly assembly = {network, graph, junctions};
    GraphChain *chains = graph_roads(graph);
    list_each (chain, chains) {
        int last = (int)arrlen(chain->edges);
        int middle = chain->nodes[0] == chain->nodes[last] ? middle_node(graph, chain) : last;
        add_road(&assembly, chain, 0, middle);
        if (middle < last)
            add_road(&assembly, chain, middle, last);
    }
    graph_chains_free(chains);
    g_free(junctions);
    controls_coordinate(network->junctions, network->roads);
}

// Time and memory grow with the length of road, and with how tangled it is.
static bool check_limits(const RoadGraph *graph, GError **error)
{
    double length = 0;
    graph_each_edge (edge, graph)
        length += fmax(graph_edge_length(graph, edge), LIMIT.edge);
    if (length > LIMIT.length)
        return error_set(error, ERROR_FAILURE, PAST_LIMIT("%g km"), LIMIT.length / 1000);
    // Metres of road in each square of a grid, which wraps round.
    double *squares = g_malloc0(sizeof(double[GRID][GRID]));
    double densest = 0;
    graph_each_edge (edge, graph) {
        int pieces = (int)ceil(graph_edge_length(graph, edge) / LONGEST_EDGE);
        for (int i = 0; i < pieces; i++) {
            Vec2 point = graph_edge_point(graph, edge, (i + 0.5) / pieces);
            unsigned x = (unsigned)(int)floor(point.x / LIMIT.square) % GRID;
            unsigned z = (unsigned)(int)floor(point.z / LIMIT.square) % GRID;
            squares[x * GRID + z] += graph_edge_length(graph, edge) / pieces;
            densest = fmax(densest, squares[x * GRID + z]);
        }
    }
    g_free(squares);
    return densest <= LIMIT.in_square ||
           error_set(error, ERROR_FAILURE, PAST_LIMIT("%g km in one hectare"),
                     LIMIT.in_square / 1000);
}

static void subdivide(RoadGraph *graph, double longest)
{
    graph_each_edge (edge, graph)
        graph_subdivide_edge(graph, edge, longest);
}

static bool join_level_crossings(RoadGraph *graph, GError **error)
{
    AabbTree edges = graph_edge_tree(graph);
    RoadCrossing *crossings = crossings_find(graph, &edges);
    bool fits = arrlen(crossings) <= MAX_CROSSINGS;
    if (fits)
        crossings_join(graph, crossings);
    aabb_tree_free(&edges);
    arrfree(crossings);
    return fits || error_set(error, ERROR_FAILURE, PAST_LIMIT("%d crossings that share no node"),
                             MAX_CROSSINGS);
}

// Decides which roads there are, and how they connect. False if they are too tangled.
static bool connect_roads(RoadGraph *graph, GError **error)
{
    controls_move_to_junctions(graph);
    tunnels_remove(graph);
    if (!join_level_crossings(graph, error))
        return false;
    tidy_junctions(graph);
    loose_ends_extend_forks(graph);
    tidy_profiles(graph);
    loose_ends_add_loops(graph);
    tidy_profiles(graph);
    one_ways_open_traps(graph);
    return true;
}

// Decides where they run, and how wide they are.
static void align_roads(RoadGraph *graph, Walls *walls)
{
    curves_round(graph);
    subdivide(graph, LONGEST_EDGE);
    country_find_roads(graph, walls);
    narrowing_fit(graph, walls);
    AabbTree edges = graph_edge_tree(graph);
    RoadCrossing *crossings = crossings_find(graph, &edges);
    spacing_push_apart(graph, &edges, crossings);
    heights_subdivide(graph, crossings);
    aabb_tree_free(&edges);
    arrfree(crossings);
}

// A crossing with no room for a bridge becomes a junction, which changes the ramps near it.
static void raise_bridges(RoadGraph *graph)
{
    bool changed = true;
    for (int round = 1; changed; round++) {
        tidy_links(graph);
        AabbTree edges = graph_edge_tree(graph);
        RoadCrossing *crossings = crossings_find(graph, &edges);
        heights_solve(graph, &edges, crossings);
        changed = round < BRIDGE_ROUNDS && crossings_join(graph, crossings);
        changed |= round < BRIDGE_ROUNDS && dead_ends_trim(graph, &edges);
        aabb_tree_free(&edges);
        arrfree(crossings);
    }
}

bool road_network_build(RoadNetwork *network, RoadGraph *graph, Walls *walls, Aabb bounds,
                        bool keeps_left, GError **error)
{
    *network = (RoadNetwork){0};
    tidy_clip(graph, bounds);
    if (!check_limits(graph, error) || !connect_roads(graph, error))
        return false;
    align_roads(graph, walls);
    raise_bridges(graph);
    spacing_clear_ramps(graph);
    one_ways_open_traps(graph); // merging junctions can, rarely, make another
    if (graph_next_edge(graph, 0) < 0)
        return error_set(error, ERROR_FAILURE,
                         "it has no roads that a car can use; export an area with a few streets");
    network->starts = starts_choose(graph, walls, keeps_left);
    road_network_assemble(network, graph);
    return true;
}

void road_network_free(RoadNetwork *network)
{
    tile_free(&(Tile){.junctions = network->junctions, .roads = network->roads});
    *network = (RoadNetwork){0};
}

void road_network_fill(const RoadNetwork *network, Tile *tile)
{
    list_each (junction, network->junctions)
        arrput(tile->junctions, *junction);
    list_each (road, network->roads) {
        Road copy = *road;
        copy.points = NULL;
        copy.heights = NULL;
        copy.bridges = NULL;
        road_centre_line(road, false, &copy.points);
        list_each (height, road->heights)
            arrput(copy.heights, *height);
        list_each (span, road->bridges)
            arrput(copy.bridges, *span);
        arrput(tile->roads, copy);
    }
}
