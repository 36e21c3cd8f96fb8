#include "city/litter_pieces.h"

#include "core/geometry/cell_range.h"
#include "core/list.h"
#include "world/kerbside/bus_stops.h"
#include "world/kerbside/parking_spots.h"
#include "world/kerbside/roadside.h"
#include "world/model/stream.h"
#include "world/terrain.h"

// Metres.
#define CLEARANCE 0.1
#define CLEAR_CORNER 10.0 // where people would cross
#define BY_KERB 0.9
#define BY_WALL 4.3
#define CONE_SPACING 2.2
#define PIN_SPACING 0.9
#define FROM_CENTRE 8.5 // of a square
#define STALL_SPACING 4.2
#define MARKET_ROW 17.5 // from the middle of a square
#define BALE_SPACING 17.0

#define BALED_FIELDS 30 // in a hundred

const LitterSpec LITTER_SPECS[LITTER_KIND_COUNT] = {
    [LITTER_CONE] =
        {.height = 0.8, .foot_radius = 0.27, .top_radius = 0, .centre = 0.28, .bounciness = 0.62},
    [LITTER_BIN] = {.height = 1.05,
                    .foot_radius = 0.3,
                    .top_radius = 0.36,
                    .centre = 0.52,
                    .bounciness = 0.55},
    [LITTER_CRATE] = {.height = 0.76,
                      .foot_radius = 0.38,
                      .top_radius = 0.38,
                      .centre = 0.38,
                      .bounciness = 0.55},
    [LITTER_BARREL] =
        {.height = 1.0, .foot_radius = 0.34, .top_radius = 0.34, .centre = 0.5, .bounciness = 0.52},
    [LITTER_STALL] =
        {.height = 2.6, .foot_radius = 1.1, .top_radius = 0.9, .centre = 0.8, .bounciness = 0.5},
    [LITTER_BALE] = {.height = 1.25,
                     .foot_radius = 0.72,
                     .top_radius = 0.72,
                     .centre = 0.62,
                     .bounciness = 0.5},
    [LITTER_BUS_STOP] =
        {.height = 2.7, .foot_radius = 0.15, .top_radius = 0, .centre = 0.85, .bounciness = 0.55},
};

// The rows of cones beside the start. Metres, ahead of it and from its lane.
static const struct {
    double from, to, aside, from_kerb;
    double row, gap;
} START_CONES = {.from = 4, .to = 85, .aside = 16, .from_kerb = 3, .row = 17, .gap = 6};

// Chances in a hundred, for each side of a block.
static const struct {
    int bins, deliveries, repairs;
    LitterKind delivered;
} ODDS[] = {
    [DISTRICT_TOWERS] = {.bins = 80, .deliveries = 25, .repairs = 20, .delivered = LITTER_CRATE},
    [DISTRICT_SHOPS] = {.bins = 80, .deliveries = 70, .repairs = 12, .delivered = LITTER_CRATE},
    [DISTRICT_HOUSES] = {.bins = 20, .deliveries = 70, .repairs = 6, .delivered = LITTER_BIN},
    [DISTRICT_WORKS] = {.bins = 10, .deliveries = 85, .repairs = 30, .delivered = LITTER_BARREL},
    [DISTRICT_PARK] = {.bins = 70, .deliveries = 0, .repairs = 0, .delivered = LITTER_CRATE},
    [DISTRICT_SQUARE] = {.bins = 70, .deliveries = 40, .repairs = 10, .delivered = LITTER_CRATE},
    [DISTRICT_LANDMARK] = {.bins = 70, .deliveries = 0, .repairs = 10, .delivered = LITTER_CRATE},
};

// Along the pavements of a town that has no blocks.
static const struct {
    double spacing, from_kerb, least_pavement; // metres
    int bins, crates, repairs;                 // chances in a hundred, at each spacing
} ROADSIDE = {
    .spacing = 16, .from_kerb = 0.6, .least_pavement = 1.4, .bins = 10, .crates = 2, .repairs = 2};

typedef struct {
    const Parcel *parcel;
    Solid *solids; // a list of those on it
    Random random;
    LitterPiece **pieces;
    size_t first; // of this parcel's
} Placer;

static bool has_room(const Placer *placer, Vec2 position, double radius)
{
    for (size_t i = placer->first; i < arrlenu(*placer->pieces); i++) {
        const LitterPiece *other = &(*placer->pieces)[i];
        if (vec2_distance(other->now.pose.position, position) <
            radius + LITTER_SPECS[other->kind].foot_radius)
            return false;
    }
    Aabb room = aabb_around(position, radius + CLEARANCE);
    list_each (solid, placer->solids)
        if (aabb_touches(solid->box, room) &&
            (solid_is_box(solid) ||
             vec2_distance(solid_nearest(solid, position), position) < radius + CLEARANCE))
            return false;
    return true;
}

static void stand_facing(Placer *placer, LitterKind kind, Pose pose)
{
    const LitterSpec *spec = &LITTER_SPECS[kind];
    LitterPose upright = {pose, spec->centre};
    size_t number = arrlenu(*placer->pieces) - placer->first;
    if (has_room(placer, pose.position, spec->foot_radius + CLEARANCE))
        arrput(*placer->pieces, ((LitterPiece){.kind = kind,
                                               .number = number,
                                               .now = upright,
                                               .before = upright,
                                               .home = litter_home(placer->parcel),
                                               .on_kerb = true}));
}

static void stand(Placer *placer, LitterKind kind, Vec2 position)
{
    stand_facing(placer, kind, (Pose){position, random_real(&placer->random, 0, TAU)});
}

// Like skittles, with the first at the pose and the rest beyond it.
static void stand_pins(Placer *placer, Pose pose, int rows)
{
    for (int row = 0; row < rows; row++)
        for (int pin = 0; pin <= row; pin++)
            stand(placer, LITTER_CONE,
                  pose_point(pose, row * PIN_SPACING, (pin - row / 2.0) * PIN_SPACING));
}

// A straight run of kerb. The pose is at its middle, and has the block on its right.
typedef struct {
    Pose pose;
    double reach; // metres either way
} Kerb;

static Kerb kerb_of(const Parcel *block, int edge)
{
    Vec2 from = block->outline[edge], to = block->outline[(edge + 1) % arrlen(block->outline)];
    return (Kerb){.pose = {vec2_lerp(from, to, 0.5), vec2_heading(vec2_sub(to, from))},
                  .reach = vec2_distance(from, to) / 2 - CLEAR_CORNER};
}

static double spacing_of(LitterKind kind)
{
    return kind == LITTER_CONE ? CONE_SPACING : 2.7 * LITTER_SPECS[kind].foot_radius;
}

static void stand_row(Placer *placer, Kerb kerb, LitterKind kind, int count, double from_kerb)
{
    double spacing = spacing_of(kind);
    double first = random_real(&placer->random, -kerb.reach, kerb.reach - count * spacing);
    for (int i = 0; i < count; i++)
        stand(placer, kind, pose_point(kerb.pose, first + i * spacing, from_kerb));
}

static void furnish_pavement(Placer *placer, Kerb kerb)
{
    District district = placer->parcel->district;
    if (random_chance(&placer->random, ODDS[district].bins))
        stand_row(placer, kerb, LITTER_BIN, 1, BY_KERB);
    if (random_chance(&placer->random, ODDS[district].deliveries))
        stand_row(placer, kerb, ODDS[district].delivered, random_int(&placer->random, 2, 3),
                  BY_WALL);
    if (random_chance(&placer->random, ODDS[district].repairs))
        stand_row(placer, kerb, LITTER_CONE, 4, BY_KERB / 2);
}

// Down the middle of the pavement, where a car has a clear run at them.
static void place_start_cones(Placer *placer, Kerb kerb, Pose start)
{
    Vec2 forward = vec2_from_heading(start.heading);
    if (fabs(vec2_dot(forward, vec2_from_heading(kerb.pose.heading))) < 0.5)
        return;
    int each_way = (int)((kerb.reach + CLEAR_CORNER / 2) / CONE_SPACING);
    for (int i = -each_way; i <= each_way; i++) {
        Vec2 position = pose_point(kerb.pose, i * CONE_SPACING, START_CONES.from_kerb);
        Vec2 offset = vec2_sub(position, start.position);
        double ahead = vec2_dot(offset, forward);
        bool in_gap =
            fmod(ahead - START_CONES.from, START_CONES.row + START_CONES.gap) > START_CONES.row;
        if (!in_gap && ahead > START_CONES.from && ahead < START_CONES.to &&
            fabs(vec2_cross(forward, offset)) < START_CONES.aside)
            stand(placer, LITTER_CONE, position);
    }
}

// Skittles in one of the gaps between the benches, crates in the opposite one, and a market
// behind the other two.
static void furnish_square(Placer *placer)
{
    Pose centre = {aabb_centre(placer->parcel->bounds), random_int(&placer->random, 0, 3) * M_PI_2};
    stand_pins(placer, (Pose){pose_point(centre, -FROM_CENTRE - 4, 0), centre.heading}, 4);
    for (int i = -1; i <= 1; i++)
        stand(placer, LITTER_CRATE, pose_point(centre, FROM_CENTRE, i * 1.1));
    for (int i = 0; i < 12; i++) {
        int column = i / 2;
        Vec2 place =
            pose_point(centre, (column - 2.5) * STALL_SPACING, i % 2 ? MARKET_ROW : -MARKET_ROW);
        if (aabb_distance(aabb_grow(litter_home(placer->parcel), -BY_WALL), place) == 0)
            stand_facing(placer, LITTER_STALL, (Pose){place, centre.heading + M_PI_2});
    }
}

static void furnish_block(Placer *placer, Pose start)
{
    for (int edge = 0; edge < arrlen(placer->parcel->outline); edge++) {
        place_start_cones(placer, kerb_of(placer->parcel, edge), start);
        furnish_pavement(placer, kerb_of(placer->parcel, edge));
    }
    if (placer->parcel->district == DISTRICT_SQUARE)
        furnish_square(placer);
}

static void stand_along_road(Placer *placer, World *world, const Road *road, double distance,
                             int side)
{
    int roll = random_int(&placer->random, 0, 99) - ROADSIDE.bins;
    LitterKind kind = roll < 0 ? LITTER_BIN : roll < ROADSIDE.crates ? LITTER_CRATE : LITTER_CONE;
    int count = roll < 0                                    ? 1
                : roll < ROADSIDE.crates                    ? 2
                : roll < ROADSIDE.crates + ROADSIDE.repairs ? 4
                                                            : 0;
    for (int i = 0; i < count; i++) {
        Roadside at;
        if (!roadside_at(road, distance + i * spacing_of(kind), side, &at))
            continue;
        Vec2 position = vec2_add_scaled(at.kerb, at.facing, -ROADSIDE.from_kerb);
        if (aabb_distance(litter_home(placer->parcel), position) == 0 &&
            roadside_is_level(world, at, ROADSIDE.from_kerb))
            stand(placer, kind, position);
    }
}

// In rows that are three times as far apart, on a grid that runs on into the next cell.
static void fill_area(Placer *placer, World *world, const CoverArea *area, LitterKind kind,
                      double spacing)
{
    Aabb box = holed_polygon_bounds(&area->polygon);
    Vec2 along = vec2_from_heading(area->heading), centre = aabb_centre(box);
    Pose origin = {centre, area->heading};
    origin.position = pose_point(origin, -remainder(vec2_dot(centre, along), spacing),
                                 -remainder(vec2_cross(along, centre), 3 * spacing));
    int reach = (int)(vec2_length(aabb_size(box)) / 2 / spacing) + 1;
    CellRange grid = {{-reach, -reach / 3 - 1}, {reach, reach / 3 + 1}};
    cells_each (at, grid) {
        Vec2 place = pose_point(origin, at.x * spacing, at.z * 3 * spacing);
        if (holed_polygon_distance(&area->polygon, place) < -LITTER_SPECS[kind].foot_radius &&
            world_ground(world, place) != GROUND_ROAD)
            stand_facing(placer, kind, (Pose){place, area->heading + M_PI_2});
    }
}

static void furnish_cell(Placer *placer, World *world)
{
    FeatureId *ids = NULL;
    world_find_roads(world, litter_home(placer->parcel), &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        for (int side = 0; side < 2; side++)
            for (int i = 1; road->pavements[side] >= ROADSIDE.least_pavement &&
                            i * ROADSIDE.spacing < road->length;
                 i++)
                stand_along_road(placer, world, road, i * ROADSIDE.spacing, side);
    }
    arrfree(ids);
    size_t first_loose = arrlenu(*placer->pieces);
    list_each (area, placer->parcel->areas) {
        Random field = {cover_area_seed(area)};
        if (area->cover == COVER_MARKET)
            fill_area(placer, world, area, LITTER_STALL, STALL_SPACING);
        else if (area->cover == COVER_PASTURE && random_chance(&field, BALED_FIELDS))
            fill_area(placer, world, area, LITTER_BALE, BALE_SPACING);
    }
    for (size_t i = first_loose; i < arrlenu(*placer->pieces); i++)
        (*placer->pieces)[i].on_kerb = false;
}

// A sign moves along the kerb, if a lamp is in its place.
static void mark_bus_stops(Placer *placer, World *world)
{
    BusStop *stops = NULL;
    world_find_bus_stops(world, aabb_grow(litter_home(placer->parcel), BY_KERB), &stops);
    list_each (stop, stops) {
        size_t before = arrlenu(*placer->pieces);
        Pose pose = {pose_point(stop->kerb, 0, stop->side * BY_KERB / 2), stop->kerb.heading};
        if (aabb_distance(litter_home(placer->parcel), pose.position) > 0)
            continue;
        for (int i = 0; i < 4 && arrlenu(*placer->pieces) == before; i++)
            stand_facing(placer, LITTER_BUS_STOP, (Pose){pose_point(pose, i, 0), pose.heading});
    }
    arrfree(stops);
}

LitterPose litter_pose_lerp(LitterPose from, LitterPose to, double t)
{
    return (LitterPose){pose_lerp(from.pose, to.pose, t), lerp(from.height, to.height, t),
                        lerp(from.tumble, to.tumble, t), lerp(from.ground, to.ground, t)};
}

Aabb litter_home(const Parcel *parcel)
{
    return points_bounds(parcel->outline, (int)arrlen(parcel->outline));
}

void litter_place(World *world, FeatureId parcel, LitterPiece **pieces)
{
    const WorldSource *source = world_source(world);
    Placer placer = {
        .parcel = world_parcel(world, parcel), .pieces = pieces, .first = arrlenu(*pieces)};
    Aabb home = litter_home(placer.parcel);
    placer.random = stream_at(source->seed, STREAM_LITTER, nearest_decimetres(home.min));
    world_find_solids(world, aabb_grow(home, 1), &placer.solids);
    world_find_kerbside_blocks(world, home, &placer.solids);
    mark_bus_stops(&placer, world);
    if (placer.parcel->kind == PARCEL_CELL)
        furnish_cell(&placer, world);
    else
        furnish_block(&placer, source->start);
    arrfree(placer.solids);
    for (size_t i = placer.first; i < arrlenu(*pieces) && world_has_terrain(world); i++) {
        LitterPiece *piece = &(*pieces)[i];
        Ground ground = ground_at(world, piece->now.pose.position, -INFINITY);
        piece->now.ground = piece->before.ground = ground.height;
        piece->slope = ground.slope;
    }
}
