#include "city/population.h"

#include <glib.h>

#include "core/list.h"

#define MOST_CARS 600
#define CENSUS_SECONDS 0.5
#define TRIES_TO_FILL 100  // for each car wanted
#define TRIES_TO_TEND 60   // each time
#define STUCK_SECONDS 25.0 // of standing, after which a car goes when it can
#define SIGHT_RADIUS 1.5   // metres beyond a car's ends that must be hidden too
#define TAXI_COLOUR 0xf5b915

static const struct {
    double gap;      // metres to any car in the same lane
    double seconds;  // and more, of the travel of one behind
    double obstacle; // metres to the player, or to a car out of line
    double braking;  // m/s² with which a new car can stop for whatever is ahead
} BERTHING = {.gap = 13, .seconds = 2, .obstacle = 22, .braking = 1.5};

static const struct {
    int bus, van, taxi; // percent; of the cars on an avenue's kerbside for a bus
    double spread;      // share by which a driver is faster or slower than the usual
} MIX = {.bus = 16, .van = 15, .taxi = 14, .spread = 0.1};

// How likely each way is, against the others.
static const struct {
    int turns[4]; // by Turn
    int on_show;  // times as likely for the player's own street, which would otherwise look empty
} WAYS = {.turns = {[TURN_NONE] = 18, [TURN_RIGHT] = 3, [TURN_LEFT] = 1}, .on_show = 4};

static const uint32_t PAINTS[] = {
    0xe9e7e1, 0xe9e7e1, 0xb4bac1, 0x6d747d, 0x23262d, 0x1f3f7a, 0x2f7fd0, 0x8fc3df,
    0x1d8a86, 0x2f6b3c, 0x9cc45a, 0x7c1f2b, 0xe07b28, 0xd9c39a, 0x6b4a8f, 0xe59bb0,
};
static const uint32_t LIVERIES[] = {0xc8352e, 0x1f7a5a, 0x2a69b8};

void population_clear(Traffic *traffic)
{
    list_each (car, traffic->cars)
        path_free(&car->motorist.path);
    list_clear(traffic->cars);
}

// Whether a road is part of the street that the player is looking along.
static bool is_on_show(const Traffic *traffic, Road road)
{
    Pose player = traffic->catchment.player;
    const Town *town = world_town(traffic->world, road.from.region);
    Vec2 forward = vec2_from_heading(direction_heading(road.direction));
    Vec2 away = vec2_sub(junction_centre(town, road.from.lines), player.position);
    return fabs(vec2_cross(forward, away)) < to_metres(STREET_WIDTH) &&
           fabs(vec2_dot(forward, vec2_from_heading(player.heading))) > M_SQRT1_2;
}

// Zero for a way that it takes only for want of another.
static int way_odds(const Traffic *traffic, Lane lane, Road way, Turn turn, VehicleKind kind)
{
    bool avenue = lane_count(traffic->world, way) > 1;
    int kerbside = lane_count(traffic->world, lane.road) - 1;
    bool wrong_lane =
        turn == TURN_LEFT ? lane.number > 0 : turn == TURN_RIGHT && lane.number < kerbside;
    if (wrong_lane || (kind == VEHICLE_BUS && turn != TURN_NONE && !avenue))
        return 0;
    return WAYS.turns[turn] * (!avenue && is_on_show(traffic, way) ? WAYS.on_show : 1);
}

Lane population_choose_way(Traffic *traffic, Lane lane, VehicleKind kind)
{
    static const Turn TURNS[] = {TURN_NONE, TURN_LEFT, TURN_RIGHT};
    World *world = traffic->world;
    Junction junction = road_end(world, lane.road);
    Lane next = {0};
    int total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS); i++) {
        Road way = {junction, direction_turned(lane.road.direction, (int)TURNS[i])};
        if (!road_exists(world, way))
            continue;
        int odds = way_odds(traffic, lane, way, TURNS[i], kind);
        total += odds;
        if (total == 0 || random_int(&traffic->random, 1, total) <= odds)
            next.road = way;
    }
    // A bus turns wide into the inner lane, or it would mount the kerb.
    int last = lane_count(world, next.road) - 1;
    if (next.road.direction == lane.road.direction && last < lane_count(world, lane.road))
        next.number = MIN(lane.number, last);
    else if (kind != VEHICLE_BUS)
        next.number = random_int(&traffic->random, 0, last);
    return next;
}

static TrafficCar choose_car(Random *random, Lane lane)
{
    TrafficCar car = {.kind = VEHICLE_SALOON, .hooted_at = -INFINITY};
    if (lane.number > 0 && random_chance(random, MIX.bus))
        car.kind = VEHICLE_BUS;
    else if (random_chance(random, MIX.van))
        car.kind = VEHICLE_VAN;
    else
        car.taxi = random_chance(random, MIX.taxi);
    uint64_t paint = random_next(random);
    car.colour = car.taxi                  ? TAXI_COLOUR
                 : car.kind == VEHICLE_BUS ? LIVERIES[paint % G_N_ELEMENTS(LIVERIES)]
                                           : PAINTS[paint % G_N_ELEMENTS(PAINTS)];

    Motorist *motorist = &car.motorist;
    motorist->spec = VEHICLES[car.kind].car;
    car.length = motorist->spec.length;
    car.width = motorist->spec.width;
    motorist->profile = VEHICLES[car.kind].driver;
    double haste = 1 + random_real(random, -MIX.spread, MIX.spread);
    motorist->profile.town_speed *= haste;
    motorist->profile.country_speed *= haste;
    return car;
}

// Metres by which a motorist is ahead of a place in a lane, or INFINITY if it is not bound for it.
static double lead_over(const Motorist *other, uint64_t lane, double along)
{
    if (other->passage.from == lane)
        return other->along - along;
    return other->passage.to == lane ? other->along - other->exit - along : INFINITY;
}

static bool is_too_near(const Motorist *other, uint64_t lane, double along)
{
    double lead = lead_over(other, lane, along);
    return lead < BERTHING.gap && -lead < BERTHING.gap + other->speed * BERTHING.seconds;
}

static bool is_vacant(const Traffic *traffic, Player player, const Berth *berth)
{
    uint64_t lane = lane_key(berth->lane);
    if (vec2_distance(player.car->pose.position, berth->position) < BERTHING.obstacle ||
        (player.autopilot && is_too_near(player.autopilot, lane, berth->along)))
        return false;
    list_each (car, traffic->cars) {
        if (is_too_near(&car->motorist, lane, berth->along) ||
            (car->state != TRAFFIC_IN_LANE &&
             vec2_distance(car->car.pose.position, berth->position) < BERTHING.obstacle))
            return false;
    }
    return true;
}

// Gives a new car all the speed from which it could stop gently for whatever is ahead.
static void set_off(const Traffic *traffic, Player player, TrafficCar *car)
{
    Motorist *motorist = &car->motorist;
    double room =
        fmin(motorist_to_line(motorist),
             vec2_distance(player.car->pose.position, car->car.pose.position) - BERTHING.gap);
    list_each (other, traffic->cars) {
        double lead = lead_over(&other->motorist, motorist->passage.from, motorist->along);
        if (lead > 0 && lead - BERTHING.gap < room)
            room = lead - BERTHING.gap;
    }
    motorist->speed = fmin(path_at(&motorist->path, motorist->along).speed,
                           sqrt(2 * BERTHING.braking * fmax(0, room)));
    car->car.velocity = vec2_scale(vec2_from_heading(car->car.pose.heading), motorist->speed);
    car->car_before = car->car;
}

// Picks a berth at random, and may stand a new car in it.
static bool try_berth(Traffic *traffic, Player player, bool unseen)
{
    const Catchment *catchment = &traffic->catchment;
    int last = (int)arrlen(catchment->berths) - 1;
    const Berth *berth = &catchment->berths[random_int(&traffic->random, 0, last)];
    if (random_real(&traffic->random, 0, 1) > berth->share ||
        !catchment_holds(catchment, berth->position, berth->rural) ||
        !is_vacant(traffic, player, berth))
        return false;
    TrafficCar car = choose_car(&traffic->random, berth->lane);
    if (unseen &&
        !catchment_hides(catchment, player.eye, berth->position, car.length / 2 + SIGHT_RADIUS))
        return false;

    motorist_route(&car.motorist, traffic->world, berth->lane,
                   population_choose_way(traffic, berth->lane, car.kind));
    car.motorist.along = berth->along;
    car.car.pose = motorist_pose(&car.motorist, berth->along);
    car.id = ++traffic->last_id;
    arrput(traffic->cars, car);
    return true;
}

static int cars_wanted(const Traffic *traffic)
{
    double cars = 0;
    list_each (berth, traffic->catchment.berths)
        if (catchment_holds(&traffic->catchment, berth->position, berth->rural))
            cars += berth->share;
    return (int)fmin(ceil(cars * traffic->density), MOST_CARS);
}

void population_fill(Traffic *traffic, Player player, double time)
{
    population_clear(traffic);
    catchment_free(&traffic->catchment);
    traffic->next_census = time;
    if (traffic->density == 0)
        return;
    catchment_move(&traffic->catchment, traffic->world, player.car->pose, time);
    traffic->wanted = cars_wanted(traffic);
    for (int i = 0; i < TRIES_TO_FILL * traffic->wanted && arrlen(traffic->cars) < traffic->wanted;
         i++)
        try_berth(traffic, player, false);
    list_each (car, traffic->cars)
        set_off(traffic, player, car);
}

static bool is_done_with(const Traffic *traffic, const TrafficCar *car, Viewpoint eye)
{
    Vec2 position = car->car.pose.position;
    bool rural = road_leaves_town(traffic->world, car->motorist.lane.road);
    bool spent = car->standing > STUCK_SECONDS || car->state == TRAFFIC_STRICKEN ||
                 !catchment_holds(&traffic->catchment, position, rural);
    return spent &&
           catchment_hides(&traffic->catchment, eye, position, car->length / 2 + SIGHT_RADIUS);
}

void population_tend(Traffic *traffic, Player player, double time)
{
    if (traffic->density == 0)
        return;
    if (time >= traffic->next_census) {
        traffic->next_census = time + CENSUS_SECONDS;
        catchment_move(&traffic->catchment, traffic->world, player.car->pose, time);
        traffic->wanted = cars_wanted(traffic);
        for (ptrdiff_t i = arrlen(traffic->cars) - 1; i >= 0; i--) {
            if (is_done_with(traffic, &traffic->cars[i], player.eye)) {
                path_free(&traffic->cars[i].motorist.path);
                arrdelswap(traffic->cars, i);
            }
        }
    }
    for (int i = 0; i < TRIES_TO_TEND && arrlen(traffic->cars) < traffic->wanted; i++)
        if (try_berth(traffic, player, true))
            set_off(traffic, player, &arrlast(traffic->cars));
}
