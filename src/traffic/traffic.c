#include "traffic/traffic.h"

#include "core/list.h"
#include "traffic/spawner.h"
#include "traffic/traffic_physics.h"
#include "world/kerbside/bus_stops.h"

#define DETAIL_RANGE 110.0 // metres from the eye, beyond which a car coasts between decisions
#define STANDING 0.3       // m/s
#define BRAKE_LIGHTS 0.5   // m/s² of slowing that light them
#define SAFE_STOP 5.0      // m/s² that a car can be asked for without warning
#define CLEARANCE 0.5      // metres

static const struct {
    double stand_off; // further metres kept from an obstacle: room to pull out, and for the camera
    double patience;  // seconds behind one before passing it
    double reroute;   // seconds between tries at another way, when the one chosen is full
} BLOCKED = {.stand_off = 5, .patience = 3, .reroute = 2};

static const struct {
    double hard_braking; // m/s² of braking for the player that make it honk
    double patience;     // seconds of waiting for them that do
    double length;       // seconds
    double pause;        // seconds from one to the next
} HORN = {.hard_braking = 4, .patience = 2.5, .length = 0.6, .pause = 9};

static const struct {
    double slack;      // metres from its stop within which a bus is there
    double dwell;      // seconds
    double indicating; // metres before it
} BUS_STOP = {.slack = 3, .dwell = 4, .indicating = 30};

static const struct {
    double near, seconds; // metres at which a driver notices them, and seconds of travel more
    double closer;        // metres closer that it stops to them than to a car
} WALKERS = {.near = 14, .seconds = 2.5, .closer = 1};

// When a steered car is failing to keep to a tight path.
static const struct {
    double error; // metres off it
    double crawl; // m/s under which it may have let go of full lock, to wait
} SWING = {.error = 0.15, .crawl = 2};

void traffic_free(Traffic *traffic)
{
    spawner_clear(traffic);
    arrfree(traffic->cars);
    spawn_area_free(&traffic->spawn_area);
    stretch_cache_free(&traffic->stretches);
    right_of_way_free(&traffic->right_of_way);
    arrfree(traffic->motorists);
    arrfree(traffic->all_cars);
    arrfree(traffic->hazards);
    arrfree(traffic->close_crossings);
    arrfree(traffic->solids);
    arrfree(traffic->bodies);
    arrfree(traffic->contacts);
}

TrafficCar *traffic_find(const Traffic *traffic, int id)
{
    list_each (car, traffic->cars)
        if (car->id == id)
            return car;
    return NULL;
}

TrafficCar *traffic_add(Traffic *traffic, TrafficState state, VehicleKind kind, uint32_t colour,
                        Car car)
{
    const CarSpec *spec = &VEHICLES[kind].car;
    arrput(traffic->cars, ((TrafficCar){.id = ++traffic->last_id,
                                        .kind = kind,
                                        .colour = colour,
                                        .length = spec->length,
                                        .width = spec->width,
                                        .car = car,
                                        .car_before = car,
                                        .state = state,
                                        .motorist.spec = *spec,
                                        .wait_left = INFINITY,
                                        .honked_at = -INFINITY}));
    return &arrlast(traffic->cars);
}

void traffic_release_driven(Traffic *traffic)
{
    list_each (car, traffic->cars) {
        car->has_siren_on = false;
        if (car->state == TRAFFIC_DRIVEN)
            car->state = TRAFFIC_CRASHED;
    }
}

static void add_obstacle(Traffic *traffic, const Car *car, const CarSpec *spec, Motorist *motorist,
                         bool player)
{
    Obstacle obstacle = {car_obb(car->pose, spec),        car->velocity, car->y, motorist,
                         !motorist || motorist->off_lane, player};
    arrput(traffic->all_cars, obstacle);
    if (obstacle.off_lane || player)
        arrput(traffic->hazards, obstacle);
    if (motorist)
        arrput(traffic->motorists, motorist);
}

static void list_obstacles(Traffic *traffic, TrafficPlayer player)
{
    list_clear(traffic->motorists);
    list_clear(traffic->all_cars);
    list_clear(traffic->hazards);
    add_obstacle(traffic, player.car, player.spec, player.autopilot, true);
    list_each (car, traffic->cars)
        add_obstacle(traffic, &car->car, &car->motorist.spec,
                     traffic_car_has_motorist(car) ? &car->motorist : NULL, false);
}

// Metres to where it must stop for walkers, or INFINITY.
static double gap_to_walkers(Traffic *traffic, const Motorist *motorist, const Car *car)
{
    double reach = WALKERS.near + WALKERS.seconds * motorist->speed;
    list_clear(traffic->close_crossings);
    list_each (crossing, traffic->crossings)
        if (vec2_within(crossing->obb.centre, car->pose.position, reach))
            arrput(traffic->close_crossings, *crossing);
    return obstacles_find_ahead(motorist, car->pose.position, traffic->close_crossings).lead.gap +
           WALKERS.closer;
}

// Sets a motorist's acceleration. `halt` is the metres in which it means to stop, or INFINITY.
// Returns whether it honks at the player.
static bool decide(Traffic *traffic, Motorist *motorist, const Car *car, double halt, double time)
{
    if (motorist->along > motorist->pass_end)
        motorist->offset = 0;
    ObstacleHit seen = obstacles_find_ahead(
        motorist, car->pose.position, motorist->off_lane ? traffic->all_cars : traffic->hazards);
    bool swings_wide = false, at_limit = fabs(car->steering) == 1 || motorist->speed < SWING.crawl;
    if (motorist->is_steered && at_limit && fabs(motorist->lateral_error) > SWING.error) {
        ObstacleHit on_lock = obstacles_find_on_lock(motorist, car, traffic->all_cars);
        swings_wide = on_lock.lead.gap < seen.lead.gap;
        seen = swings_wide ? on_lock : seen;
    }
    if (motorist->off_lane || swings_wide || motorist->wedged_for > 0)
        obstacles_work_free(motorist, car, seen, traffic->all_cars, DECISION_SECONDS);
    bool off_lane = seen.obstacle && seen.obstacle->off_lane;
    bool parked = off_lane && vec2_length(seen.obstacle->velocity) < STANDING;
    motorist->acceleration = right_of_way_decide(&traffic->right_of_way, motorist, time,
                                                 fmin(halt, parked ? seen.lead.gap : INFINITY));
    Leader stop = {fmin(gap_to_walkers(traffic, motorist, car), halt)};
    if (isfinite(stop.gap))
        motorist->acceleration =
            fmin(motorist->acceleration, motorist_idm_acceleration(motorist, stop));

    bool held = parked && motorist->speed < STANDING && seen.lead.gap < 2 * BLOCKED.stand_off &&
                !right_of_way_is_at_red(motorist, time);
    motorist->blocked_for = held ? motorist->blocked_for + DECISION_SECONDS : 0;
    if (!seen.obstacle)
        return false;
    if (motorist->blocked_for > BLOCKED.patience && motorist->offset == 0)
        obstacles_try_passing(motorist, traffic->world, seen, traffic->all_cars);

    Leader lead = seen.lead;
    if (!motorist->off_lane && !swings_wide)
        lead.gap = fmax(lead.gap - BLOCKED.stand_off, lead.gap / BLOCKED.stand_off);
    double caution = motorist_idm_acceleration(motorist, lead);
    motorist->acceleration = fmin(motorist->acceleration, caution);
    bool brakes_hard = caution < -HORN.hard_braking && motorist->speed > HORN.hard_braking;
    return off_lane && seen.obstacle->player &&
           (brakes_hard || motorist->blocked_for > HORN.patience);
}

// A car that has stood a while at a full exit picks again.
static void plan_for_car(Traffic *traffic, TrafficCar *car, double time)
{
    Motorist *motorist = &car->motorist;
    const Leg *leg = motorist_junction(motorist);
    if (car->stopped_for > BLOCKED.reroute && leg > motorist->legs && !leg->claim &&
        !leg->waiting && motorist_to_stop_line(motorist) < BLOCKED.stand_off &&
        motorist->offset == 0 && fmod(car->stopped_for, BLOCKED.reroute) < DECISION_SECONDS &&
        !right_of_way_is_at_red(motorist, time))
        motorist_keep_legs(motorist, leg - motorist->legs);
    spawner_plan_ahead(traffic, car);
}

// Metres from a bus's nose to what it imagines just beyond its stop, or INFINITY once it may go.
static double call_at_stop(World *world, TrafficCar *bus)
{
    const Motorist *motorist = &bus->motorist;
    list_each (leg, motorist->legs) {
        Lane lane = leg->stretch.lane;
        BusStop stop;
        if (leg->stretch.key == bus->served || lane.number + 1 < lane_count(world, lane.road) ||
            !world_bus_stop(world, lane.road, &stop) || stop.along > leg->stretch.end ||
            stop.along - bus->length < leg->stretch.begin)
            continue;
        double gap = leg->exit + stop.along - leg->stretch.begin - motorist_nose(motorist);
        if (motorist->speed * motorist->speed > 2 * SAFE_STOP * (gap + BUS_STOP.slack))
            continue;
        bool is_there = gap < BUS_STOP.slack && motorist->speed < 2 * STANDING;
        bus->dwelt += is_there * DECISION_SECONDS;
        if (bus->dwelt < BUS_STOP.dwell)
            return gap + BUS_STOP.slack;
        bus->served = leg->stretch.key;
        break;
    }
    bus->dwelt = 0;
    return INFINITY;
}

static void decide_for_car(Traffic *traffic, TrafficCar *car, double time)
{
    Motorist *motorist = &car->motorist;
    double halt = car->kind == VEHICLE_BUS ? call_at_stop(traffic->world, car) : INFINITY;
    if (decide(traffic, motorist, &car->car, halt, time) && time > car->honked_at + HORN.pause)
        car->honked_at = time;
    if (car->state == TRAFFIC_IN_LANE &&
        (motorist->offset != 0 || motorist_junction(motorist)->intruded)) {
        car->state = TRAFFIC_STEERED;
        motorist_locate_on_path(motorist, &car->car);
    }
    car->indicator = halt > BUS_STOP.indicating      ? motorist_indicator(motorist)
                     : kerb_side(traffic->world) > 0 ? INDICATOR_RIGHT
                                                     : INDICATOR_LEFT;
}

static void decide_for_all(Traffic *traffic, TrafficPlayer player, double time)
{
    list_each (car, traffic->cars) {
        if (car->state != TRAFFIC_DRIVEN)
            motorist_heed_weather(&car->motorist, car->kind, &traffic->weather);
        bool moving = vec2_length(car->car.velocity) > STANDING;
        car->stopped_for = moving ? 0 : car->stopped_for + DECISION_SECONDS;
        if (traffic_car_has_motorist(car))
            plan_for_car(traffic, car, time);
    }
    list_obstacles(traffic, player);
    right_of_way_begin(&traffic->right_of_way, traffic->motorists);
    if (player.autopilot)
        decide(traffic, player.autopilot, player.car, INFINITY, time);
    list_each (car, traffic->cars) {
        if (traffic_car_has_motorist(car))
            decide_for_car(traffic, car, time);
        car->horn = time < car->honked_at + HORN.length;
    }
}

// Carries a car along its path, and fills in all that a driven car would show.
static void carry_along_lane(TrafficCar *traffic_car, bool exactly)
{
    Motorist *motorist = &traffic_car->motorist;
    Car *car = &traffic_car->car;
    double gain = motorist->acceleration * TICK;
    motorist->speed = motorist->speed + gain > 0 ? motorist->speed + gain : 0;
    motorist->along += motorist->speed * TICK;
    car->braking = motorist->acceleration < -BRAKE_LIGHTS ||
                   (motorist->speed < STANDING && motorist->acceleration < BRAKE_LIGHTS);
    if (!exactly) {
        car->pose.position = vec2_add_scaled(car->pose.position, car->velocity, TICK);
        car->pose.heading += car->yaw_rate * TICK;
        car->y += vec2_dot(car->slope, car->velocity) * TICK;
        return;
    }
    if (motorist->speed > 0)
        car_move_kinematic(car, &motorist->spec, motorist_carry(motorist, car), motorist->speed,
                           motorist->acceleration);
    else
        car_move_kinematic(car, &motorist->spec, car->pose, 0, 0);
}

void traffic_step(Traffic *traffic, TrafficPlayer player, long tick)
{
    bool deciding = tick % DECISION_TICKS == 1;
    if (deciding) {
        spawner_update(traffic, player, (double)tick * TICK);
        decide_for_all(traffic, player, (double)tick * TICK);
    }
    list_each (car, traffic->cars) {
        car->car_before = car->car;
        car->impact = (Impact){0};
        Vec2 position = car->car.pose.position;
        bool near = vec2_within(position, player.eye.pose.position, DETAIL_RANGE) ||
                    vec2_within(position, player.car->pose.position, DETAIL_RANGE / 2);
        if (car->state == TRAFFIC_IN_LANE)
            carry_along_lane(car, deciding || near);
        else
            traffic_physics_step(traffic, car);
    }
}

bool traffic_leaves_room(const Traffic *traffic, Obb obb, double height)
{
    list_each (car, traffic->cars) {
        double speed = car_speed(&car->car), stop = speed * speed / (2 * SAFE_STOP);
        Obb needed = car_obb(car->car.pose, &car->motorist.spec);
        needed.centre = vec2_add_scaled(needed.centre, needed.forward, stop / 2);
        needed.half_length += stop / 2;
        if (fabs(car->car.y - height) < SAME_LEVEL && obb_gap(obb, needed) < CLEARANCE)
            return false;
    }
    return true;
}
