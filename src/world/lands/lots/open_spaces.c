#include "world/lands/lots/open_spaces.h"

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/lots/districts.h"
#include "world/model/road_surface.h"

// Lengths are in metres.
static const struct {
    double plaza;       // the radius of the paving round a fountain
    double benches;     // from the fountain
    double trees;       // likewise, on a square
    double bed, market; // their radii
    double path;        // half its width
    double apart;       // the cosine of the least angle between two paths
    double lamps;       // between those along a path
    int samples;        // each way across a block, in the search for its most open place
} PARKS = {.plaza = 11,
           .benches = 8.2,
           .trees = 14,
           .bed = 2.3,
           .market = 24,
           .path = 1.6,
           .apart = 0.6,
           .lamps = 24,
           .samples = 6};

// Metres.
static const struct {
    double step;  // between benches; palms stand between them
    double sea;   // the furthest that it may be
    double aside; // from the pavement to a bench
    double level; // the most by which its ground differs from the road
} PROMENADE = {.step = 26, .sea = 115, .aside = 1.5, .level = 1};

// Metres.
static const struct {
    double before, aside; // from a town's entrance, and from the edge of the road
    double retry;         // further out
    int tries;
} SIGNS = {.before = 24, .aside = 4.2, .retry = 9, .tries = 3};

static const struct {
    int robots;                    // in a hundred sides of an open space
    double robot_back, bunny_back; // metres behind its pavement
    int strollers;                 // in a hundred sides of a built block have a bunny
    double pavement;               // metres: the narrowest for that
    double wall;                   // metres from it to the back of the pavement
} CREATURES = {.robots = 18,
               .robot_back = 4,
               .bunny_back = 2.5,
               .strollers = 22,
               .pavement = 2.5,
               .wall = 1.1};

#define CONTAINER_STEP 7.2   // metres
#define NOTHING_FURTHER 40.0 // metres: any more room than this is as good

typedef struct {
    Vec2 centre;
    double radius; // metres
} Clearing;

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
        arrput(planner->plan->tree_rows, ((TreeRow){ring.corners[i], ring.corners[i + 1], radius,
                                                    planner->spec->trees.zones[zone][0]}));
}

static void add_bed(LotPlanner *planner, Vec2 centre, Vec2 grain)
{
    ConvexPolygon bed = convex_octagon(centre, PARKS.bed);
    planner_add_zone(planner, ZONE_FLOWERS, bed.corners, bed.count, grain);
}

static void lay_out_square(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Clearing clearing = find_clearing(planner, block);
    add_fountain(planner, clearing, grain);
    add_tree_ring(planner, clearing.centre, PARKS.trees, ZONE_SQUARE);
    Random random = planner_random(planner, STREAM_GARDEN, clearing.centre);
    if (clearing.radius > PARKS.benches &&
        (block->kind == LOT_CHURCH || random_chance(&random, 50))) {
        ConvexPolygon market = convex_octagon(clearing.centre, fmin(clearing.radius, PARKS.market));
        planner_add_zone(planner, ZONE_MARKET, market.corners, market.count, grain);
        return;
    }
    for (int i = 0; i < 4 && clearing.radius > PARKS.plaza + PARKS.bed; i++)
        add_bed(planner,
                vec2_add_scaled(clearing.centre, vec2_turned(vec2_unit(grain), i / 4.0),
                                PARKS.plaza - PARKS.bed / 2),
                grain);
}

// A flower bed between two benches, and a tree behind each.
static void lay_out_court(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Clearing clearing = find_clearing(planner, block);
    if (clearing.radius < 2 * PARKS.bed)
        return;
    add_bed(planner, clearing.centre, grain);
    Vec2 along = vec2_unit(grain);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 tree = vec2_add_scaled(clearing.centre, along, side * 3 * PARKS.bed);
        planner_add_prop(planner, SOLID_BENCH,
                         vec2_add_scaled(clearing.centre, along, side * 1.7 * PARKS.bed),
                         vec2_scale(along, -side));
        arrput(planner->plan->tree_rows,
               ((TreeRow){tree, tree, 1, planner->spec->trees.zones[ZONE_CENTRE][side + 1]}));
    }
}

// The first that fits keeps the place.
static void lay_out_island(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    static const SolidKind CENTREPIECES[] = {SOLID_FOUNTAIN, SOLID_ROBOT, SOLID_BUNNY};
    Random random = planner_random(planner, STREAM_GARDEN, block->middle);
    for (int i = random_int(&random, 0, 1); i < (int)G_N_ELEMENTS(CENTREPIECES); i++)
        planner_add_prop(planner, CENTREPIECES[i], block->middle, grain);
}

static void lay_out_yard(LotPlanner *planner, const LotBlock *block, Vec2 grain)
{
    Clearing clearing = find_clearing(planner, block);
    Vec2 along = vec2_unit(grain);
    CellRange places = {{-2, -1}, {2, 1}};
    cells_each (at, places) {
        Vec2 offset = vec2_add_scaled(vec2_scale(along, at.x), vec2_right(along), at.z);
        if (vec2_length(offset) * CONTAINER_STEP < clearing.radius)
            planner_add_prop(planner, SOLID_CONTAINER,
                             vec2_add_scaled(clearing.centre, offset, CONTAINER_STEP),
                             vec2_right(along));
    }
}

// It faces a street, from so many metres behind the pavement.
static void add_by_street(LotPlanner *planner, SolidKind kind, BlockSide side, double share,
                          double back)
{
    const Vec2 *points = side.road->points;
    double along = share * polyline_length(points), way = side.reversed ? -1 : 1;
    Vec2 middle = polyline_point(points, along);
    Vec2 in = vec2_right(vec2_unit(vec2_sub(polyline_point(points, along + way), middle)));
    planner_add_prop(
        planner, kind,
        vec2_add_scaled(middle, in, occupancy_road_reach(side.road, side.reversed) + back),
        vec2_scale(in, -1));
}

// Round the edge of an open space, where drivers see them.
static void add_onlookers(LotPlanner *planner, const LotBlock *block)
{
    Random random = planner_random(planner, STREAM_MEADOW, block->middle);
    list_each (side, block->streets->sides) {
        if (side == block->streets->sides || random_chance(&random, CREATURES.robots))
            add_by_street(planner, SOLID_ROBOT, *side, 0.5, CREATURES.robot_back);
        else
            add_by_street(planner, SOLID_BUNNY, *side, random_real(&random, 0.3, 0.7),
                          CREATURES.bunny_back);
    }
}

// Courts hide what is scattered in them, so a built-up street has its bunnies on the pavement.
static void add_strollers(LotPlanner *planner, const LotBlock *block)
{
    list_each (side, block->streets->sides) {
        Random random = planner_random(planner, STREAM_MEADOW, side->road->points[side->reversed]);
        if (side->road->pavements[side->reversed] >= CREATURES.pavement &&
            random_chance(&random, CREATURES.strollers))
            add_by_street(planner, SOLID_BUNNY, *side, random_real(&random, 0.25, 0.75),
                          -CREATURES.wall);
    }
}

static void lay_out_block(LotPlanner *planner, const LotBlock *block)
{
    Vec2 grain = polygon_longest_edge(block->outline);
    planner_add_zone(planner, block->ground, block->outline, (int)arrlen(block->outline), grain);
    if (block->use == BLOCK_PARK)
        lay_out_park(planner, block, grain);
    else if (block->use == BLOCK_SQUARE)
        lay_out_square(planner, block, grain);
    else if (block->use == BLOCK_ISLAND)
        lay_out_island(planner, block, grain);
    else if (block->ground == ZONE_INDUSTRY)
        lay_out_yard(planner, block, grain);
    else if (block->ground == ZONE_CENTRE)
        lay_out_court(planner, block, grain);
    if (block->use != BLOCK_BUILT)
        add_onlookers(planner, block);
    else
        add_strollers(planner, block);
}

static void add_promenade(LotPlanner *planner, const StreetSide *side)
{
    int count = (int)(side->length / PROMENADE.step);
    for (int i = 0; i < count; i++) {
        Vec2 from = polyline_point(side->line.points, side->length * i / count);
        Vec2 to = polyline_point(side->line.points, side->length * (i + 1) / count);
        Vec2 ahead = vec2_unit(vec2_sub(to, from)), out = vec2_right(ahead);
        Vec2 seat = vec2_add_scaled(vec2_lerp(from, to, 0.5), out, side->reach + PROMENADE.aside);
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
            arrput(planner->plan->tree_rows,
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

static void add_signs(LotPlanner *planner, const BlockSide *sides)
{
    const Road *before = arrlast(sides).road;
    list_each (side, sides) {
        if (side->road->kind == ROAD_COUNTRY && road_is_urban(before))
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
