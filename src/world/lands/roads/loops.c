#include "world/lands/roads/loops.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "world/lands/roads/circuit.h"
#include "world/lands/roads/road_names.h"

// Metres.
#define STUB 8.0           // of road at a waypoint, which sets the direction there
#define WAYPOINT_ROOM 64.0 // of free ground, before and after one
#define TRIED_GAP 600.0    // between two places that are tried for one
#define NETWORK_REACH 20000.0

#define WAYPOINT_DIRECTIONS 8
#define WAYPOINT_TRIES 2 // beyond the number that is wanted
#define VIEW_HEIGHT 40.0 // metres, up to which a higher waypoint is better

// A place is ahead of a dead end if it is so many metres further on, and a share of its distance.
static const struct {
    double distance, share;
} AHEAD = {120, 0.2};

// What a new road must save, and the most that it may cost.
typedef struct {
    double detour; // how many times further it is by the roads so far than in a straight line
    double saving; // and by how many metres more
    RouteRule route;
    bool leaves_town; // the streets will make loops enough within one
} LoopRule;

static const LoopRule FROM_BRIDGE = {1.2, 120, {5500}};
static const LoopRule FROM_DEAD_END = {1.25, 400, {5200, .goes_ahead = true}, .leaves_town = true};

// A road that is laid through a waypoint in empty country, outwards in both directions.
typedef struct {
    LoopRule rule;
    ValueRange gap; // metres from the waypoint to the nearest road
} TourKind;

static const TourKind SHORE_TOUR = {{1.15, 250, {8500, .follows_shore = true, .goes_ahead = true}},
                                    {200, 900}};
static const TourKind INLAND_TOUR = {{1.3, 450, {5600, .goes_ahead = true}}, {380, 950}};

// NULL in the country.
static const TownSite *town_at(const LandRegion *region, Vec2 position)
{
    list_each (site, region->sites)
        if (vec2_distance(site->centre, position) < site->radius)
            return site;
    return NULL;
}

// From a dead end to any road that is a long way round. Returns as `links_add` does.
static int add_shortcut(Linker *linker, int node, LoopRule rule)
{
    const RoadGraph *graph = &linker->region->graph;
    Vec2 position = graph->nodes[node].position;
    const TownSite *town = rule.leaves_town ? town_at(linker->region, position) : NULL;
    Vec2 back = graph_direction_from(graph, graph->nodes[node].edges[0], node);
    GraphSearch search = {0};
    graph_search(&search, graph, node, NETWORK_REACH);
    Port *ports = links_find_ports(linker), *starts = NULL, *goals = NULL;
    list_each (port, ports) {
        Vec2 offset = vec2_sub(port->position, position);
        if (rule.route.goes_ahead && port->node != node &&
            -vec2_dot(offset, back) < AHEAD.distance + AHEAD.share * vec2_length(offset))
            continue;
        double straight = vec2_length(offset);
        if (port->node == node)
            arrput(starts, *port);
        else if (search.distance[port_node(graph, port)] > rule.detour * straight + rule.saving &&
                 (!town || town_at(linker->region, port->position) != town))
            arrput(goals, *port);
    }
    int first_edge = links_add(linker, &starts, &goals, rule.route);
    graph_search_free(&search);
    arrfree(ports);
    arrfree(starts);
    arrfree(goals);
    return first_edge;
}

static void lead_on_from_bridge(Linker *linker, int node)
{
    if (graph_degree(&linker->region->graph, node) > 1 || links_extend(linker, node) ||
        add_shortcut(linker, node, FROM_BRIDGE) >= 0)
        return;
    Vec2 *ring = circuit_trace(linker->region, node);
    if (ring)
        links_add_line(linker, node, node, ring);
    arrfree(ring);
}

// ---- Tours

// The most level way through a place, or zero if there is none.
static Vec2 waypoint_direction(const RouteMap *map, Vec2 position, bool follows_shore)
{
    Vec2 best = {0};
    double least = INFINITY;
    for (int i = 0; i < WAYPOINT_DIRECTIONS; i++) {
        Vec2 way = vec2_from_turns(0.5 * i / WAYPOINT_DIRECTIONS);
        double climb = 0, height = route_map_cell_near(map, position)->height;
        for (int step = -3; step <= 3; step++) {
            Vec2 place = vec2_add_scaled(position, way, step * WAYPOINT_ROOM / 2);
            const RouteCell *cell = route_map_cell_near(map, place);
            bool suits = route_map_is_free(map, place) && (cell->is_shore || !follows_shore);
            climb += suits ? fabs(cell->height - height) : INFINITY;
        }
        best = climb < least ? way : best;
        least = fmin(least, climb);
    }
    return best;
}

static bool is_near_any(const Vec2 *places, Vec2 position)
{
    list_each (place, places)
        if (vec2_distance(*place, position) < TRIED_GAP)
            return true;
    return false;
}

// Adds a short road on high, easy ground that others have left alone. Returns its edge, or -1.
// `tried` is a list of the places so far.
static int add_waypoint(Linker *linker, const TourKind *kind, Vec2 **tried)
{
    g_autofree float *gaps = route_map_road_distances(linker->map, &linker->region->graph);
    double best = 0;
    Vec2 place = {0}, direction = {0};
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        const RouteCell *cell = route_map_cell(linker->map, point);
        if (gaps[point] < kind->gap.low || gaps[point] > kind->gap.high ||
            cell->is_shore != kind->rule.route.follows_shore)
            continue;
        double score = gaps[point] * (VIEW_HEIGHT + MIN(cell->height, VIEW_HEIGHT)) / cell->cost /
                       (1 + 4 * cell->slope);
        Vec2 position = route_map_position(linker->map, point);
        if (score <= best || is_near_any(*tried, position) || town_at(linker->region, position))
            continue;
        Vec2 way = waypoint_direction(linker->map, position, kind->rule.route.follows_shore);
        if (vec2_length(way) > 0) {
            best = score;
            place = position;
            direction = way;
        }
    }
    if (best == 0)
        return -1;
    arrput(*tried, place);
    RoadGraph *graph = &linker->region->graph;
    int from = graph_add_node(graph, place);
    int to = graph_add_node(graph, vec2_add_scaled(place, direction, STUB));
    route_map_block(linker->map, place, graph->nodes[to].position);
    return graph_add_edge(graph, (GraphEdge){from, to, linker->spec->country});
}

// Joins both ends of a waypoint's edge to the network, or else leaves nothing of it.
static bool complete_tour(Linker *linker, const TourKind *kind, int stub)
{
    RoadGraph *graph = &linker->region->graph;
    GraphEdge ends = graph->edges[stub];
    RouteMap *before = route_map_copy(linker->map);
    int first = add_shortcut(linker, ends.from, kind->rule), end = (int)arrlen(graph->edges);
    bool is_complete = first >= 0 && add_shortcut(linker, ends.to, kind->rule) >= 0;
    if (!is_complete) {
        graph_remove_edge(graph, stub);
        for (int edge = first; first >= 0 && edge < end; edge++)
            graph_remove_edge(graph, edge);
    }
    route_map_free(is_complete ? before : linker->map);
    linker->map = is_complete ? linker->map : before;
    return is_complete;
}

static void add_tours(Linker *linker, const TourKind *kind, int wanted, const char *const *endings,
                      Random *random)
{
    Vec2 *tried = NULL;
    for (int tries = wanted + WAYPOINT_TRIES, stub; wanted > 0 && tries > 0; tries--) {
        if ((stub = add_waypoint(linker, kind, &tried)) < 0)
            break;
        if (!complete_tour(linker, kind, stub))
            continue;
        linker->region->graph.edges[stub].profile.name =
            road_name_with(&linker->spec->names, endings, random);
        wanted--;
    }
    arrfree(tried);
}

void loops_add(Linker *linker, const int bridge_ends[2], Random *random)
{
    const RoadSpec *spec = linker->spec;
    const RoadGraph *graph = &linker->region->graph;
    for (int end = 0; end < 2 && bridge_ends[end] >= 0; end++)
        lead_on_from_bridge(linker, bridge_ends[end]);
    add_tours(linker, &SHORE_TOUR, spec->shore_roads, spec->names.shore_endings, random);
    // The latest nodes first, so that villages come before the avenues of a city.
    for (int node = (int)arrlen(graph->nodes) - 1, tries = spec->shortcuts; node >= 0 && tries > 0;
         node--) {
        if (graph_degree(graph, node) == 1 &&
            town_at(linker->region, graph->nodes[node].position)) {
            add_shortcut(linker, node, FROM_DEAD_END);
            tries--;
        }
    }
    add_tours(linker, &INLAND_TOUR, spec->inland_roads, spec->names.endings, random);
}
