#include "world/kerbside/parking_spots.h"

#include "core/list.h"
#include "physics/obb.h"
#include "world/kerbside/roadside.h"
#include "world/ramps.h"
#include "world/streets/parking_bays.h"

#define LISTS_KEPT 1024

// Metres.
static const struct {
    double pitch;    // from one spot to the next
    double junction; // from where the road's own tarmac begins, for cars that swing wide
    double passing;  // from the middle of the lane to the middle of a spot
    double on_road;  // by which that may be inside the kerb, at most
    double walkway;  // of any pavement that must be left
    double room;     // round it, from any solid
    double home;     // from a building
    double uneven;   // by which the ground under it may stray from the road's height
    double bend;     // by which the kerb may stray from a straight line, over two pitches
} KERB = {.pitch = 6.4,
          .junction = 13,
          .passing = 2.45,
          .on_road = 0.6,
          .walkway = 0.7,
          .room = 0.2,
          .home = 18,
          .uneven = 0.3,
          .bend = 0.25};

// Chances in a hundred that a spot is taken. Each street has its own, between the first two.
static const struct {
    int quiet, busy, bay;
} TAKEN = {.quiet = 15, .busy = 65, .bay = 35};

// Metres to either side of the run from the start, and of that at a ramp, that are left open.
static const struct {
    double start, start_length, ramp;
} CLEAR_RUN = {.start = 2.2, .start_length = 320, .ramp = 2.6};

static Obb outline(Pose pose, double room)
{
    return (Obb){pose.position, vec2_from_heading(pose.heading), PARKING_LENGTH / 2 + room,
                 PARKING_WIDTH / 2 + room};
}

static bool is_on_run(Vec2 position, Pose origin, double from, double to, double half_width)
{
    Vec2 forward = vec2_from_heading(origin.heading), offset = vec2_sub(position, origin.position);
    double ahead = vec2_dot(offset, forward);
    return ahead > from && ahead < to && fabs(vec2_cross(forward, offset)) < half_width;
}

static bool is_in_the_way(World *world, Vec2 position)
{
    bool blocks = is_on_run(position, world_source(world)->start, -PARKING_LENGTH,
                            CLEAR_RUN.start_length, CLEAR_RUN.start);
    Ramp *ramps = NULL;
    world_find_ramps(world, aabb_around(position, RAMP_RUN_UP), &ramps);
    list_each (ramp, ramps)
        blocks |= is_on_run(position, ramp->toe, -RAMP_RUN_UP, RAMP_RUN_UP, CLEAR_RUN.ramp);
    arrfree(ramps);
    return blocks;
}

// Whether it touches no solid, and there is a building within `home` metres.
static bool has_room(World *world, Pose pose, double home)
{
    Solid *solids = NULL;
    Obb obb = outline(pose, KERB.room);
    world_find_solids(world, aabb_grow(obb_bounds(obb), home), &solids);
    bool is_clear = true, has_home = home == 0;
    list_each (solid, solids) {
        has_home |= solid->kind == SOLID_BUILDING;
        is_clear &=
            !aabb_touches(solid->box, obb_bounds(obb)) || obb_solid_contact(obb, solid).depth < 0;
    }
    arrfree(solids);
    return is_clear && has_home;
}

static bool is_level(World *world, Roadside at, Vec2 centre)
{
    Ground ground = ground_at(world, vec2_add_scaled(centre, at.facing, -PARKING_WIDTH / 2),
                              at.height + GROUND_STEP);
    return ground.material != GROUND_WATER && ground.material != GROUND_ROAD &&
           fabs(ground.height - at.height) < KERB.uneven;
}

// On the right of the way that it runs.
static ParkingSpot *along_kerb(World *world, DirectedRoad side)
{
    const Road *road = world_road(world, side.id);
    double lane = (road->lanes[0] + road->lanes[1] - 1) * road->lane_width / 2;
    double behind = fmax(lane + KERB.passing - road->width / 2, -KERB.on_road);
    double pavement = road->pavements[side.reversed];
    if (pavement > 0 && pavement - behind - PARKING_WIDTH / 2 < KERB.walkway)
        return NULL;
    DirectedRoad along = {side.id}, against = {side.id, true};
    double from = junction_arm(world_road_start(world, along), along)->setback + KERB.junction;
    double to = road->length - KERB.junction -
                junction_arm(world_road_start(world, against), against)->setback;
    Random random = roadside_random(world, side, STREAM_PARKING);
    int taken = random_int(&random, TAKEN.quiet, TAKEN.busy);
    ParkingSpot *spots = NULL;
    for (int i = 0; from + i * KERB.pitch < to; i++) {
        double distance = from + i * KERB.pitch;
        Roadside at, before, after;
        if (!random_chance(&random, taken) || !roadside_at(road, distance, side.reversed, &at) ||
            !roadside_at(road, distance - KERB.pitch, side.reversed, &before) ||
            !roadside_at(road, distance + KERB.pitch, side.reversed, &after) ||
            vec2_distance(at.kerb, vec2_lerp(before.kerb, after.kerb, 0.5)) > KERB.bend)
            continue;
        Pose pose = {vec2_add_scaled(at.kerb, at.facing, -behind),
                     vec2_heading(vec2_sub(after.kerb, before.kerb)) +
                         M_PI * (side.reversed != world_source(world)->keeps_left)};
        if (is_level(world, at, pose.position) && has_room(world, pose, KERB.home) &&
            !is_in_the_way(world, pose.position))
            arrput(spots, ((ParkingSpot){pose, at.height, .seed = random_next(&random)}));
    }
    return spots;
}

static ParkingSpot *in_bays(World *world, FeatureId id)
{
    const Parcel *parcel = world_parcel(world, id);
    FeatureId *ids = NULL;
    const Road **roads = NULL;
    world_find_roads(world, aabb_grow(parcel->bounds, 2 * BAY_DEPTH), &ids);
    list_each (road, ids)
        arrput(roads, world_road(world, *road));
    BayRow *rows = parking_bays_new(parcel, roads);
    Random random = roadside_random(world, (DirectedRoad){id}, STREAM_PARKING_BAYS);
    ParkingSpot *spots = NULL;
    list_each (row, rows) {
        for (int i = 0; i < row->count; i++) {
            // It noses in as far as it can, to keep its tail out of the aisle.
            Pose pose = {pose_point(row->start, (i + 0.5) * BAY_WIDTH, BAY_DEPTH / 2 + KERB.uneven),
                         row->start.heading + M_PI_2};
            if (random_chance(&random, TAKEN.bay) && has_room(world, pose, 0))
                arrput(spots,
                       ((ParkingSpot){pose, ground_at(world, pose.position, -INFINITY).height,
                                      .is_short = true, .seed = random_next(&random)}));
        }
    }
    arrfree(rows);
    arrfree(roads);
    arrfree(ids);
    return spots;
}

typedef struct {
    ParkingSpot *spots;
} SpotList;

static void spot_list_free(void *list)
{
    arrfree(((SpotList *)list)->spots);
    g_free(list);
}

// Of one side of a road or, for bays, of the parcel that has that id.
static void add_spots(World *world, DirectedRoad place, bool are_bays, Aabb area,
                      ParkingSpot **list)
{
    Cache **cache = &world_scratch(world)->parking;
    if (!*cache)
        *cache = cache_new(LISTS_KEPT, spot_list_free);
    CacheKey key = roadside_key(place);
    key.index = are_bays ? ~key.index : key.index;
    const SpotList *known = cache_find(*cache, key);
    if (!known) {
        SpotList made = {are_bays ? in_bays(world, place.id) : along_kerb(world, place)};
        known = cache_add(*cache, key, g_memdup2(&made, sizeof made));
    }
    list_each (spot, known->spots)
        if (aabb_distance(area, spot->pose.position) == 0)
            arrput(*list, *spot);
}

static bool has_car_park(const Parcel *parcel)
{
    list_each (area, parcel->areas)
        if (area->cover == COVER_CAR_PARK)
            return true;
    return false;
}

void world_find_parking(World *world, Aabb area, ParkingSpot **list)
{
    DirectedRoad *sides = NULL;
    world_find_roadsides(world, area, &sides);
    list_each (side, sides) {
        RoadKind kind = world_road(world, side->id)->kind;
        if (kind == ROAD_STREET || kind == ROAD_SERVICE)
            add_spots(world, *side, false, area, list);
    }
    arrfree(sides);
    FeatureId *cells = NULL;
    world_find_parcels(world, area, PARCEL_CELL, &cells);
    list_each (cell, cells)
        if (has_car_park(world_parcel(world, *cell)))
            add_spots(world, (DirectedRoad){*cell}, true, area, list);
    arrfree(cells);
}

void world_find_kerbside_blocks(World *world, Aabb area, Solid **list)
{
    ParkingSpot *spots = NULL;
    world_find_parking(world, aabb_grow(area, PARKING_LENGTH), &spots);
    list_each (spot, spots) {
        Obb obb = outline(spot->pose, 0);
        arrput(*list, ((Solid){.box = obb_bounds(obb),
                               .base = spot->height,
                               .height = PARKING_WIDTH,
                               .kind = SOLID_CONTAINER,
                               .footprint = obb_polygon(obb)}));
    }
    arrfree(spots);
    Ramp *ramps = NULL;
    world_find_ramps(world, area, &ramps);
    list_each (ramp, ramps)
        arrput(*list, ramp_whole_solid(ramp));
    arrfree(ramps);
}
