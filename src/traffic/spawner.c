#include "traffic/spawner.h"

#include <glib.h>

#include "core/list.h"
#include "traffic/exits.h"

#define MAX_CARS 600
#define COUNT_SECONDS 0.5
#define TRIES_TO_FILL 100  // for each car wanted
#define TRIES_TO_UPDATE 60 // each time
#define STUCK_SECONDS 25.0 // of standing, after which a car goes when it can
#define SIGHT_RADIUS 1.5   // metres beyond a car's ends that must be hidden too
#define TAXI_COLOUR 0xf5b915

static const struct {
    double gap;      // metres to any car in the same lane
    double seconds;  // and more, of the travel of one behind
    double behind;   // m/s² with which that one could then stop
    double obstacle; // metres to the player, or to a car out of line
    double ends;     // metres from its middle to each end of its stretch, beyond half its length
    double braking;  // m/s² with which a new car can stop for whatever is ahead
} CLEARANCE = {.gap = 13, .seconds = 1, .behind = 4.5, .obstacle = 22, .ends = 0.7, .braking = 1.5};

static const struct {
    int bus, van, taxi; // percent; of the cars on an avenue's kerbside for a bus
    double spread;      // share by which a driver is faster or slower than the usual
} MIX = {.bus = 16, .van = 15, .taxi = 14, .spread = 0.1};

// Percent of the cars in a kerbside lane, where one fits.
static const int LORRIES[ROAD_KIND_COUNT] = {
    [ROAD_AVENUE] = 4, [ROAD_COUNTRY] = 12, [ROAD_MOTORWAY] = 45, [ROAD_SLIP] = 20};

// Percent of the cars on a main country road, and on a farm lane.
static const struct {
    int road, lane;
} TRACTORS[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {.road = 7, .lane = 25},
    [BIOME_MEDITERRANEAN] = {.road = 4, .lane = 20},
    [BIOME_LOWLAND] = {.road = 9, .lane = 45},
    [BIOME_ALPINE] = {.road = 5, .lane = 25},
};

// Nobody overtakes, so a tractor goes when it can once it has so many cars within so many metres
// behind it.
static const struct {
    int cars;
    double metres;
} TAILBACK = {.cars = 2, .metres = 90};

// A drive begins with a clear run.
static const struct {
    double length, half_width; // metres
    double seconds;            // which allow for the fly-in
    double warning;            // metres of its way that a car plans meanwhile
} START = {.length = 310, .half_width = 2.3, .seconds = 30, .warning = 150};

static const uint32_t PAINTS[] = {
    0xe9e7e1, 0xe9e7e1, 0xb4bac1, 0x6d747d, 0x23262d, 0x1f3f7a, 0x2f7fd0, 0x5fa8e8,
    0x1d8a86, 0x2f6b3c, 0x9cc45a, 0x7c1f2b, 0xe07b28, 0xd9c39a, 0x6b4a8f, 0xe59bb0,
};
static const uint32_t LIVERIES[] = {0xc8352e, 0x1f7a5a, 0x2a69b8};
static const uint32_t HAULIERS[] = {0xc8352e, 0x1f5fb0, 0xf0a818, 0x1d8a86, 0xe8641c, 0x5a3f94};
static const uint32_t FARM_PAINTS[] = {0x3a9a34, 0xd02c20, 0x2470d0, 0xf08018};

static void remove_car(Traffic *traffic, ptrdiff_t index)
{
    motorist_free(&traffic->cars[index].motorist);
    arrdelswap(traffic->cars, index);
}

void spawner_clear_around(Traffic *traffic, Vec2 centre, double radius)
{
    for (ptrdiff_t i = arrlen(traffic->cars) - 1; i >= 0; i--)
        if (traffic->cars[i].state != TRAFFIC_DRIVEN &&
            vec2_within(traffic->cars[i].car.pose.position, centre, radius))
            remove_car(traffic, i);
}

void spawner_clear(Traffic *traffic)
{
    spawner_clear_around(traffic, (Vec2){0}, INFINITY);
}

typedef struct {
    Traffic *traffic;
    VehicleKind kind;
} Chooser;

static Lane choose_lane(void *context, const Lane *lanes)
{
    const Chooser *chooser = context;
    Traffic *traffic = chooser->traffic;
    return exit_choose(traffic->world, lanes, chooser->kind, traffic->spawn_area.player,
                       &traffic->random);
}

void spawner_plan_ahead(Traffic *traffic, TrafficCar *car)
{
    Motorist *motorist = &car->motorist;
    Navigator navigator = {traffic->world, &traffic->stretches, choose_lane,
                           &(Chooser){traffic, car->kind}};
    motorist_plan_ahead(motorist, &navigator);
    while (traffic->keeps_start_clear &&
           arrlast(motorist->legs).end < motorist->along + START.warning)
        motorist_add_leg(motorist, &navigator);
}

// The percent of the cars at a point that are of a kind which only some roads have.
static int share_of(World *world, const SpawnPoint *point, VehicleKind kind)
{
    const Road *road = world_road(world, point->lane.road.id);
    Biome biome = world_source(world)->biome;
    if (point->lane.number < lane_count(world, point->lane.road) - 1)
        return 0;
    if (kind == VEHICLE_LORRY)
        return point->open ? LORRIES[road->kind] : 0;
    if (kind == VEHICLE_BUS)
        return point->lane.number > 0 ? MIX.bus : 0;
    return road_is_farm_lane(road)      ? TRACTORS[biome].lane
           : road->kind == ROAD_COUNTRY ? TRACTORS[biome].road
                                        : 0;
}

static VehicleKind choose_kind(World *world, Random *random, const SpawnPoint *point)
{
    static const VehicleKind KINDS[] = {VEHICLE_TRACTOR, VEHICLE_LORRY, VEHICLE_BUS};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        int share = share_of(world, point, KINDS[i]);
        if (share > 0 && random_chance(random, share) &&
            road_outlook(world, point->lane.road, KINDS[i]) == OUTLOOK_THROUGH)
            return KINDS[i];
    }
    return random_chance(random, MIX.van) ? VEHICLE_VAN : VEHICLE_SALOON;
}

static uint32_t choose_colour(VehicleKind kind, uint64_t paint)
{
    return kind == VEHICLE_BUS       ? LIVERIES[paint % G_N_ELEMENTS(LIVERIES)]
           : kind == VEHICLE_LORRY   ? HAULIERS[paint % G_N_ELEMENTS(HAULIERS)]
           : kind == VEHICLE_TRACTOR ? FARM_PAINTS[paint % G_N_ELEMENTS(FARM_PAINTS)]
                                     : spawner_paint(paint);
}

static TrafficCar choose_car(World *world, Random *random, const SpawnPoint *point)
{
    TrafficCar car = {.kind = choose_kind(world, random, point), .honked_at = -INFINITY};
    car.taxi = car.kind == VEHICLE_SALOON && random_chance(random, MIX.taxi);
    uint64_t paint = random_next(random);
    car.colour = car.taxi ? TAXI_COLOUR : choose_colour(car.kind, paint);

    Motorist *motorist = &car.motorist;
    motorist->spec = VEHICLES[car.kind].car;
    car.length = motorist->spec.length;
    car.width = motorist->spec.width;
    motorist->profile = VEHICLES[car.kind].driver;
    double pace = 1 + random_real(random, -MIX.spread, MIX.spread);
    motorist->profile.town_speed *= pace;
    motorist->profile.country_speed *= pace;
    return car;
}

// Whether a motorist is too near to a new one, or has made claims that count on its place being
// empty.
static bool is_in_the_way(const Motorist *other, const Motorist *newcomer)
{
    list_each (leg, other->legs) {
        if (leg->stretch.key != newcomer->legs->stretch.key)
            continue;
        double lead = other->along - leg->exit - newcomer->along;
        bool counts_on_it = (leg < &arrlast(other->legs) && leg[1].claim) ||
                            (leg->claim && motorist_has_to_cross(other, leg) &&
                             leg->end - leg->exit < 3 * CLEARANCE.gap);
        double speed = other->speed;
        double stopping = speed * CLEARANCE.seconds + speed * speed / (2 * CLEARANCE.behind);
        if (lead < CLEARANCE.gap && (counts_on_it || -lead < CLEARANCE.gap + stopping))
            return true;
    }
    return false;
}

static bool is_vacant(const Traffic *traffic, TrafficPlayer player, Vec2 position,
                      const Motorist *newcomer)
{
    if (vec2_distance(player.car->pose.position, position) < CLEARANCE.obstacle ||
        (player.autopilot && is_in_the_way(player.autopilot, newcomer)))
        return false;
    list_each (car, traffic->cars) {
        if (is_in_the_way(&car->motorist, newcomer) ||
            (car->state != TRAFFIC_IN_LANE &&
             vec2_distance(car->car.pose.position, position) < CLEARANCE.obstacle))
            return false;
    }
    return true;
}

// Gives a new car all the speed from which it could stop gently for whatever is ahead.
static void set_initial_speed(const Traffic *traffic, TrafficPlayer player, TrafficCar *car)
{
    Motorist *motorist = &car->motorist;
    g_assert(motorist->legs);
    double room =
        fmin(motorist_to_stop_line(motorist),
             vec2_distance(player.car->pose.position, car->car.pose.position) - CLEARANCE.gap);
    list_each (other, traffic->cars) {
        const Leg *leg = other->motorist.legs;
        if (!leg || leg->stretch.key != motorist->legs->stretch.key)
            continue;
        double lead = other->motorist.along - leg->exit - motorist->along;
        if (lead > 0)
            room = fmin(room, lead - CLEARANCE.gap);
    }
    motorist->speed = fmin(path_at(&motorist->path, motorist->along).speed,
                           sqrt(2 * CLEARANCE.braking * fmax(0, room)));
    car->car.velocity = vec2_scale(vec2_from_heading(car->car.pose.heading), motorist->speed);
    car->car_before = car->car;
}

static bool holds_car(Traffic *traffic, const SpawnPoint *point, double length)
{
    Stretch stretch;
    return stretch_find(&traffic->stretches, traffic->world, point->lane, point->along, &stretch) &&
           fmin(point->along - stretch.begin, stretch.end - point->along) >
               length / 2 + CLEARANCE.ends;
}

// A turning circle takes one car at a time, so it is not fed from several lanes.
static bool has_way_on(World *world, Lane lane, VehicleKind kind)
{
    Outlook outlook = road_outlook(world, lane.road, kind);
    return outlook == OUTLOOK_THROUGH ||
           (outlook == OUTLOOK_TURNING_CIRCLE && lane_count(world, lane.road) == 1);
}

// Whether a car's way leads into the strip that the player would take from the start, flat out.
static bool blocks_start(const Traffic *traffic, Pose player, const Motorist *motorist)
{
    Vec2 forward = vec2_from_heading(traffic->start.heading);
    double driven = vec2_dot(vec2_sub(player.position, traffic->start.position), forward);
    Aabb strip = {{-START.half_width, driven}, {START.half_width, START.length}};
    Vec2 before = {0};
    bool begun = false;
    list_each (point, motorist->path.points) {
        Vec2 offset = vec2_sub(point->position, traffic->start.position);
        Vec2 at = {vec2_cross(forward, offset), vec2_dot(forward, offset)};
        if (!begun && point->distance > motorist->along && at.z < driven)
            return false; // it is behind, and cannot catch up
        begun = point->distance > motorist->along;
        Interval inside = segment_clip(before, at, strip);
        if (begun && inside.enter <= inside.leave)
            return true;
        before = at;
    }
    return false;
}

static void watch_start(Traffic *traffic, Pose player, double time)
{
    Vec2 offset = vec2_sub(player.position, traffic->start.position);
    traffic->keeps_start_clear &=
        time < traffic->start_time + START.seconds && vec2_length(offset) < START.length &&
        fabs(vec2_cross(vec2_from_heading(traffic->start.heading), offset)) < 2 * START.half_width;
}

// Picks a spawn point at random, and may put a new car there.
static bool try_spawn(Traffic *traffic, TrafficPlayer player, bool unseen)
{
    World *world = traffic->world;
    const SpawnArea *spawn_area = &traffic->spawn_area;
    int last = (int)arrlen(spawn_area->points) - 1;
    const SpawnPoint *point = &spawn_area->points[random_int(&traffic->random, 0, last)];
    if (random_real(&traffic->random, 0, 1) > point->share ||
        !spawn_area_holds(spawn_area, point->position, point->open))
        return false;
    TrafficCar car = choose_car(world, &traffic->random, point);
    if (!holds_car(traffic, point, car.length) ||
        (unseen && !spawn_area_is_unseen(spawn_area, player.eye, point->position, point->height,
                                         car.length / 2 + SIGHT_RADIUS)) ||
        !has_way_on(world, point->lane, car.kind))
        return false;

    motorist_start(&car.motorist, &(Navigator){world, &traffic->stretches}, point->lane,
                   point->position);
    bool fits = is_vacant(traffic, player, point->position, &car.motorist);
    if (fits)
        spawner_plan_ahead(traffic, &car);
    if (!fits ||
        (traffic->keeps_start_clear && blocks_start(traffic, player.car->pose, &car.motorist))) {
        motorist_free(&car.motorist);
        return false;
    }
    car.car.pose = motorist_carry(&car.motorist, &car.car);
    car.id = ++traffic->last_id;
    arrput(traffic->cars, car);
    return true;
}

static int cars_wanted(const Traffic *traffic)
{
    double cars = 0;
    list_each (point, traffic->spawn_area.points)
        if (spawn_area_holds(&traffic->spawn_area, point->position, point->open))
            cars += point->share;
    return (int)fmin(ceil(cars * traffic->density), MAX_CARS);
}

void spawner_fill(Traffic *traffic, TrafficPlayer player, double time)
{
    spawner_clear(traffic);
    spawn_area_free(&traffic->spawn_area);
    traffic->next_count = traffic->start_time = time;
    traffic->start = player.car->pose;
    traffic->keeps_start_clear = !player.autopilot;
    if (traffic->density == 0)
        return;
    spawn_area_move(&traffic->spawn_area, traffic->world, player.car->pose, time);
    traffic->wanted = cars_wanted(traffic);
    for (int i = 0; i < TRIES_TO_FILL * traffic->wanted && arrlen(traffic->cars) < traffic->wanted;
         i++)
        try_spawn(traffic, player, false);
    list_each (car, traffic->cars)
        if (traffic_car_has_motorist(car))
            set_initial_speed(traffic, player, car);
}

static int cars_behind(const Traffic *traffic, const TrafficCar *leader)
{
    Pose pose = leader->car.pose;
    Vec2 forward = vec2_from_heading(pose.heading);
    int count = 0;
    list_each (car, traffic->cars) {
        Vec2 offset = vec2_sub(car->car.pose.position, pose.position);
        count += vec2_length(offset) < TAILBACK.metres && vec2_dot(offset, forward) < 0 &&
                 cos(car->car.pose.heading - pose.heading) > 0;
    }
    return count;
}

// Whether it is a long vehicle with no way on, or a tractor that is in town or in the way.
static bool is_misplaced(const Traffic *traffic, const TrafficCar *car, DirectedRoad road)
{
    if (car->kind == VEHICLE_TRACTOR)
        return world_road(traffic->world, road.id)->kind != ROAD_COUNTRY ||
               cars_behind(traffic, car) >= TAILBACK.cars;
    return vehicle_is_long(car->kind) &&
           road_outlook(traffic->world, road, car->kind) == OUTLOOK_TRAP;
}

static bool should_remove(const Traffic *traffic, const TrafficCar *car, TrafficPlayer player)
{
    Vec2 position = car->car.pose.position;
    const Leg *leg = car->motorist.legs;
    bool open = leg && spawn_area_is_open(&traffic->spawn_area,
                                          world_road(traffic->world, leg->stretch.lane.road.id));
    bool unwanted =
        car->is_unwanted || (leg && is_misplaced(traffic, car, leg->stretch.lane.road)) ||
        car->stopped_for > STUCK_SECONDS || car->state == TRAFFIC_CRASHED ||
        (traffic->keeps_start_clear && blocks_start(traffic, player.car->pose, &car->motorist)) ||
        !spawn_area_holds(&traffic->spawn_area, position, open);
    return unwanted && car->state != TRAFFIC_DRIVEN &&
           spawn_area_is_unseen(&traffic->spawn_area, player.eye, position, car->car.y,
                                car->length / 2 + SIGHT_RADIUS);
}

void spawner_update(Traffic *traffic, TrafficPlayer player, double time)
{
    if (traffic->density == 0)
        return;
    if (time >= traffic->next_count) {
        traffic->next_count = time + COUNT_SECONDS;
        traffic->keeps_start_clear &= !player.autopilot;
        watch_start(traffic, player.car->pose, time);
        spawn_area_move(&traffic->spawn_area, traffic->world, player.car->pose, time);
        traffic->wanted = cars_wanted(traffic);
        for (ptrdiff_t i = arrlen(traffic->cars) - 1; i >= 0; i--)
            if (should_remove(traffic, &traffic->cars[i], player))
                remove_car(traffic, i);
    }
    for (int i = 0; i < TRIES_TO_UPDATE && arrlen(traffic->cars) < traffic->wanted; i++)
        if (try_spawn(traffic, player, true))
            set_initial_speed(traffic, player, &arrlast(traffic->cars));
}

uint32_t spawner_paint(uint64_t number)
{
    return PAINTS[number % G_N_ELEMENTS(PAINTS)];
}
