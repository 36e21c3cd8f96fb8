#include "traffic/spawner.h"

#include <glib.h>

#include "core/list.h"

#define MAX_CARS 600
#define COUNT_SECONDS 0.5
#define TRIES_TO_FILL 100  // for each car wanted
#define TRIES_TO_UPDATE 60 // each time
#define STUCK_SECONDS 25.0 // of standing, after which a car goes when it can
#define SIGHT_RADIUS 1.5   // metres beyond a car's ends that must be hidden too
#define IN_VIEW_WIDTH 9.0  // metres to either side of the player
#define TAXI_COLOUR 0xf5b915

static const struct {
    double gap;      // metres to any car in the same lane
    double seconds;  // and more, of the travel of one behind
    double obstacle; // metres to the player, or to a car out of line
    double braking;  // m/s² with which a new car can stop for whatever is ahead
} CLEARANCE = {.gap = 13, .seconds = 2, .obstacle = 22, .braking = 1.5};

static const struct {
    int bus, van, taxi; // percent; of the cars on an avenue's kerbside for a bus
    double spread;      // share by which a driver is faster or slower than the usual
} MIX = {.bus = 16, .van = 15, .taxi = 14, .spread = 0.1};

// How likely each exit is, against the others.
static const struct {
    int turns[4]; // by Turn
    int in_view;  // times as likely for the player's own street, which would otherwise look empty
} EXIT_ODDS = {.turns = {[TURN_NONE] = 18, [TURN_RIGHT] = 3, [TURN_LEFT] = 1}, .in_view = 4};

static const uint32_t PAINTS[] = {
    0xe9e7e1, 0xe9e7e1, 0xb4bac1, 0x6d747d, 0x23262d, 0x1f3f7a, 0x2f7fd0, 0x8fc3df,
    0x1d8a86, 0x2f6b3c, 0x9cc45a, 0x7c1f2b, 0xe07b28, 0xd9c39a, 0x6b4a8f, 0xe59bb0,
};
static const uint32_t LIVERIES[] = {0xc8352e, 0x1f7a5a, 0x2a69b8};

void spawner_clear(Traffic *traffic)
{
    list_each (car, traffic->cars)
        path_free(&car->motorist.path);
    list_clear(traffic->cars);
}

// Whether an exit is part of the street that the player is looking along.
static bool is_in_view(const Traffic *traffic, const Junction *junction, const JunctionArm *exit)
{
    Pose player = traffic->spawn_area.player;
    return fabs(vec2_cross(exit->direction, vec2_sub(junction->position, player.position))) <
               IN_VIEW_WIDTH &&
           fabs(vec2_dot(exit->direction, vec2_from_heading(player.heading))) > M_SQRT1_2;
}

// Zero for an exit that it takes only if there is no other.
static int exit_odds(const Traffic *traffic, Lane lane, const Junction *junction,
                     const JunctionArm *exit, Turn turn, VehicleKind kind)
{
    bool avenue = lane_count(traffic->world, exit->road) > 1;
    int kerbside = lane_count(traffic->world, lane.road) - 1;
    bool wrong_lane =
        turn == TURN_LEFT ? lane.number > 0 : turn == TURN_RIGHT && lane.number < kerbside;
    if (wrong_lane || (kind == VEHICLE_BUS && turn != TURN_NONE && !avenue))
        return 0;
    return EXIT_ODDS.turns[turn] *
           (!avenue && is_in_view(traffic, junction, exit) ? EXIT_ODDS.in_view : 1);
}

Lane spawner_choose_next_lane(Traffic *traffic, Lane lane, VehicleKind kind)
{
    static const Turn TURNS[] = {TURN_NONE, TURN_LEFT, TURN_RIGHT};
    World *world = traffic->world;
    const Junction *junction = world_road_end(world, lane.road);
    const JunctionArm *entry = junction_arm(junction, road_reverse(lane.road));
    const JunctionArm *chosen = entry; // a U-turn, at a dead end
    int total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS); i++) {
        list_each (exit, junction->arms) {
            if (junction_turn(entry, exit) != TURNS[i] || lane_count(world, exit->road) == 0)
                continue;
            int odds = exit_odds(traffic, lane, junction, exit, TURNS[i], kind);
            total += odds;
            if (total == 0 || random_int(&traffic->random, 1, total) <= odds)
                chosen = exit;
        }
    }
    // A bus turns wide into lane 0, or it would mount the kerb.
    Lane next = {chosen->road};
    int last = MAX(0, lane_count(world, next.road) - 1);
    if (junction_turn(entry, chosen) == TURN_NONE && last < lane_count(world, lane.road))
        next.number = MIN(lane.number, last);
    else if (kind != VEHICLE_BUS)
        next.number = random_int(&traffic->random, 0, last);
    return next;
}

static TrafficCar choose_car(Random *random, Lane lane)
{
    TrafficCar car = {.kind = VEHICLE_SALOON, .honked_at = -INFINITY};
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
    double pace = 1 + random_real(random, -MIX.spread, MIX.spread);
    motorist->profile.town_speed *= pace;
    motorist->profile.country_speed *= pace;
    return car;
}

// Metres by which a motorist is ahead of a place in a lane, or INFINITY if it is not bound for it.
static double lead_over(const Motorist *other, uint64_t lane, double along)
{
    if (other->movement.from == lane)
        return other->along - along;
    return other->movement.to == lane ? other->along - other->exit - along : INFINITY;
}

static bool is_too_near(const Motorist *other, uint64_t lane, double along)
{
    double lead = lead_over(other, lane, along);
    return lead < CLEARANCE.gap && -lead < CLEARANCE.gap + other->speed * CLEARANCE.seconds;
}

static bool is_vacant(const Traffic *traffic, TrafficPlayer player, const SpawnPoint *point)
{
    uint64_t lane = lane_key(point->lane);
    if (vec2_distance(player.car->pose.position, point->position) < CLEARANCE.obstacle ||
        (player.autopilot && is_too_near(player.autopilot, lane, point->along)))
        return false;
    list_each (car, traffic->cars) {
        if (is_too_near(&car->motorist, lane, point->along) ||
            (car->state != TRAFFIC_IN_LANE &&
             vec2_distance(car->car.pose.position, point->position) < CLEARANCE.obstacle))
            return false;
    }
    return true;
}

// Gives a new car all the speed from which it could stop gently for whatever is ahead.
static void set_initial_speed(const Traffic *traffic, TrafficPlayer player, TrafficCar *car)
{
    Motorist *motorist = &car->motorist;
    double room =
        fmin(motorist_to_stop_line(motorist),
             vec2_distance(player.car->pose.position, car->car.pose.position) - CLEARANCE.gap);
    list_each (other, traffic->cars) {
        double lead = lead_over(&other->motorist, motorist->movement.from, motorist->along);
        if (lead > 0 && lead - CLEARANCE.gap < room)
            room = lead - CLEARANCE.gap;
    }
    motorist->speed = fmin(path_at(&motorist->path, motorist->along).speed,
                           sqrt(2 * CLEARANCE.braking * fmax(0, room)));
    car->car.velocity = vec2_scale(vec2_from_heading(car->car.pose.heading), motorist->speed);
    car->car_before = car->car;
}

// Picks a spawn point at random, and may put a new car there.
static bool try_spawn(Traffic *traffic, TrafficPlayer player, bool unseen)
{
    const SpawnArea *spawn_area = &traffic->spawn_area;
    int last = (int)arrlen(spawn_area->points) - 1;
    const SpawnPoint *point = &spawn_area->points[random_int(&traffic->random, 0, last)];
    if (random_real(&traffic->random, 0, 1) > point->share ||
        !spawn_area_holds(spawn_area, point->position, point->rural) ||
        !is_vacant(traffic, player, point))
        return false;
    TrafficCar car = choose_car(&traffic->random, point->lane);
    if (unseen && !spawn_area_is_unseen(spawn_area, player.eye, point->position,
                                        car.length / 2 + SIGHT_RADIUS))
        return false;

    motorist_set_lanes(&car.motorist, traffic->world, point->lane,
                       spawner_choose_next_lane(traffic, point->lane, car.kind));
    car.motorist.along = point->along;
    car.car.pose = motorist_pose(&car.motorist, point->along);
    car.id = ++traffic->last_id;
    arrput(traffic->cars, car);
    return true;
}

static int cars_wanted(const Traffic *traffic)
{
    double cars = 0;
    list_each (point, traffic->spawn_area.points)
        if (spawn_area_holds(&traffic->spawn_area, point->position, point->rural))
            cars += point->share;
    return (int)fmin(ceil(cars * traffic->density), MAX_CARS);
}

void spawner_fill(Traffic *traffic, TrafficPlayer player, double time)
{
    spawner_clear(traffic);
    spawn_area_free(&traffic->spawn_area);
    traffic->next_count = time;
    if (traffic->density == 0)
        return;
    spawn_area_move(&traffic->spawn_area, traffic->world, player.car->pose, time);
    traffic->wanted = cars_wanted(traffic);
    for (int i = 0; i < TRIES_TO_FILL * traffic->wanted && arrlen(traffic->cars) < traffic->wanted;
         i++)
        try_spawn(traffic, player, false);
    list_each (car, traffic->cars)
        set_initial_speed(traffic, player, car);
}

static bool should_remove(const Traffic *traffic, const TrafficCar *car, Viewpoint eye)
{
    Vec2 position = car->car.pose.position;
    bool rural = world_road(traffic->world, car->motorist.lane.road.id)->kind == ROAD_COUNTRY;
    bool unwanted = car->stopped_for > STUCK_SECONDS || car->state == TRAFFIC_CRASHED ||
                    !spawn_area_holds(&traffic->spawn_area, position, rural);
    return unwanted && spawn_area_is_unseen(&traffic->spawn_area, eye, position,
                                            car->length / 2 + SIGHT_RADIUS);
}

void spawner_update(Traffic *traffic, TrafficPlayer player, double time)
{
    if (traffic->density == 0)
        return;
    if (time >= traffic->next_count) {
        traffic->next_count = time + COUNT_SECONDS;
        spawn_area_move(&traffic->spawn_area, traffic->world, player.car->pose, time);
        traffic->wanted = cars_wanted(traffic);
        for (ptrdiff_t i = arrlen(traffic->cars) - 1; i >= 0; i--) {
            if (should_remove(traffic, &traffic->cars[i], player.eye)) {
                path_free(&traffic->cars[i].motorist.path);
                arrdelswap(traffic->cars, i);
            }
        }
    }
    for (int i = 0; i < TRIES_TO_UPDATE && arrlen(traffic->cars) < traffic->wanted; i++)
        if (try_spawn(traffic, player, true))
            set_initial_speed(traffic, player, &arrlast(traffic->cars));
}
