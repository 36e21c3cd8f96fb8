#include "world/lands/roads/route_search.h"

#include <glib.h>

#include "core/min_heap.h"
#include "core/noise.h"

#define SIDE HEIGHT_GRID_SIDE
#define STEP HEIGHT_GRID_STEP
#define MOVES 16

// Metres.
#define CLEARANCE 30.0 // from a route's points to anything else; no move can jump twice this
#define CLEARANCE_CAP 64.0
#define EDGE_ALLOWANCE 14.0 // by which a route may come nearer to a reserve or the margin
#define PORT_REACH 60.0     // from a port to its point of the grid
#define RIVER_BAND 23.0     // to each side of a river's line, so that no move can jump it
#define LOW_GROUND 2.2      // above the water: beaches and banks are left alone
#define SHORE_POINTS 3      // from the sea, within which it is in view

#define CLIFF_GRADE 0.3
#define STEEP_COST 18.0   // of a metre at twice the easy grade
#define LOW_COST 2.5      // of a metre on low ground
#define CROWDED_COST 1.5  // of a metre just clear of another road
#define INLAND_FACTOR 3.0 // on the cost of a shore road where it leaves the shore
#define WATER_DISTANCE 6  // metres that one of water counts as, in the distance to a road

// The cosines of turns.
#define SHARPEST_TURN (-0.5)
#define SHARPEST_GENTLE 0.3

// A search runs on so far beyond its first goal, in case another is cheaper to choose.
static const struct {
    double factor, extra;
} PATIENCE = {1.25, 250};

typedef struct {
    int offset, passes[2]; // to the point that it reaches, and to those that it goes between
    Vec2 direction;
    double length; // metres
} GridMove;

// How a search reached a point.
typedef struct {
    double cost;
    int move;  // or -1 if it came straight from a port
    int start; // that port
    int goal;  // the first that it leads to, or -1
} RouteVisit;

struct RouteMap {
    const RouteCosts *costs;
    Vec2 corner;
    GridMove moves[MOVES];
    RouteCell cells[HEIGHT_GRID_POINTS];
    RouteVisit visits[HEIGHT_GRID_POINTS];
};

Vec2 route_map_position(const RouteMap *map, int point)
{
    int column = point % SIDE, row = point / SIDE;
    return vec2_add_scaled(map->corner, (Vec2){column, row}, STEP);
}

static int nearest_line(double offset)
{
    return (int)clamp(offset / STEP + 0.5, 0, SIDE - 1);
}

static int point_near(const RouteMap *map, Vec2 position)
{
    return nearest_line(position.z - map->corner.z) * SIDE +
           nearest_line(position.x - map->corner.x);
}

const RouteCell *route_map_cell(const RouteMap *map, int point)
{
    return &map->cells[point];
}

const RouteCell *route_map_cell_near(const RouteMap *map, Vec2 position)
{
    return &map->cells[point_near(map, position)];
}

double route_map_height(const RouteMap *map, Vec2 position)
{
    Vec2 point = vec2_scale(vec2_sub(position, map->corner), 1 / STEP);
    int x = (int)clamp(point.x, 0, SIDE - 2), z = (int)clamp(point.z, 0, SIDE - 2);
    const RouteCell *north = &map->cells[z * SIDE + x], *south = north + SIDE;
    return lerp(lerp(north[0].height, north[1].height, point.x - x),
                lerp(south[0].height, south[1].height, point.x - x), point.z - z);
}

double route_map_sweep(const RouteMap *map)
{
    return map->costs->sweep;
}

bool route_map_is_free(const RouteMap *map, Vec2 position)
{
    const RouteCell *cell = route_map_cell_near(map, position);
    return !cell->is_wet && cell->clearance >= CLEARANCE;
}

// ---- The map

// Counts `point` through the grid's points in a box.
#define each_point(point, map, box)                                                                \
    for (int first = point_near(map, (box).min), last = point_near(map, (box).max), point = first; \
         point <= last; point += point % SIDE == last % SIDE ? SIDE - (last - first) % SIDE : 1)

static double distance_to(const RouteMap *map, int point, Vec2 from, Vec2 to)
{
    Vec2 position = route_map_position(map, point);
    return vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, position)), position);
}

static void limit_clearance(RouteCell *cell, double clearance)
{
    if (clearance < cell->clearance)
        cell->clearance = (float)clearance;
}

void route_map_block(RouteMap *map, Vec2 from, Vec2 to)
{
    Aabb box = aabb_grow(aabb_spanning(from, to), CLEARANCE_CAP - STEP / 2);
    each_point(point, map, box)
        limit_clearance(&map->cells[point], distance_to(map, point, from, to));
}

void route_map_block_roads(RouteMap *map, const RoadGraph *graph)
{
    graph_each_edge (edge, graph)
        route_map_block(map, graph_edge_point(graph, edge, 0), graph_edge_point(graph, edge, 1));
}

void route_map_block_circle(RouteMap *map, Vec2 centre, double radius)
{
    Aabb box = aabb_around(centre, radius + CLEARANCE_CAP);
    each_point(point, map, box) limit_clearance(
        &map->cells[point], fmax(distance_to(map, point, centre, centre) - radius, 1));
}

static void block_reserve(RouteMap *map, const ConvexPolygon *outline)
{
    Aabb box = aabb_grow(points_bounds(outline->corners, outline->count), CLEARANCE_CAP);
    each_point(point, map, box)
        limit_clearance(&map->cells[point], polygon_distance(outline->corners, outline->count,
                                                             route_map_position(map, point)));
}

static void mark_rivers(RouteMap *map, const LandRegion *region)
{
    River *rivers = waterways_rivers(region->waterways);
    list_each (river, rivers) {
        for (ptrdiff_t i = 1; i < arrlen(river->points); i++) {
            Vec2 from = river->points[i - 1].position, to = river->points[i].position;
            Aabb box = aabb_grow(aabb_spanning(from, to), RIVER_BAND);
            each_point(point, map, box) map->cells[point].is_wet |=
                distance_to(map, point, from, to) < RIVER_BAND;
        }
        arrfree(river->points);
    }
    arrfree(rivers);
}

static void sample_ground(RouteMap *map, const LandRegion *region)
{
    Aabb inside = aabb_grow(region->bounds, -REGION_MARGIN - CLEARANCE + EDGE_ALLOWANCE);
    Random random = land_region_random(region, STREAM_ROUTES);
    uint32_t noise = (uint32_t)random_next(&random);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        Vec2 position = route_map_position(map, point);
        TerrainPoint ground =
            waterways_apply(region->waterways, position, region->grid->heights[point]);
        double wander = clamp(0.5 + noise_at(noise, position, map->costs->wander_size), 0, 1);
        map->cells[point] = (RouteCell){
            .height = (float)fmax(ground.height, ground.water + LOW_GROUND),
            .cost = (float)(1 + map->costs->wander * wander * wander +
                            (ground.height < ground.water + LOW_GROUND ? LOW_COST : 0) +
                            (region->grid->is_loose[point] ? map->costs->loose : 0)),
            .clearance = aabb_distance(inside, position) > 0 ? 0 : CLEARANCE_CAP,
            .is_wet = terrain_is_wet(ground),
        };
    }
}

// For a point that is clear of the margin, and so has neighbours.
static void judge_surroundings(RouteMap *map, int point)
{
    RouteCell *cell = &map->cells[point];
    Vec2 rise = {cell[1].height - cell[-1].height, cell[SIDE].height - cell[-SIDE].height};
    cell->slope = (float)(vec2_length(rise) / (2 * STEP));
    cell->cost += (float)(cell->is_wet ? map->costs->water : map->costs->side_slope * cell->slope);
    for (const GridMove *move = map->moves; move < map->moves + MOVES && !cell->is_wet; move++) {
        if (move->passes[0] != move->offset)
            continue;
        const RouteCell *other =
            &cell[move->offset * (move->length > STEP ? SHORE_POINTS - 1 : SHORE_POINTS)];
        cell->is_shore |= other->is_wet && other->height <= (float)(SEA_LEVEL + LOW_GROUND);
    }
}

static void set_moves(GridMove moves[MOVES])
{
    static const Vec2i QUADRANT[] = {{1, 0}, {2, 1}, {1, 1}, {1, 2}};
    for (int i = 0; i < MOVES; i++) {
        Vec2i step = QUADRANT[i % 4];
        for (int turn = 0; turn < i / 4; turn++)
            step = (Vec2i){-step.z, step.x};
        Vec2 span = {step.x * STEP, step.z * STEP};
        int offset = step.z * SIDE + step.x, half = step.z / 2 * SIDE + step.x / 2;
        moves[i] = (GridMove){
            offset, {offset - half, half ? half : offset}, vec2_unit(span), vec2_length(span)};
    }
}

RouteMap *route_map_new(const RouteCosts *costs, const LandRegion *region)
{
    RouteMap *map = g_new(RouteMap, 1);
    map->costs = costs;
    map->corner = region->bounds.min;
    set_moves(map->moves);
    sample_ground(map, region);
    mark_rivers(map, region);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        if (map->cells[point].clearance > 0)
            judge_surroundings(map, point);
    for (int point = 0; point < HEIGHT_GRID_POINTS && region->motorway.exists; point++)
        limit_clearance(&map->cells[point],
                        fmax(motorway_clearance(&region->motorway, route_map_position(map, point)) +
                                 EDGE_ALLOWANCE,
                             1));
    list_each (reserve, region->reserves)
        block_reserve(map, &reserve->outline);
    return map;
}

RouteMap *route_map_copy(const RouteMap *map)
{
    return g_memdup2(map, sizeof *map);
}

void route_map_free(RouteMap *map)
{
    g_free(map);
}

// A chamfer distance: one sweep from the north-west, and one from the south-east.
float *route_map_road_distances(const RouteMap *map, const RoadGraph *graph)
{
    float *distances = g_new(float, HEIGHT_GRID_POINTS);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        distances[point] = INFINITY;
    list_each (node, graph->nodes)
        if (arrlen(node->edges) > 0)
            distances[point_near(map, node->position)] = 0;
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int i = 0; i < HEIGHT_GRID_POINTS; i++) {
            int point = sign > 0 ? i : HEIGHT_GRID_POINTS - 1 - i;
            const RouteCell *cell = &map->cells[point];
            if (cell->clearance <= 0)
                continue;
            float *here = &distances[point],
                  step = (float)STEP * (cell->is_wet ? WATER_DISTANCE : 1);
            float straight = MIN(here[-sign], here[-sign * SIDE]) + step;
            float diagonal =
                MIN(here[-sign * SIDE - 1], here[-sign * SIDE + 1]) + step * (float)M_SQRT2;
            *here = MIN(*here, MIN(straight, diagonal));
        }
    }
    return distances;
}

// ---- The search

// For each metre.
static double grade_cost(const RouteCosts *costs, double grade)
{
    double share = grade / costs->easy_grade, excess = share > 1 ? share - 1 : 0;
    double cliff = MAX(grade - CLIFF_GRADE, 0) / (1 - CLIFF_GRADE);
    // It grows no faster than the climb in the end, or the turn of a hairpin could never be
    // afforded.
    return costs->climb * share * MIN(share, 1) + STEEP_COST * excess * MIN(excess, 1) +
           costs->cliff * cliff * cliff;
}

// INFINITY if it is too sharp.
static double turn_cost(const RouteCosts *costs, Vec2 before, Vec2 after, bool is_gentle)
{
    double cosine = vec2_dot(before, after);
    return cosine < (is_gentle ? SHARPEST_GENTLE : SHARPEST_TURN) ? INFINITY
                                                                  : costs->bend * (1 - cosine);
}

// `before` is the move that led to it, or NULL.
static double move_cost(const RouteMap *map, const RouteCell *from, const GridMove *before,
                        const GridMove *move, const RouteRule *rule)
{
    const RouteCell *to = from + move->offset, *left = from + move->passes[0],
                    *right = from + move->passes[1];
    if (to->clearance < CLEARANCE || left->clearance < CLEARANCE || right->clearance < CLEARANCE)
        return INFINITY;
    if (rule->stays_dry && (to->is_wet || left->is_wet || right->is_wet))
        return INFINITY;
    double cost = ((double)from->cost + to->cost) / 2;
    if (left != to)
        cost = (cost + ((double)left->cost + right->cost) / 2) / 2;
    cost += CROWDED_COST * (CLEARANCE_CAP - to->clearance) / (CLEARANCE_CAP - CLEARANCE);
    if (rule->follows_shore && !to->is_shore)
        cost *= INLAND_FACTOR;
    double grade = fabs((double)to->height - from->height) / move->length;
    if (before) {
        // Smoothing will cut the corner, so a small zigzag gains nothing.
        Vec2 chord = vec2_add_scaled(vec2_scale(before->direction, before->length), move->direction,
                                     move->length);
        grade = MAX(grade,
                    fabs((double)to->height - from[-before->offset].height) / vec2_length(chord));
    }
    return move->length * (cost + grade_cost(map->costs, grade));
}

// -1 if the way out of it is blocked.
static int port_point(const RouteMap *map, const Port *port)
{
    int point = point_near(map, vec2_add_scaled(port->position, port->direction, PORT_REACH));
    return map->cells[point].clearance >= CLEARANCE ? point : -1;
}

// Of the road between a port and its point.
static double lead_cost(const RouteMap *map, const Port *port, int point)
{
    const RouteCell *cell = &map->cells[point];
    double rise = (double)cell->height - route_map_cell_near(map, port->position)->height;
    return PORT_REACH * (cell->cost + grade_cost(map->costs, fabs(rise) / PORT_REACH));
}

static Vec2 *trace_route(const RouteMap *map, const Port *const ends[2], int point)
{
    Vec2 *points = NULL;
    for (; map->visits[point].move >= 0; point -= map->moves[map->visits[point].move].offset)
        arrins(points, 0, route_map_position(map, point));
    arrins(points, 0, route_map_position(map, point));
    arrins(points, 0, vec2_add_scaled(ends[0]->position, ends[0]->direction, PORT_LEAD));
    arrins(points, 0, ends[0]->position);
    arrput(points, vec2_add_scaled(ends[1]->position, ends[1]->direction, PORT_LEAD));
    arrput(points, ends[1]->position);
    return points;
}

typedef struct {
    RouteMap *map;
    const Port *starts, *goals; // lists
    RouteRule rule;
    HeapEntry *heap;
    int *next_goals; // a list that chains the goals of each point

    double limit, least; // the cost at which to stop; that of the best route so far
    RoughRoute best;
    int last_point; // of that, or -1
} RouteSearch;

static void begin_search(RouteSearch *search)
{
    RouteMap *map = search->map;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        map->visits[point] = (RouteVisit){INFINITY, .goal = -1};
    for (int goal = 0; goal < arrlen(search->goals); goal++) {
        int point = port_point(map, &search->goals[goal]);
        arrput(search->next_goals, point < 0 ? -1 : map->visits[point].goal);
        if (point >= 0)
            map->visits[point].goal = goal;
    }
    for (int start = 0; start < arrlen(search->starts); start++) {
        const Port *port = &search->starts[start];
        int point = port_point(map, port);
        if (point < 0)
            continue;
        double cost = port->cost + lead_cost(map, port, point);
        if (cost < map->visits[point].cost) {
            map->visits[point] = (RouteVisit){cost, -1, start, map->visits[point].goal};
            heap_push(&search->heap, (HeapEntry){cost, point});
        }
    }
}

static void try_goals(RouteSearch *search, int point, Vec2 heading)
{
    const RouteMap *map = search->map;
    const RouteVisit *here = &map->visits[point];
    for (int goal = here->goal; goal >= 0; goal = search->next_goals[goal]) {
        const Port *port = &search->goals[goal];
        double cost = here->cost + lead_cost(map, port, point) +
                      turn_cost(map->costs, heading, vec2_scale(port->direction, -1), true);
        if (cost > search->rule.max_cost || cost + port->cost >= search->least)
            continue;
        search->least = cost + port->cost;
        search->limit = fmin(search->limit, PATIENCE.factor * cost + PATIENCE.extra);
        search->best = (RoughRoute){{&search->starts[here->start], port}};
        search->last_point = point;
    }
}

static void try_moves(RouteSearch *search, int point, Vec2 heading)
{
    RouteMap *map = search->map;
    const RouteVisit *here = &map->visits[point];
    const GridMove *before = here->move < 0 ? NULL : &map->moves[here->move];
    for (int i = 0; i < MOVES; i++) {
        const GridMove *move = &map->moves[i];
        RouteVisit *next = &map->visits[point + move->offset];
        double cost = here->cost + turn_cost(map->costs, heading, move->direction,
                                             !before || search->rule.is_gentle);
        if (cost + move->length >= next->cost)
            continue;
        cost += move_cost(map, &map->cells[point], before, move, &search->rule);
        if (cost < next->cost) {
            *next = (RouteVisit){cost, i, here->start, next->goal};
            heap_push(&search->heap, (HeapEntry){cost, point + move->offset});
        }
    }
}

// Dijkstra's search. A point keeps only its cheapest heading, which is close enough and sixteen
// times quicker.
RoughRoute route_map_search(RouteMap *map, const Port *starts, const Port *goals, RouteRule rule)
{
    RouteSearch search = {
        map, starts, goals, rule, .limit = rule.max_cost, .least = INFINITY, .last_point = -1};
    begin_search(&search);
    while (arrlen(search.heap) > 0 && search.heap[0].cost <= search.limit) {
        HeapEntry entry = heap_pop(search.heap);
        const RouteVisit *here = &map->visits[entry.item];
        const Port *start = &starts[here->start];
        Vec2 offset = vec2_sub(route_map_position(map, entry.item), start->position);
        if (entry.cost > here->cost ||
            (rule.goes_ahead && vec2_dot(offset, start->direction) < PORT_LEAD))
            continue;
        Vec2 heading = here->move < 0 ? start->direction : map->moves[here->move].direction;
        try_goals(&search, entry.item, heading);
        try_moves(&search, entry.item, heading);
    }
    if (search.last_point >= 0)
        search.best.points = trace_route(map, search.best.ends, search.last_point);
    arrfree(search.heap);
    arrfree(search.next_goals);
    return search.best;
}

float *route_map_costs(RouteMap *map, const Port *ports, double max_cost)
{
    route_map_search(map, ports, NULL, (RouteRule){max_cost, .is_gentle = true});
    float *costs = g_new(float, HEIGHT_GRID_POINTS);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        costs[point] = (float)map->visits[point].cost;
    return costs;
}
