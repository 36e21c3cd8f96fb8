// Decides which country roads a region has: first a tree that reaches everything, then loops.
#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/roads/links.h"
#include "world/lands/roads/road_names.h"

// Metres.
#define SERVED 70.0      // a town's centre that is so near to a road needs no other
#define AT_THE_DOOR 26.0 // likewise for a reserve
#define DRIVEWAY 84.0    // a reserve that is so near to one gets a straight road
#define STRAIT_GAP 28.0  // that other roads keep from the long bridge
#define STRAIT_PIECE 16.0
#define LEAST_PART 90.0       // of a road that the long bridge has cut off
#define VIADUCT_REACH 130.0   // over land, at most
#define LANDING 32.0          // of straight road beyond that
#define STUB 8.0              // of road at a waypoint, which sets the direction there
#define WAYPOINT_ROOM 64.0    // of free ground, before and after one
#define TURN_BACK_REACH 190.0 // from the start of a circuit to where it closes
#define NETWORK_REACH 20000.0

#define REUSE 0.3           // what each metre that is still to go to the chief town costs
#define RESERVE_COST 3000.0 // of the road to one, at most
#define LOOP_TRIES 3        // for each that is wanted

// What a road that is not needed must save, and the most that it may cost.
typedef struct {
    double detour; // how many times further it is by the roads so far than in a straight line
    double saving; // and by how many metres more
    double max_cost;
    bool follows_shore;
} LoopRule;

static const LoopRule FROM_BRIDGE = {1.3, 250, 4200};
static const LoopRule FROM_DEAD_END = {1.5, 500, 3600};
static const LoopRule FROM_ROADSIDE = {2.2, 700, 2800};
static const LoopRule ALONG_SHORE = {1.2, 350, 7000, .follows_shore = true};

static const ValueRange SHORE_GAP = {220, 700}; // metres from a shore road's middle to other roads
#define CIRCUIT_COST 1500.0                     // of the way to the far point of a circuit

typedef struct {
    Linker linker;
    RoadGraph *graph;
    int root;           // the node that all must reach
    int bridge_ends[2]; // nodes, or -1
    Random random;
} RoadPlanner;

// Metres to the nearest road, and a node of that.
static double nearest_road(const RoadGraph *graph, Vec2 position, int *node)
{
    double least = INFINITY;
    graph_each_edge (edge, graph) {
        Vec2 from = graph->nodes[graph->edges[edge].from].position,
             to = graph->nodes[graph->edges[edge].to].position;
        double distance =
            vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, position)), position);
        if (distance < least) {
            least = distance;
            *node = graph->edges[edge].from;
        }
    }
    return least;
}

// ---- What must be joined

static void clear_way_for_bridge(RoadGraph *graph, Vec2 from, Vec2 to)
{
    bool has_cut = false;
    graph_each_edge (edge, graph) {
        Aabb box =
            aabb_spanning(graph_edge_point(graph, edge, 0), graph_edge_point(graph, edge, 1));
        Interval inside = segment_clip(from, to, aabb_grow(box, STRAIT_GAP));
        if (inside.enter > inside.leave)
            continue;
        graph_subdivide_edge(graph, edge, STRAIT_PIECE + 1);
        Vec2 middle = graph_edge_point(graph, edge, 0.5);
        if (vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, middle)), middle) <
            STRAIT_GAP) {
            graph_remove_edge(graph, edge);
            has_cut = true;
        }
    }
    double *lengths;
    int *parts = graph_components(graph, &lengths);
    graph_each_edge (edge, graph)
        if (has_cut && lengths[parts[graph->edges[edge].from]] < LEAST_PART)
            graph_remove_edge(graph, edge);
    arrfree(parts);
    arrfree(lengths);
}

// Where the long bridge comes down to the ground, beyond one of the strait's ends.
static Vec2 find_landing(const RoadSpec *spec, const LandRegion *region, Vec2 end, Vec2 inland)
{
    double along = STRAIT_PIECE, grade = spec->grades[spec->country.kind].usual.grade;
    while (along < VIADUCT_REACH &&
           land_region_terrain(region, vec2_add_scaled(end, inland, along)).height <
               spec->strait_clearance.low - grade * along)
        along += STRAIT_PIECE;
    return vec2_add_scaled(end, inland, along);
}

static void add_long_bridge(RoadPlanner *planner)
{
    const RoadSpec *spec = planner->linker.spec;
    const LandRegion *region = planner->linker.region;
    const Vec2 *ends = region->strait.ends;
    Vec2 across = vec2_unit(vec2_sub(ends[1], ends[0])), points[4];
    points[1] = find_landing(spec, region, ends[0], vec2_scale(across, -1));
    points[2] = find_landing(spec, region, ends[1], across);
    points[0] = vec2_add_scaled(points[1], across, -LANDING);
    points[3] = vec2_add_scaled(points[2], across, LANDING);
    clear_way_for_bridge(planner->graph, points[0], points[3]);

    static const char *const ENDINGS[] = {"Bridge Road", NULL};
    GraphEdge edge = {.to = graph_add_node(planner->graph, points[0]), .profile = spec->country};
    edge.profile.name = road_name_with(&spec->names, ENDINGS, &planner->random);
    planner->bridge_ends[0] = edge.to;
    for (int i = 1; i < 4; i++) {
        edge.from = edge.to;
        edge.to = graph_add_node(planner->graph, points[i]);
        edge.structure = i == 2 ? STRUCTURE_BRIDGE : STRUCTURE_NONE;
        graph_add_edge(planner->graph, edge);
    }
    planner->bridge_ends[1] = edge.to;
}

static int add_place(RoadPlanner *planner, Vec2 position)
{
    arrput(planner->linker.places, graph_add_node(planner->graph, position));
    route_map_block(planner->linker.map, position, position);
    return arrlast(planner->linker.places);
}

static int *find_parts(const RoadGraph *graph)
{
    double *lengths;
    int *parts = graph_components(graph, &lengths);
    arrfree(lengths);
    return parts;
}

static void add_destinations(RoadPlanner *planner)
{
    LandRegion *region = planner->linker.region;
    RoadGraph *graph = planner->graph;
    if (region->strait.exists)
        add_long_bridge(planner);
    int node;
    list_each (site, region->sites) {
        if (nearest_road(graph, site->centre, &node) > SERVED)
            node = add_place(planner, site->centre);
        if (site == region->sites)
            planner->root = node;
    }
    list_each (gate, region->gates) {
        int inner = graph_add_node(graph, gate->ends[gate->inner]);
        int outer = graph_add_node(graph, gate->ends[!gate->inner]);
        graph_add_edge(graph, (GraphEdge){inner, outer, planner->linker.spec->country});
        if (planner->root < 0)
            planner->root = arrlen(region->gates) > 1 ? inner : add_place(planner, region->hub);
    }
    graph_each_edge (edge, graph)
        route_map_block(planner->linker.map, graph_edge_point(graph, edge, 0),
                        graph_edge_point(graph, edge, 1));
}

// ---- The tree

// Joins the part that holds a node to some other, by preference on the way to the root.
static bool join_part(RoadPlanner *planner, const int *parts, int node, double max_cost)
{
    RoadGraph *graph = planner->graph;
    Port *ports = links_find_ports(&planner->linker), *starts = NULL, *goals = NULL;
    list_each (port, ports) {
        if (parts[port_node(graph, port)] == parts[node]) {
            arrput(starts, *port);
        } else {
            port->cost +=
                REUSE * vec2_distance(port->position, graph->nodes[planner->root].position);
            arrput(goals, *port);
        }
    }
    bool is_joined = links_add(&planner->linker, &starts, &goals, max_cost, false) >= 0;
    arrfree(ports);
    arrfree(starts);
    arrfree(goals);
    return is_joined;
}

// A node of the part to join next, or -1 if all is one. The furthest from the root goes first, so
// that its road picks up others on the way.
static int furthest_unjoined(const RoadPlanner *planner, const int *parts)
{
    const RoadGraph *graph = planner->graph;
    int furthest = -1;
    double most = -1;
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        bool is_used = graph_degree(graph, node) > 0;
        list_each (place, planner->linker.places)
            is_used |= *place == node;
        double distance =
            vec2_distance(graph->nodes[node].position, graph->nodes[planner->root].position);
        if (is_used && parts[node] != parts[planner->root] && distance > most) {
            most = distance;
            furthest = node;
        }
    }
    return furthest;
}

static void join_all(RoadPlanner *planner)
{
    for (ptrdiff_t edges = -1; edges < arrlen(planner->graph->edges);) {
        edges = arrlen(planner->graph->edges);
        int *parts = find_parts(planner->graph), node = furthest_unjoined(planner, parts);
        if (node >= 0 && !join_part(planner, parts, node, G_MAXDOUBLE))
            links_add_straight(&planner->linker, parts, node);
        arrfree(parts);
    }
}

// One that is far from any road, or over the water, goes without.
static void join_reserve(RoadPlanner *planner, const Reserve *reserve)
{
    int near;
    double gap = nearest_road(planner->graph, reserve->access, &near);
    if (gap < AT_THE_DOOR)
        return;
    int node = add_place(planner, reserve->access), *parts = find_parts(planner->graph);
    if (gap < DRIVEWAY)
        links_add_straight(&planner->linker, parts, node);
    else if (!join_part(planner, parts, node, RESERVE_COST))
        arrsetlen(planner->linker.places, arrlenu(planner->linker.places) - 1);
    arrfree(parts);
}

// ---- Loops

// Returns a list of those of the ports that lie within so many metres of a position.
static Port *ports_near(const Port *ports, Vec2 position, double reach)
{
    Port *near = NULL;
    list_each (port, ports)
        if (vec2_distance(port->position, position) <= reach)
            arrput(near, *port);
    return near;
}

// From the ports at a position, to any that is a long way round. Returns as `links_add` does.
static int add_shortcut(RoadPlanner *planner, Vec2 position, LoopRule rule)
{
    Port *ports = links_find_ports(&planner->linker), *goals = NULL;
    Port *starts = ports_near(ports, position, 0);
    GraphSearch search = {0};
    if (starts) {
        graph_search(&search, planner->graph, port_node(planner->graph, starts), NETWORK_REACH);
        list_each (port, ports)
            if (search.distance[port_node(planner->graph, port)] >
                rule.detour * vec2_distance(port->position, position) + rule.saving)
                arrput(goals, *port);
    }
    int first_edge =
        links_add(&planner->linker, &starts, &goals, rule.max_cost, rule.follows_shore);
    graph_search_free(&search);
    arrfree(ports);
    arrfree(starts);
    arrfree(goals);
    return first_edge;
}

// Returns as `links_add` does.
static int add_link_between(RoadPlanner *planner, Vec2 from, Vec2 to, double reach)
{
    Port *ports = links_find_ports(&planner->linker);
    Port *starts = ports_near(ports, from, 0), *goals = ports_near(ports, to, reach);
    int first_edge = links_add(&planner->linker, &starts, &goals, 3 * CIRCUIT_COST, false);
    arrfree(ports);
    arrfree(starts);
    arrfree(goals);
    return first_edge;
}

static bool has_room_for_waypoint(const RouteMap *map, Vec2 position, Vec2 direction)
{
    for (int step = -2; step <= 2; step++)
        if (!route_map_is_free(map, vec2_add_scaled(position, direction, step * WAYPOINT_ROOM / 2)))
            return false;
    return true;
}

// Adds a short road for others to run through, and returns its edge.
static int add_waypoint(RoadPlanner *planner, Vec2 position, Vec2 direction)
{
    Vec2 ahead = vec2_add_scaled(position, direction, STUB);
    int from = graph_add_node(planner->graph, position);
    int to = graph_add_node(planner->graph, ahead);
    route_map_block(planner->linker.map, position, ahead);
    return graph_add_edge(planner->graph, (GraphEdge){from, to, planner->linker.spec->country});
}

// Carries a dead end on, out to the furthest good ground and round by another way.
static void add_circuit(RoadPlanner *planner, int node)
{
    RouteMap *map = planner->linker.map;
    Vec2 start = planner->graph->nodes[node].position, furthest = start, direction = {0};
    Port *ports = links_find_ports(&planner->linker), *starts = ports_near(ports, start, 0);
    route_map_search(map, (RouteQuery){starts, .max_cost = CIRCUIT_COST});
    arrfree(ports);
    arrfree(starts);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        Vec2 position = route_map_position(map, point);
        if (route_map_cost_to(map, point) > CIRCUIT_COST ||
            vec2_distance(position, start) <= vec2_distance(furthest, start))
            continue;
        Vec2 across = vec2_right(vec2_unit(vec2_sub(position, start)));
        if (has_room_for_waypoint(map, position, across)) {
            furthest = position;
            direction = across;
        }
    }
    if (vec2_distance(furthest, start) < TURN_BACK_REACH / 2)
        return;
    int stub = add_waypoint(planner, furthest, direction);
    Vec2 ends[] = {furthest, planner->graph->nodes[planner->graph->edges[stub].to].position};
    if (add_link_between(planner, ends[0], start, 0) < 0)
        graph_remove_edge(planner->graph, stub);
    else
        add_link_between(planner, ends[1], start, TURN_BACK_REACH);
}

// The most level way through a point of the shore, or zero if there is none.
static Vec2 shore_direction(const RouteMap *map, Vec2 position)
{
    const int directions = 8;
    Vec2 best = {0};
    double least = INFINITY;
    for (int i = 0; i < directions; i++) {
        Vec2 way = vec2_from_turns(0.5 * i / directions);
        const RouteCell *before =
            route_map_cell_near(map, vec2_add_scaled(position, way, -WAYPOINT_ROOM));
        const RouteCell *after =
            route_map_cell_near(map, vec2_add_scaled(position, way, WAYPOINT_ROOM));
        double rise = fabs((double)after->height - before->height);
        if (before->is_shore && after->is_shore && rise < least &&
            has_room_for_waypoint(map, position, way)) {
            least = rise;
            best = way;
        }
    }
    return best;
}

static bool is_in_town(const LandRegion *region, Vec2 position)
{
    list_each (site, region->sites)
        if (vec2_distance(site->centre, position) < site->radius)
            return true;
    return false;
}

// A high place on the shore that roads have left alone. False if there is none.
static bool find_viewpoint(RoadPlanner *planner, Vec2 *place, Vec2 *direction)
{
    const double cliff = 30, chance = 12; // metres of height that count; in a hundred, of a try
    const RouteMap *map = planner->linker.map;
    double best = 0;
    for (int point = 0, node; point < HEIGHT_GRID_POINTS; point++) {
        const RouteCell *cell = route_map_cell(map, point);
        Vec2 position = route_map_position(map, point);
        double score = (1 + fmin(cell->height, cliff) / cliff) / (1 + 3 * cell->slope);
        if (!cell->is_shore || score <= best || !random_chance(&planner->random, (int)chance) ||
            is_in_town(planner->linker.region, position))
            continue;
        Vec2 way = shore_direction(map, position);
        double gap = vec2_length(way) > 0 ? nearest_road(planner->graph, position, &node) : 0;
        if (gap >= SHORE_GAP.low && gap <= SHORE_GAP.high) {
            best = score;
            *place = position;
            *direction = way;
        }
    }
    return best > 0;
}

static void add_shore_road(RoadPlanner *planner)
{
    RoadGraph *graph = planner->graph;
    Vec2 place, direction;
    if (!find_viewpoint(planner, &place, &direction))
        return;
    int stub = add_waypoint(planner, place, direction);
    Vec2 ahead = graph->nodes[graph->edges[stub].to].position;
    // The far end of the stub is too near to be a goal, and the first road makes it a part of all.
    int first = add_shortcut(planner, place, ALONG_SHORE), end = (int)arrlen(graph->edges);
    if (first >= 0 && add_shortcut(planner, ahead, ALONG_SHORE) >= 0) {
        const RoadNames *names = &planner->linker.spec->names;
        graph->edges[stub].profile.name =
            road_name_with(names, names->shore_endings, &planner->random);
        return;
    }
    graph_remove_edge(graph, stub);
    for (int edge = first; first >= 0 && edge < end; edge++)
        graph_remove_edge(graph, edge);
}

static void add_loops(RoadPlanner *planner)
{
    RoadGraph *graph = planner->graph;
    const RoadSpec *spec = planner->linker.spec;
    for (int i = 0; i < 2; i++) {
        int end = planner->bridge_ends[i];
        if (end >= 0 && graph_degree(graph, end) == 1 &&
            add_shortcut(planner, graph->nodes[end].position, FROM_BRIDGE) < 0)
            add_circuit(planner, end);
    }
    for (int i = 0; i < spec->shore_roads; i++)
        add_shore_road(planner);

    int loops = 0;
    for (int node = 0, count = (int)arrlen(graph->nodes); node < count && loops < spec->loops;
         node++)
        if (graph_degree(graph, node) == 1 &&
            is_in_town(planner->linker.region, graph->nodes[node].position))
            loops += add_shortcut(planner, graph->nodes[node].position, FROM_DEAD_END) >= 0;
    for (int tries = LOOP_TRIES * (spec->loops - loops); tries > 0 && loops < spec->loops;
         tries--) {
        Port *ports = links_find_ports(&planner->linker);
        Vec2 position = ports[random_int(&planner->random, 0, (int)arrlen(ports) - 1)].position;
        arrfree(ports);
        if (!is_in_town(planner->linker.region, position))
            loops += add_shortcut(planner, position, FROM_ROADSIDE) >= 0;
    }
}

void roads_connect(const RoadSpec *spec, LandRegion *region)
{
    if (arrlen(region->gates) == 0)
        return;
    RoadPlanner planner = {
        .linker = {spec, region, route_map_new(&spec->costs, region)},
        .graph = &region->graph,
        .root = -1,
        .bridge_ends = {-1, -1},
        .random = land_region_random(region, STREAM_ROUTES),
    };
    add_destinations(&planner);
    join_all(&planner);
    add_loops(&planner);
    list_each (reserve, region->reserves)
        join_reserve(&planner, reserve);
    road_names_assign(&spec->names, region, &planner.random);
    route_map_free(planner.linker.map);
    arrfree(planner.linker.places);
}
