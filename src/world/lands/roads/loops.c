#include "world/lands/roads/loops.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/roads/circuit.h"
#include "world/lands/roads/road_names.h"

// Metres.
#define STUB 8.0           // of road at a waypoint, which sets the direction there
#define WAYPOINT_ROOM 64.0 // of free ground, before and after one
#define TRIED_GAP 600.0    // between two places that are tried for one
#define NETWORK_REACH 20000.0
#define CANYON_REACH 220.0 // from the middle of one to its rims
#define CANYON_DEPTH 30.0  // at least
#define HOME_REACH 1250.0  // from the home town's centre, within which byways are most wanted

#define WAYPOINT_DIRECTIONS 8
#define WAYPOINT_TRIES 2 // beyond the number that is wanted
#define LOOSE_APPEAL 3   // of dunes and dry lakes to a byway, against 1 for other ground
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
    double (*appeal)(const Linker *linker, int point); // of a point of the map; 0 if it will not do
} TourKind;

static const LoopRule BYWAY_LOOP = {1.1, 150, {5200, .goes_ahead = true}};

// From a dead end to any road that is a long way round. Returns as `links_add` does.
static int add_shortcut(Linker *linker, int node, LoopRule rule)
{
    const RoadGraph *graph = &linker->region->graph;
    Vec2 position = graph->nodes[node].position;
    const TownSite *town = rule.leaves_town ? land_region_town_at(linker->region, position) : NULL;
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
                 (!town || land_region_town_at(linker->region, port->position) != town))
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

static double view_appeal(const Linker *linker, int point)
{
    const RouteCell *cell = route_map_cell(linker->map, point);
    return (VIEW_HEIGHT + MIN(cell->height, VIEW_HEIGHT)) / cell->cost;
}

// Metres by which the ground rises on both sides.
static double canyon_appeal(const Linker *linker, int point)
{
    Vec2 position = route_map_position(linker->map, point);
    double rim = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 out = vec2_scale(vec2_from_turns(i / 8.0), CANYON_REACH);
        rim = fmax(rim, fminf(route_map_cell_near(linker->map, vec2_add(position, out))->height,
                              route_map_cell_near(linker->map, vec2_sub(position, out))->height));
    }
    return fmax(rim - route_map_cell(linker->map, point)->height - CANYON_DEPTH, 0);
}

static double byway_appeal(const Linker *linker, int point)
{
    const LandRegion *region = linker->region;
    double appeal = region->grid->is_loose[point] ? LOOSE_APPEAL : 1;
    if (!region->sites || !region->sites->is_home)
        return appeal;
    Vec2 offset = vec2_sub(route_map_position(linker->map, point), region->sites->centre);
    return appeal *
           lerp(1, 0.05, smoothstep(0.8, 1.4, fmax(fabs(offset.x), fabs(offset.z)) / HOME_REACH));
}

static const TourKind SHORE_TOUR = {
    {1.15, 250, {8500, .follows_shore = true, .goes_ahead = true}}, {200, 900}, view_appeal};
static const TourKind INLAND_TOUR = {
    {1.3, 450, {5600, .goes_ahead = true}}, {380, 950}, view_appeal};
static const TourKind CANYON_TOUR = {
    {1.05, 200, {9000, .goes_ahead = true}}, {250, 1400}, canyon_appeal};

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

// Adds a short road on easy ground that others have left alone. Returns its edge, or -1. `tried` is
// a list of the places so far.
static int add_waypoint(Linker *linker, const TourKind *kind, Vec2 **tried)
{
    g_autofree float *gaps = route_map_road_distances(linker->map, &linker->region->graph);
    double best = 0;
    Vec2 place = {0}, direction = {0};
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        const RouteCell *cell = route_map_cell(linker->map, point);
        if (gaps[point] < kind->gap.low || gaps[point] > kind->gap.high ||
            cell->height > linker->spec->highest_tour ||
            cell->is_shore != kind->rule.route.follows_shore)
            continue;
        double score = gaps[point] * kind->appeal(linker, point) / (1 + 4 * cell->slope);
        Vec2 position = route_map_position(linker->map, point);
        if (score <= best || is_near_any(*tried, position) ||
            land_region_town_at(linker->region, position))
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
    return graph_add_edge(graph, (GraphEdge){from, to, linker->profile});
}

// Joins both ends of the graph's last road, which starts at an edge, to the network. Or else it
// removes the road, and goes back to an earlier map. It takes that in either case.
static bool complete_loop(Linker *linker, int first, LoopRule rule, RouteMap *before)
{
    RoadGraph *graph = &linker->region->graph;
    int from = graph->edges[first].from, to = arrlast(graph->edges).to;
    int own_end = (int)arrlen(graph->edges);
    int link = add_shortcut(linker, from, rule), link_end = (int)arrlen(graph->edges);
    bool is_complete = link >= 0 && add_shortcut(linker, to, rule) >= 0;
    for (int edge = first; !is_complete && edge < link_end; edge++)
        if (edge < own_end || edge >= link)
            graph_remove_edge(graph, edge);
    route_map_free(is_complete ? before : linker->map);
    linker->map = is_complete ? linker->map : before;
    return is_complete;
}

bool loops_add_through(Linker *linker, const Vec2 *points, double max_cost)
{
    RoadGraph *graph = &linker->region->graph;
    RouteMap *before = route_map_copy(linker->map);
    int from = graph_add_node(graph, points[0]), to = graph_add_node(graph, arrlast(points));
    int first = linker->unbranched[0] = links_add_line(linker, from, to, points);
    linker->unbranched[1] = (int)arrlen(graph->edges);
    return complete_loop(linker, first, (LoopRule){1, polyline_length(points), {max_cost}}, before);
}

static void add_tours(Linker *linker, const TourKind *kind, int wanted, const char *const *endings,
                      Random *random)
{
    Vec2 *tried = NULL;
    for (int tries = wanted + WAYPOINT_TRIES, stub; wanted > 0 && tries > 0; tries--) {
        if ((stub = add_waypoint(linker, kind, &tried)) < 0)
            break;
        if (!complete_loop(linker, stub, kind->rule, route_map_copy(linker->map)))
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
            land_region_town_at(linker->region, graph->nodes[node].position)) {
            add_shortcut(linker, node, FROM_DEAD_END);
            tries--;
        }
    }
    add_tours(linker, &CANYON_TOUR, spec->canyon_roads, spec->names.canyon_endings, random);
    add_tours(linker, &INLAND_TOUR, spec->inland_roads, spec->names.endings, random);
}

void loops_add_byways(Linker *linker, Random *random)
{
    const BywaySpec *spec = &linker->spec->byways;
    if (spec->count == 0)
        return;
    Linker byways = *linker;
    byways.profile = spec->profile;
    byways.map = route_map_new(&spec->costs, linker->region);
    route_map_block_roads(byways.map, &linker->region->graph);
    list_each (site, linker->region->sites)
        if (spec->avoids_towns)
            route_map_block_circle(byways.map, site->centre, site->radius);
    add_tours(&byways, &(TourKind){BYWAY_LOOP, spec->gap, byway_appeal}, spec->count, spec->endings,
              random);
    route_map_free(byways.map);
}
