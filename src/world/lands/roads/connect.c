// Decides which country roads a region has: first a tree that reaches everything, then loops.
#include <glib.h>

#include "world/lands/roads/links.h"
#include "world/lands/roads/loops.h"
#include "world/lands/roads/pass.h"
#include "world/lands/roads/road_names.h"

// Metres.
#define SERVED 70.0      // a town's centre that is so near to a road needs no other
#define AT_THE_DOOR 26.0 // likewise for a reserve
#define DRIVEWAY 84.0    // a reserve that is so near to one gets a straight road
#define STRAIT_GAP 28.0  // that other roads keep from the long bridge
#define RIGHT_OF_WAY 4.0 // from a centre line to a reserve, at least
#define STRAIT_PIECE 16.0
#define LEAST_PART 90.0     // of a road that the long bridge has cut off
#define VIADUCT_REACH 130.0 // over land, at most
#define LANDING 32.0        // of straight road beyond that

#define REUSE 0.3           // what each metre that is still to go to the chief town costs
#define RESERVE_COST 3000.0 // of the road to one, at most

typedef struct {
    Linker linker;
    RoadGraph *graph;
    int root;           // the node that all must reach
    int bridge_ends[2]; // nodes, or -1
    Random random;
} RoadPlanner;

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
    list_each (site, region->sites) {
        int edge = graph_nearest_edge(graph, site->centre, SERVED);
        int node = edge < 0 ? add_place(planner, site->centre) : graph->edges[edge].from;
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
    route_map_block_roads(planner->linker.map, graph);
}

// ---- The tree

// Joins the part that holds a node to some other, by preference on the way to the root.
static bool join_part(RoadPlanner *planner, const int *parts, int node, RouteRule rule)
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
    bool is_joined = links_add(&planner->linker, &starts, &goals, rule) >= 0;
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
        if (node >= 0 && !join_part(planner, parts, node, (RouteRule){G_MAXDOUBLE}))
            links_add_straight(&planner->linker, parts, node);
        arrfree(parts);
    }
}

// One that is far from any road, or over the water, goes without.
static void join_reserve(RoadPlanner *planner, const Reserve *reserve)
{
    if (graph_nearest_edge(planner->graph, reserve->access, AT_THE_DOOR) >= 0)
        return;
    int node = add_place(planner, reserve->access), *parts = find_parts(planner->graph);
    int edge = graph_nearest_edge(planner->graph, reserve->access, DRIVEWAY);
    if (edge >= 0 && links_is_way_clear(&planner->linker, reserve->access,
                                        graph_edge_point(planner->graph, edge, 0.5)))
        links_add_straight(&planner->linker, parts, node);
    else if (!join_part(planner, parts, node, (RouteRule){RESERVE_COST, .stays_dry = true}))
        arrsetlen(planner->linker.places, arrlenu(planner->linker.places) - 1);
    arrfree(parts);
}

static bool is_crossed(const RoadGraph *graph, const Reserve *reserve)
{
    graph_each_edge (edge, graph) {
        Interval inside = convex_clip_segment(&reserve->outline, graph_edge_point(graph, edge, 0),
                                              graph_edge_point(graph, edge, 1), RIGHT_OF_WAY);
        if (inside.enter <= inside.leave)
            return true;
    }
    return false;
}

// A road of last resort goes straight through anything, and a landmark in its way is not built.
static void drop_crossed_reserves(LandRegion *region)
{
    for (ptrdiff_t i = arrlen(region->reserves) - 1; i >= 0; i--)
        if (is_crossed(&region->graph, &region->reserves[i]))
            arrdel(region->reserves, i);
}

void roads_connect(const RoadSpec *spec, LandRegion *region)
{
    if (arrlen(region->gates) == 0)
        return;
    RoadPlanner planner = {
        .linker = {spec, region, route_map_new(&spec->costs, region), .profile = spec->country},
        .graph = &region->graph,
        .root = -1,
        .bridge_ends = {-1, -1},
        .random = land_region_random(region, STREAM_ROUTES),
    };
    add_destinations(&planner);
    for (int end = 0; end < 2 && region->strait.exists; end++)
        links_extend(&planner.linker, planner.bridge_ends[end]);
    join_all(&planner);
    drop_crossed_reserves(region);
    pass_add(&planner.linker, &planner.random);
    loops_add(&planner.linker, planner.bridge_ends, &planner.random);
    list_each (reserve, region->reserves)
        join_reserve(&planner, reserve);
    loops_add_byways(&planner.linker, &planner.random);
    road_names_assign(&spec->names, region, &planner.random);
    route_map_free(planner.linker.map);
    arrfree(planner.linker.places);
}
