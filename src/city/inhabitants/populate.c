#include "city/inhabitants/populate.h"

#include "core/list.h"
#include "world/ground.h"
#include "world/kerbside/bus_stops.h"
#include "world/kerbside/parking_spots.h"
#include "world/kerbside/roadside.h"

#define SEAT_HEIGHT 0.45 // metres

// Metres of footway for each party.
static const struct {
    double quiet, busy;
    double avenue; // the least bustle that one has
} SPACING = {.quiet = 65, .busy = 8.5, .avenue = 0.7};

// Chances in a hundred.
static const struct {
    int robot, family, mixed; // the last, that a child is of the other kind
    int seat, picnic;         // for each half of a bench, and for each bench
    int square, paving;       // for each place tried in a square or a market, and on other paving
    int chatting;             // and not wandering
} ODDS = {.robot = 45,
          .family = 30,
          .mixed = 12,
          .seat = 45,
          .picnic = 50,
          .square = 70,
          .paving = 22,
          .chatting = 40};

static const struct {
    double slow, fast; // m/s
    double child;      // its size
} BUILD = {.slow = 1.05, .fast = 1.75, .child = 0.62};

static const double SQUARE_AREA = 70;  // m² for each place that is tried
static const double PICNIC_REACH = 12; // metres from a bench

typedef struct {
    World *world;
    Aabb area;
    Random *random;
    Solid *solids; // a list
    Party **parties;
} Populator;

static bool is_within(const Populator *self, Vec2 position)
{
    return aabb_distance(self->area, position) == 0;
}

static Party *add_party(const Populator *self, Errand errand, FootwayPoint place, double heading)
{
    Random *random = self->random;
    Party party = {.errand = errand, .home = place, .target = place, .facing = heading, .count = 1};
    party.rank = random_real(random, 0, 1);
    party.speed = random_real(random, BUILD.slow, BUILD.fast);
    party.random.state = random_next(random);
    if (errand <= ERRAND_WANDER && random_chance(random, ODDS.family))
        party.count = random_int(random, 2, PARTY_MAX);
    bool are_robots = random_chance(random, ODDS.robot);
    for (int i = 0; i < party.count; i++) {
        Walker *walker = &party.members[i];
        *walker =
            (Walker){.pose = {pose_point((Pose){place.position, heading}, -0.2 * i, 0), heading},
                     .y = place.height,
                     .presence = 1,
                     .state = errand == ERRAND_SIT ? WALKER_SITTING : WALKER_ON_FOOT};
        walker->look = (uint32_t)random_next(random);
        walker->size = (float)(random_real(random, 0.9, 1.1) * (i > 0 ? BUILD.child : 1));
        walker->is_robot = are_robots != (i > 0 && random_chance(random, ODDS.mixed));
    }
    arrput(*self->parties, party);
    return &arrlast(*self->parties);
}

static void add_strollers(const Populator *self, DirectedRoad side)
{
    const Road *road = world_road(self->world, side.id);
    if (road->pavements[side.reversed] == 0)
        return;
    double least = road->kind == ROAD_AVENUE ? SPACING.avenue : 0;
    const Footway *footway = world_footway(self->world, side);
    double chance =
        FOOTWAY_STEP * lerp(1 / SPACING.quiet, 1 / SPACING.busy, fmax(footway->bustle, least));
    for (int i = 1; i < arrlen(footway->points); i++) {
        FootwayPoint point = footway->points[i];
        if (!is_within(self, point.position) || random_real(self->random, 0, 1) > chance)
            continue;
        bool forwards = random_chance(self->random, 50);
        double heading = vec2_heading(vec2_sub(point.position, footway->points[i - 1].position));
        Party *party = add_party(self, ERRAND_STROLL, point, heading + M_PI * !forwards);
        party->footway = side;
        party->point = i;
        party->step = forwards ? 1 : -1;
        party->keep = random_real(self->random, 0.3, 1);
    }
}

// Whether there is so much room at a place, on one kind of ground.
static bool find_place(const Populator *self, Vec2 position, double room, GroundMaterial material,
                       FootwayPoint *place)
{
    list_each (solid, self->solids)
        if (aabb_distance(solid->box, position) < room &&
            vec2_distance(solid_nearest(solid, position), position) < room)
            return false;
    Ground ground = ground_at(self->world, position, -INFINITY);
    *place = (FootwayPoint){position, (float)ground_top(ground)};
    return ground.material == material && vec2_length(ground.slope) < 0.2;
}

// Facing each other. They come and go together.
static void add_circle(const Populator *self, Errand errand, Vec2 centre, GroundMaterial material)
{
    int count = random_int(self->random, 2, 4);
    double turn = random_real(self->random, 0, TAU), rank = random_real(self->random, 0, 1);
    for (int i = 0; i < count; i++) {
        Pose pose = {centre, turn + TAU * i / count};
        FootwayPoint place;
        if (find_place(self, pose_point(pose, -0.85, 0), WALKER_RADIUS, material, &place))
            add_party(self, errand, place, pose.heading)->rank = rank;
    }
}

static void add_queue(const Populator *self, BusStop stop)
{
    for (int i = random_int(self->random, 2, 5); i > 0; i--) {
        FootwayPoint place;
        Vec2 position = pose_point(stop.kerb, -0.9 * i, stop.side * 1.1);
        if (find_place(self, position, WALKER_RADIUS, GROUND_PAVEMENT, &place))
            add_party(self, ERRAND_QUEUE, place, stop.kerb.heading - stop.side * 0.9);
    }
}

static void add_sitters(const Populator *self, const WorldObject *bench)
{
    Pose pose = {aabb_centre(bench->solid.box), bench->heading};
    double seat =
        ground_top(ground_at(self->world, pose.position, bench->solid.base)) + SEAT_HEIGHT;
    for (int side = -1; side <= 1; side += 2)
        if (random_chance(self->random, ODDS.seat))
            add_party(self, ERRAND_SIT,
                      (FootwayPoint){pose_point(pose, 0.08, 0.42 * side), (float)seat},
                      pose.heading);
    pose.heading = random_real(self->random, 0, TAU);
    Vec2 position = pose_point(pose, random_real(self->random, 3, PICNIC_REACH), 0);
    FootwayPoint lawn;
    if (random_chance(self->random, ODDS.picnic) &&
        find_place(self, position, 2, GROUND_LAWN, &lawn))
        add_circle(self, ERRAND_SIT, position, GROUND_LAWN);
}

// Percent.
static int odds_in_open_space(const Parcel *parcel, Vec2 position)
{
    if (parcel->kind == PARCEL_BLOCK)
        return parcel->district < DISTRICT_PARK || !parcel_contains(parcel, position) ? 0
               : parcel->district == DISTRICT_PARK                                    ? ODDS.paving
                                                                                      : ODDS.square;
    int odds = 0;
    list_each (area, parcel->areas)
        if ((area->cover == COVER_MARKET || area->cover == COVER_PAVING) &&
            holed_polygon_distance(&area->polygon, position) < 0)
            odds = MAX(odds, area->cover == COVER_MARKET ? ODDS.square : ODDS.paving);
    return odds;
}

static void add_crowd(const Populator *self, const Parcel *parcel)
{
    Vec2 size = aabb_size(self->area);
    for (int i = (int)(size.x * size.z / SQUARE_AREA); i > 0; i--) {
        Vec2 position = self->area.min;
        position.x += random_real(self->random, 0, size.x);
        position.z += random_real(self->random, 0, size.z);
        FootwayPoint place;
        if (!random_chance(self->random, odds_in_open_space(parcel, position)) ||
            !find_place(self, position, 2.5, GROUND_PAVEMENT, &place))
            continue;
        if (random_chance(self->random, ODDS.chatting))
            add_circle(self, ERRAND_STAND, position, GROUND_PAVEMENT);
        else
            add_party(self, ERRAND_WANDER, place, random_real(self->random, 0, TAU));
    }
}

void populate(World *world, Aabb area, Random *random, Party **list)
{
    Populator self = {world, area, random, .parties = list};
    world_find_solids(world, aabb_grow(area, PICNIC_REACH + 2), &self.solids);
    world_find_kerbside_blocks(world, area, &self.solids);

    DirectedRoad *sides = NULL;
    world_find_roadsides(world, area, &sides);
    list_each (side, sides)
        add_strollers(&self, *side);
    arrfree(sides);

    BusStop *stops = NULL;
    world_find_bus_stops(world, area, &stops);
    list_each (stop, stops)
        add_queue(&self, *stop);
    arrfree(stops);

    FeatureId *parcels = NULL;
    world_find_parcels(world, area, PARCEL_BLOCK, &parcels);
    world_find_parcels(world, area, PARCEL_CELL, &parcels);
    list_each (id, parcels) {
        add_crowd(&self, world_parcel(world, *id));
        const WorldObject *objects = world_objects(world, *id);
        list_each (object, objects)
            if (object->solid.kind == SOLID_BENCH &&
                is_within(&self, aabb_centre(object->solid.box)))
                add_sitters(&self, object);
    }
    arrfree(parcels);
    arrfree(self.solids);
}
