#include "traffic/traffic_physics.h"

#include "core/list.h"
#include "physics/car_contacts.h"
#include "world/car_motion.h"

static const struct {
    double skid;       // m/s² lost with the wheels locked
    double lean;       // m/s of closing speed under which the player only leans on it
    double severe;     // m/s of closing speed that leave a car standing with its hazard lights on
    double short_wait; // seconds for which it stands after a lesser hit
    double long_wait;  // and after a severe one
    double lost;       // metres from its lane beyond which it never returns
} HIT = {.skid = 6, .lean = 0.5, .severe = 11, .short_wait = 1.5, .long_wait = 45, .lost = 12};

// How near to its line a steered car must be for the path to carry it again, unnoticed.
static const struct {
    double distance, angle; // metres and radians
} IN_LINE = {.distance = 0.04, .angle = 0.015};

static void halt(TrafficCar *car, double seconds)
{
    car->state = TRAFFIC_CRASHED;
    car->wait_left = fmax(car->wait_left, seconds);
    car->indicator = INDICATOR_HAZARD;
    car->motorist.offset = 0;
}

static void recover(TrafficCar *car)
{
    if (vec2_length(car->car.velocity) > 0)
        return;
    car->wait_left -= TICK;
    if (car->wait_left > 0)
        return;
    Motorist *motorist = &car->motorist;
    motorist_locate_on_path(motorist, &car->car);
    right_of_way_forfeit(motorist);
    motorist->acceleration = 0;
    Vec2 lane = path_at(&motorist->path, motorist->along).position;
    if (vec2_distance(lane, car->car.pose.position) > HIT.lost)
        car->wait_left = INFINITY;
    else
        car->state = TRAFFIC_STEERED;
}

static void steer(TrafficCar *car, Surface surface)
{
    Motorist *motorist = &car->motorist;
    CarControls controls = motorist_steer(motorist, &car->car);
    Pose in_line = motorist_pose(motorist, motorist->along), pose = car->car.pose;
    car_step(&car->car, &motorist->spec, controls, surface);
    car->car.braking |= controls.handbrake;
    // A carried car has no collisions, so in a junction it needs a claim that it was granted.
    bool lacks_claim = !motorist_junction(motorist)->claim && motorist_to_stop_line(motorist) < 0;
    if (motorist->driver.gave_up) {
        halt(car, HIT.long_wait);
    } else if (!motorist->off_lane && !lacks_claim &&
               vec2_distance(in_line.position, pose.position) < IN_LINE.distance &&
               fabs(angle_between(in_line.heading, pose.heading)) < IN_LINE.angle) {
        car->state = TRAFFIC_IN_LANE;
        motorist->along += motorist->speed * TICK;
        motorist->lateral_error = 0;
    }
}

void traffic_physics_step(Traffic *traffic, TrafficCar *car)
{
    Surface surface = car_motion_surface(traffic->world, &car->car, &car->motorist.spec);
    if (car->state == TRAFFIC_STEERED) {
        steer(car, surface);
    } else if (car->state == TRAFFIC_DRIVEN) {
        car_step(&car->car, &car->motorist.spec, car->controls, surface);
    } else {
        car_skid(&car->car, &car->motorist.spec, HIT.skid * weather_grip(&traffic->weather),
                 surface);
        recover(car);
    }
}

static void stop_after_hit(TrafficCar *car, Impact impact)
{
    if (car->state != TRAFFIC_DRIVEN)
        halt(car, impact.closing_speed > HIT.severe ? HIT.long_wait : HIT.short_wait);
}

// It drives on if it can. If it stopped again on each tick, it would pin the player for good.
static void yield_to_leaning(TrafficCar *car)
{
    if (car->state != TRAFFIC_IN_LANE)
        return;
    car->state = TRAFFIC_STEERED;
    motorist_locate_on_path(&car->motorist, &car->car);
}

static void keep_out_of_solids(Traffic *traffic, TrafficCar *car)
{
    CarMotion motion = car_motion_finish(traffic->world, &car->car, &car->motorist.spec,
                                         car->car_before.pose, traffic->breakage, &traffic->solids);
    impact_keep_harder(&car->impact, motion.impact);
}

Impact traffic_physics_collide(Traffic *traffic, TrafficPlayer player, int *hit_car_id)
{
    Impact felt = {0}, hardest = {0};
    list_clear(traffic->bodies);
    arrput(traffic->bodies, ((CarBody){player.car, player.spec, &felt}));
    list_each (car, traffic->cars)
        arrput(traffic->bodies, ((CarBody){&car->car, &car->motorist.spec, &car->impact,
                                           .kinematic = car->state == TRAFFIC_IN_LANE}));
    car_contacts_solve_all(traffic->bodies, car_contact_solve, &traffic->contacts);

    *hit_car_id = NO_CAR;
    list_each (contact, traffic->contacts) {
        // The player is body 0, so car n is body n + 1.
        TrafficCar *car = &traffic->cars[contact->second - 1];
        if (contact->first > 0)
            stop_after_hit(&traffic->cars[contact->first - 1], contact->impact);
        else if (impact_keep_harder(&hardest, contact->impact))
            *hit_car_id = car->id;
        if (contact->first > 0 || contact->impact.closing_speed > HIT.lean)
            stop_after_hit(car, contact->impact);
        else
            yield_to_leaning(car);
    }
    list_each (car, traffic->cars)
        if (car->state != TRAFFIC_IN_LANE)
            keep_out_of_solids(traffic, car);
    return hardest;
}
