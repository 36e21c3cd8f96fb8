#include "world/lands/roads/links.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/roads/route_smoothing.h"

// Metres.
#define FORK_SPACING 36.0 // between the places that are tried
#define JUNCTION_GAP 60.0 // from a fork to the next junction
#define DEAD_END_GAP 110.0
#define BRIDGE_GAP 34.0
#define RESERVE_GAP 5.0
#define SAME_POINT 3.0 // a fork so near to a bend is made at the bend
#define SNAP_GAP 24.0  // likewise for a straight road and a junction
#define RETRY_GAP 50.0 // round a port that led to no sound road

#define PLACE_DIRECTIONS 12
#define FORK_ANGLE 0.16 // turns, between the arms of the sharpest fork
#define TRIES 5

static const struct {
    double reach; // metres
    int aims;
    double aim_step; // turns
    double slant;    // the cosine of the sharpest angle at which it meets a road
} EXTENSION = {.reach = 130, .aims = 7, .aim_step = 0.025, .slant = 0.65};

// In metres of easy road.
#define FORK_COST 240.0 // it is better to carry on from a dead end
#define SLANT_COST 25.0
#define HILLSIDE_COST 500.0 // of a fork on a slope of 1 in 1

// ---- Ports

static bool is_in_margin(const LandRegion *region, Vec2 position)
{
    return aabb_distance(aabb_grow(region->bounds, -REGION_MARGIN), position) > 1;
}

// A gate's junction is still only a bend.
static bool is_near_gate(const LandRegion *region, Vec2 position)
{
    list_each (gate, region->gates)
        if (vec2_distance(gate->ends[gate->inner], position) < DEAD_END_GAP)
            return true;
    return false;
}

static bool is_clear_of_bridges(const Linker *linker, const GraphChain *road, int index,
                                Vec2 position)
{
    const RoadGraph *graph = &linker->region->graph;
    Vec2 along = vec2_unit(graph_edge_vector(graph, road->edges[index]));
    for (int step = -1; step <= 1; step++)
        if (route_map_cell_near(linker->map, vec2_add_scaled(position, along, step * BRIDGE_GAP))
                ->is_wet)
            return false;
    for (int i = MAX(index - 2, 0); i <= MIN(index + 2, arrlen(road->edges) - 1); i++)
        if (graph->edges[road->edges[i]].structure == STRUCTURE_BRIDGE)
            return false;
    return true;
}

static double end_gap(const RoadGraph *graph, int node)
{
    return graph_degree(graph, node) == 1 ? DEAD_END_GAP : JUNCTION_GAP;
}

static void add_fork_ports(const Linker *linker, const GraphChain *road, Port **ports)
{
    const RoadGraph *graph = &linker->region->graph;
    Vec2 slant = vec2_from_turns(FORK_ANGLE);
    double along = end_gap(graph, road->nodes[0]), passed = 0;
    double last = road->length - end_gap(graph, arrlast(road->nodes));
    for (int i = 0; i < arrlen(road->edges); i++) {
        int edge = road->edges[i];
        double length = graph_edge_length(graph, edge);
        for (; along < passed + length && along <= last; along += FORK_SPACING) {
            Vec2 position = graph_edge_point(graph, edge, (along - passed) / length);
            if ((edge >= linker->unbranched[0] && edge < linker->unbranched[1]) ||
                is_in_margin(linker->region, position) || is_near_gate(linker->region, position) ||
                motorway_clearance(&linker->region->motorway, position) < 0 ||
                !is_clear_of_bridges(linker, road, i, position))
                continue;
            Vec2 ahead = vec2_unit(graph_edge_vector(graph, edge));
            double cost =
                FORK_COST + HILLSIDE_COST * route_map_cell_near(linker->map, position)->slope;
            for (int side = -1; side <= 1; side += 2) {
                Vec2 out = vec2_scale(vec2_right(ahead), side);
                for (int lean = -1; lean <= 1; lean++) {
                    Vec2 direction =
                        lean ? vec2_add_scaled(vec2_scale(out, slant.x), ahead, lean * slant.z)
                             : out;
                    arrput(*ports,
                           ((Port){position, direction, -1, edge, cost + abs(lean) * SLANT_COST}));
                }
            }
        }
        passed += length;
    }
}

Port *links_find_ports(const Linker *linker)
{
    RoadGraph *graph = &linker->region->graph;
    Port *ports = NULL;
    list_each (place, linker->places)
        for (int i = 0; i < PLACE_DIRECTIONS && graph_degree(graph, *place) == 0; i++)
            arrput(ports, ((Port){graph->nodes[*place].position,
                                  vec2_from_turns((double)i / PLACE_DIRECTIONS), *place, -1}));
    for (int node = 0; node < arrlen(graph->nodes); node++) {
        if (graph_degree(graph, node) != 1 ||
            is_in_margin(linker->region, graph->nodes[node].position))
            continue;
        Vec2 back = graph_direction_from(graph, graph->nodes[node].edges[0], node);
        arrput(ports, ((Port){graph->nodes[node].position, vec2_scale(back, -1), node, -1}));
    }
    GraphChain *roads = graph_roads(graph);
    list_each (road, roads)
        if (!graph->edges[road->edges[0]].profile.roundabout)
            add_fork_ports(linker, road, &ports);
    graph_chains_free(roads);
    return ports;
}

int port_node(const RoadGraph *graph, const Port *port)
{
    return port->node >= 0 ? port->node : graph->edges[port->edge].from;
}

// ---- Roads

// The node at a point of an edge, which is split unless one of its ends is near.
static int node_on_edge(RoadGraph *graph, int edge, Vec2 position)
{
    int ends[] = {graph->edges[edge].from, graph->edges[edge].to};
    for (int i = 0; i < 2; i++)
        if (vec2_distance(graph->nodes[ends[i]].position, position) <
            (graph_degree(graph, ends[i]) == 2 ? SAME_POINT : SNAP_GAP))
            return ends[i];
    return graph_split_edge(graph, edge, position);
}

static int open_port(RoadGraph *graph, const Port *port)
{
    return port->node >= 0 ? port->node : node_on_edge(graph, port->edge, port->position);
}

static void add_piece(Linker *linker, int from, int to)
{
    RoadGraph *graph = &linker->region->graph;
    graph_add_edge(graph, (GraphEdge){from, to, linker->profile});
    route_map_block(linker->map, graph->nodes[from].position, graph->nodes[to].position);
}

int links_add_line(Linker *linker, int from, int to, const Vec2 *points)
{
    RoadGraph *graph = &linker->region->graph;
    int first_edge = (int)arrlen(graph->edges);
    for (ptrdiff_t i = 1; i < arrlen(points); i++) {
        int next = i + 1 < arrlen(points) ? graph_add_node(graph, points[i]) : to;
        add_piece(linker, from, next);
        from = next;
    }
    return first_edge;
}

static int add_road(Linker *linker, const Port *const ends[2], const Vec2 *points)
{
    int from = open_port(&linker->region->graph, ends[0]);
    return links_add_line(linker, from, open_port(&linker->region->graph, ends[1]), points);
}

// Removes the ports that are like one which failed, unless no other would be left.
static bool drop_ports_like(Port *ports, Port failed)
{
    ptrdiff_t kept = 0;
    list_each (port, ports)
        if (vec2_distance(port->position, failed.position) > RETRY_GAP ||
            vec2_dot(port->direction, failed.direction) < GRAPH_PARALLEL)
            ports[kept++] = *port;
    if (kept > 0)
        arrsetlen(ports, (size_t)kept);
    return kept > 0;
}

int links_add(Linker *linker, Port **starts, Port **goals, RouteRule rule)
{
    int first_edge = -1;
    for (int try = 0; try < TRIES && first_edge < 0 && arrlen(*goals) > 0; try++) {
        RoughRoute route = route_map_search(linker->map, *starts, *goals, rule);
        if (!route.points)
            break;
        Vec2 *points = route_smooth(linker->map, linker->region, route.points);
        if (points)
            first_edge = add_road(linker, route.ends, points);
        else if (!rule.is_gentle)
            rule.is_gentle = true;
        else if (try % 2 == 0 || !drop_ports_like(*starts, *route.ends[0]))
            drop_ports_like(*goals, *route.ends[1]);
        arrfree(points);
        arrfree(route.points);
    }
    return first_edge;
}

static bool meets_motorway(const LandRegion *region, Vec2 from, Vec2 to)
{
    double steps = ceil(vec2_distance(from, to) / MOTORWAY_STEP) + 1;
    for (int step = 1; step < steps; step++)
        if (motorway_clearance(&region->motorway, vec2_lerp(from, to, step / steps)) <= 0)
            return true;
    return false;
}

bool links_is_way_clear(const Linker *linker, Vec2 from, Vec2 to)
{
    list_each (reserve, linker->region->reserves) {
        Interval inside = convex_clip_segment(&reserve->outline, from, to, RESERVE_GAP);
        if (inside.enter <= inside.leave)
            return false;
    }
    return !terrain_is_wet(land_region_terrain(linker->region, vec2_lerp(from, to, 0.5))) &&
           !meets_motorway(linker->region, from, to) && !is_in_margin(linker->region, to);
}

// The first edge that a line from a dead end crosses, or -1. `share` is how far along the line.
static int first_crossed(const RoadGraph *graph, int node, Vec2 to, double *share)
{
    int first = -1;
    *share = INFINITY;
    graph_each_edge (edge, graph) {
        double along;
        if (edge != graph->nodes[node].edges[0] &&
            segments_cross(graph->nodes[node].position, to, graph_edge_point(graph, edge, 0),
                           graph_edge_point(graph, edge, 1), &along) &&
            along < *share) {
            *share = along;
            first = edge;
        }
    }
    return first;
}

bool links_extend(Linker *linker, int node)
{
    RoadGraph *graph = &linker->region->graph;
    Vec2 from = graph->nodes[node].position;
    Vec2 onwards = vec2_scale(graph_direction_from(graph, graph->nodes[node].edges[0], node), -1);
    for (int try = 0; try < EXTENSION.aims; try++) {
        int step = try % 2 ? (try + 1) / 2 : -try / 2;
        Vec2 way = vec2_turned(onwards, step * EXTENSION.aim_step),
             to = vec2_add_scaled(from, way, EXTENSION.reach);
        double share;
        int edge = first_crossed(graph, node, to, &share);
        if (edge < 0 || graph->edges[edge].structure == STRUCTURE_BRIDGE ||
            fabs(vec2_dot(way, vec2_unit(graph_edge_vector(graph, edge)))) > EXTENSION.slant)
            continue;
        to = vec2_lerp(from, to, share);
        if (!links_is_way_clear(linker, from, to))
            continue;
        add_piece(linker, node, node_on_edge(graph, edge, to));
        return true;
    }
    return false;
}

static bool can_be_joined(const Linker *linker, int node)
{
    const RoadGraph *graph = &linker->region->graph;
    bool is_used = graph_degree(graph, node) > 0;
    list_each (place, linker->places)
        is_used |= *place == node;
    list_each (edge, graph->nodes[node].edges)
        is_used &= graph->edges[*edge].structure != STRUCTURE_BRIDGE;
    return is_used && !is_in_margin(linker->region, graph->nodes[node].position);
}

// No road can cross the shortest gap between two parts, or there would be a shorter.
void links_add_straight(Linker *linker, const int *parts, int node)
{
    RoadGraph *graph = &linker->region->graph;
    Port best[2] = {0};
    double least = INFINITY;
    for (int from = 0; from < arrlen(parts); from++) {
        if (parts[from] != parts[node] || !can_be_joined(linker, from))
            continue;
        Vec2 position = graph->nodes[from].position;
        for (int other = 0; other < arrlen(parts); other++) {
            if (parts[other] == parts[node] || !can_be_joined(linker, other))
                continue;
            for (int i = -1; i < graph_degree(graph, other); i++) {
                Port port = {graph->nodes[other].position, .node = other};
                if (i >= 0) {
                    int edge = graph->nodes[other].edges[i],
                        next = graph_other_node(graph, edge, other);
                    if (!can_be_joined(linker, next))
                        continue;
                    Vec2 far = graph->nodes[next].position;
                    port = (Port){vec2_lerp(port.position, far,
                                            segment_nearest(port.position, far, position)),
                                  .node = -1, .edge = edge};
                }
                if (vec2_distance(port.position, position) < least &&
                    !meets_motorway(linker->region, position, port.position)) {
                    least = vec2_distance(port.position, position);
                    best[0] = (Port){position, .node = from};
                    best[1] = port;
                }
            }
        }
    }
    if (least < INFINITY)
        add_piece(linker, best[0].node, open_port(graph, &best[1]));
}
