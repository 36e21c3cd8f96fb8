#include "world/lands/lots/open_spaces.h"

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/lots/districts.h"
#include "world/model/road_surface.h"

// Lengths are in metres.
static const struct {
    double plaza;   // the radius of the paving round a fountain
    double benches; // from the fountain
    double trees;   // likewise, on a square
    double path;    // half its width
    double apart;   // the cosine of the least angle between two paths
    double lamps;   // between those along a path
    double lawn;    // the least radius of one in a court
    int samples;    // each way across a block, in the search for its most open place
} PARKS = {.plaza = 11,
           .benches = 8.2,
           .trees = 14,
           .path = 1.6,
           .apart = 0.6,
           .lamps = 24,
           .lawn = 7,
           .samples = 6};

// Metres.
static const struct {
    double step;  // between benches; palms stand between them
    double sea;   // the furthest that it may be
    double width; // of the paving
    double level; // the most by which its ground differs from the road
} PROMENADE = {.step = 26, .sea = 115, .width = 4.5, .level = 1};

// Metres.
static const struct {
    double before, aside; // from a town's entrance, and from the edge of the road
    double retry;         // further out
    int tries;
} SIGNS = {.before = 24, .aside = 4.2, .retry = 9, .tries = 3};

#define NOTHING_FURTHER 40.0 // metres: any more room than this is as good

typedef struct {
    Vec2 centre;
    double radius; // metres
} Clearing;

static Vec2 longest_edge(const Vec2 *outline)
{
    Vec2 longest = {0};
    for (ptrdiff_t i = 0, count = arrlen(outline); i < count; i++) {
        Vec2 edge = vec2_sub(outline[(i + 1) % count], outline[i]);
        if (vec2_dot(edge, edge) > vec2_dot(longest, longest))
            longest = edge;
    }
    return longest;
}

// Metres to the nearest road or building, if that is more than `least`.
static double room_at(const LotPlanner *planner, const LotBlock *block, Vec2 point, double least)
{
    double room = fmin(-polygon_distance(block->outline, (int)arrlen(block->outline), point),
                       NOTHING_FURTHER);
    if (room <= least)
        return room;
    const Occupant *const *near = occupancy_find(planner->occupancy, aabb_around(point, room));
    list_each (other, near)
        if (room > least && aabb_distance((*other)->box, point) < room)
            room = fmin(
                room, polygon_distance((*other)->outline.corners, (*other)->outline.count, point));
    return room;
}

static Clearing find_clearing(const LotPlanner *planner, const LotBlock *block)
{
    Clearing best = {block->middle, room_at(planner, block, block->middle, 0)};
    Vec2 step = vec2_scale(aabb_size(block->box), 1.0 / PARKS.samples);
    CellRange samples = {{1, 1}, {PARKS.samples - 1, PARKS.samples - 1}};
    cells_each (at, samples) {
        Vec2 point = vec2_add(block->box.min, (Vec2){at.x * step.x, at.z * step.z});
        double room = room_at(planner, block, point, best.radius);
        if (room > best.radius)
            best = (Clearing){point, room};
    }
    return best;
}

static void add_fountain(LotPlanner *planner, Clearing clearing, Vec2 grain)
{
    planner_add_prop(planner, SOLID_FOUNTAIN, clearing.centre, grain);
    for (int i = 0; i < 4 && clearing.radius > PARKS.benches + 1; i++) {
        Vec2 out = vec2_turned(vec2_unit(grain), (i + 0.5) / 4);
        planner_add_prop(planner, SOLID_BENCH, vec2_add_scaled(clearing.centre, out, PARKS.benches),
                         vec2_scale(out, -1));
    }
}

static void add_path(LotPlanner *planner, Vec2 from, Vec2 to)
{
    Vec2 ahead = vec2_unit(vec2_sub(to, from)), right = vec2_right(ahead);
    ConvexPolygon path = convex_beside(from, to, -PARKS.path, PARKS.path);
    planner_add_zone(planner, ZONE_PATH, path.corners, path.count, ahead);
    for (int i = 1; (i + 0.5) * PARKS.lamps < vec2_distance(from, to); i++) {
        Vec2 beside = vec2_add_scaled(from, ahead, i * PARKS.lamps);
        planner_add_prop(planner, SOLID_LAMP, vec2_add_scaled(beside, right, -PARKS.path - 0.4),
                         right);
        planner_add_prop(planner, SOLID_BENCH, vec2_add_scaled(beside, right, PARKS.path + 0.8),
                         vec2_scale(right, -1));
    }
}

static bool stays_inside(const Vec2 *outline, Vec2 from, Vec2 to)
{
    double share;
    for (ptrdiff_t i = 0, count = arrlen(outline); i < count; i++)
        if (segments_cross(from, to, outline[i], outline[(i + 1) % count], &share) && share < 0.95)
            return false;
    return true;
}

// Paths run from a fountain to the corners, unless it has a road for a path.
static void lay_out_park(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Clearing clearing = find_clearing(planner, block);
    if (clearing.radius < PARKS.plaza)
        return;
    ConvexPolygon plaza = convex_octagon(clearing.centre, PARKS.plaza);
    planner_add_zone(planner, ZONE_PATH, plaza.corners, plaza.count, grain);
    add_fountain(planner, clearing, grain);
    Vec2 *ways = NULL;
    list_each (corner, block->outline) {
        Vec2 way = vec2_unit(vec2_sub(*corner, clearing.centre));
        bool wanted = stays_inside(block->outline, clearing.centre, *corner);
        list_each (other, ways)
            wanted =
                wanted && vec2_dot(*other, way) < (block->has_path ? -PARKS.apart : PARKS.apart);
        if (wanted) {
            arrput(ways, way);
            add_path(planner, clearing.centre, *corner);
        }
    }
    arrfree(ways);
}

static void add_tree_ring(LotPlanner *planner, Vec2 centre, double radius, Zone zone)
{
    ConvexPolygon ring = convex_octagon(centre, radius);
    for (int i = 0; i < ring.count; i += 2)
        arrput(planner->lots->tree_rows, ((TreeRow){ring.corners[i], ring.corners[i + 1], radius,
                                                    planner->spec->trees.zones[zone][0]}));
}

static void lay_out_square(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Clearing clearing = find_clearing(planner, block);
    add_fountain(planner, clearing, grain);
    add_tree_ring(planner, clearing.centre, PARKS.trees, ZONE_SQUARE);
    Vec2 out = vec2_unit(grain);
    planner_add_prop(planner, SOLID_ROBOT, vec2_add_scaled(clearing.centre, out, PARKS.trees + 5),
                     out);
}

static void lay_out_island(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Random random = planner_random(planner, STREAM_GARDEN, block->middle);
    static const SolidKind CENTREPIECES[] = {SOLID_FOUNTAIN, SOLID_ROBOT, SOLID_BUNNY};
    // The first that fits keeps the place.
    for (int i = random_int(&random, 0, 1); i < (int)G_N_ELEMENTS(CENTREPIECES); i++)
        planner_add_prop(planner, CENTREPIECES[i], block->middle, grain);
}

static void lay_out_block(LotPlanner *planner, const LotBlock *block)
{
    static const Zone ZONES[] = {[BLOCK_PARK] = ZONE_PARK,
                                 [BLOCK_SQUARE] = ZONE_SQUARE,
                                 [BLOCK_CAR_PARK] = ZONE_CAR_PARK,
                                 [BLOCK_ISLAND] = ZONE_GRASS};
    Vec2 grain = longest_edge(block->outline);
    Zone zone =
        block->use == BLOCK_BUILT ? planner->spec->styles[block->kind].ground : ZONES[block->use];
    planner_add_zone(planner, zone, block->outline, (int)arrlen(block->outline), grain);
    if (block->use == BLOCK_PARK)
        lay_out_park(planner, block, grain);
    else if (block->use == BLOCK_SQUARE)
        lay_out_square(planner, block, grain);
    else if (block->use == BLOCK_ISLAND)
        lay_out_island(planner, block, grain);
}

static void add_promenade(LotPlanner *planner, const StreetSide *side)
{
    int count = (int)(side->length / PROMENADE.step);
    for (int i = 0; i < count; i++) {
        Vec2 from = polyline_point(side->line.points, side->length * i / count);
        Vec2 to = polyline_point(side->line.points, side->length * (i + 1) / count);
        Vec2 ahead = vec2_unit(vec2_sub(to, from)), out = vec2_right(ahead);
        Vec2 seat =
            vec2_add_scaled(vec2_lerp(from, to, 0.5), out, side->reach + PROMENADE.width / 2);
        if (!planner_sees_water(planner, seat, out, PROMENADE.sea) ||
            occupancy_at(planner->occupancy, seat) ||
            fabs(planner_ground(planner, seat).height - road_surface_at(&side->line, seat).height) >
                PROMENADE.level)
            continue;
        planner_add_prop(planner, SOLID_BENCH, seat, out);
        Random random = planner_random(planner, STREAM_GARDEN, seat);
        int roll = random_int(&random, 0, 9);
        if (roll < 4)
            planner_add_prop(planner, roll == 0 ? SOLID_ROBOT : SOLID_BUNNY,
                             vec2_add_scaled(vec2_add_scaled(seat, out, 1), ahead, 6),
                             vec2_scale(out, -1));
        Vec2 offset = vec2_scale(out, side->reach + 1);
        if (side->road_kind != ROAD_AVENUE)
            arrput(planner->lots->tree_rows,
                   ((TreeRow){vec2_add(vec2_lerp(from, to, 0.25), offset),
                              vec2_add(vec2_lerp(from, to, 0.75), offset), PROMENADE.step,
                              planner->spec->trees.avenue}));
    }
}

// On the right of those who arrive, and facing them.
static void add_sign(LotPlanner *planner, BlockSide leaving)
{
    const Vec2 *points = leaving.road->points;
    double length = polyline_length(points);
    for (int i = 0; i < SIGNS.tries; i++) {
        double distance = SIGNS.before + i * SIGNS.retry, way = leaving.reversed ? -1 : 1;
        double along = leaving.reversed ? length - distance : distance;
        if (distance + 1 > length)
            return;
        Vec2 middle = polyline_point(points, along);
        Vec2 out = vec2_unit(vec2_sub(polyline_point(points, along + way), middle));
        Vec2 place =
            vec2_add_scaled(middle, vec2_right(out), -road_half_width(leaving.road) - SIGNS.aside);
        // They stand too close together for more than one to fit.
        planner_add_prop(planner, SOLID_SIGN, place, out);
    }
}

static bool is_town_street(const Road *road)
{
    return road->kind == ROAD_STREET || road->kind == ROAD_AVENUE;
}

static void add_signs(LotPlanner *planner, const BlockSide *sides)
{
    const Road *before = arrlast(sides).road;
    list_each (side, sides) {
        if (side->road->kind == ROAD_COUNTRY && is_town_street(before))
            add_sign(planner, *side);
        before = side->road;
    }
}

void open_spaces_plan(LotPlanner *planner, const StreetSide *sides)
{
    list_each (block, planner->blocks) {
        if (block->use == BLOCK_OPEN)
            add_signs(planner, block->streets->sides);
        else
            lay_out_block(planner, block);
    }
    list_each (side, sides)
        if (side->block->use == BLOCK_OPEN &&
            (side->road_kind == ROAD_STREET || side->road_kind == ROAD_AVENUE))
            add_promenade(planner, side);
}
