#include "city/mishap.h"

#include "core/list.h"
#include "physics/bump.h"

static const struct {
    double skid;    // m/s² lost with the wheels locked
    double lean;    // m/s of closing speed under which the player only leans on it
    double severe;  // m/s of closing speed that leave a car standing with its hazard lights on
    double startle; // seconds for which it stands after a lesser hit
    double shock;   // and after such a one
    double lost;    // metres from its lane beyond which it never returns
} HIT = {.skid = 6, .lean = 0.5, .severe = 11, .startle = 1.5, .shock = 45, .lost = 12};

// How near to its line a steered car must be for the path to carry it again, unnoticed.
static const struct {
    double distance, angle; // metres and radians
} IN_LINE = {.distance = 0.04, .angle = 0.015};

Surface surface_at(World *world, Vec2 position)
{
    Ground ground = world_ground(world, position);
    return ground == GROUND_LAWN || ground == GROUND_MEADOW ? SURFACE_GRASS : SURFACE_ROAD;
}

static void halt(TrafficCar *car, double seconds)
{
    car->state = TRAFFIC_STRICKEN;
    car->shock = fmax(car->shock, seconds);
    car->indicator = INDICATOR_HAZARD;
    car->motorist.offset = 0;
}

static void recover(TrafficCar *car)
{
    if (vec2_length(car->car.velocity) > 0)
        return;
    car->shock -= TICK;
    if (car->shock > 0)
        return;
    Motorist *motorist = &car->motorist;
    motorist_take_wheel(motorist, &car->car);
    motorist->claimed = false;
    motorist->acceleration = 0;
    Vec2 lane = path_at(&motorist->path, motorist->along).position;
    if (vec2_distance(lane, car->car.pose.position) > HIT.lost)
        car->shock = INFINITY;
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
    if (motorist->driver.gave_up) {
        halt(car, HIT.shock);
    } else if (!motorist->astray &&
               vec2_distance(in_line.position, pose.position) < IN_LINE.distance &&
               fabs(angle_between(in_line.heading, pose.heading)) < IN_LINE.angle) {
        car->state = TRAFFIC_IN_LANE;
        motorist->along += motorist->speed * TICK;
        motorist->stray = 0;
    }
}

void mishap_step(Traffic *traffic, TrafficCar *car)
{
    Surface surface = surface_at(traffic->world, car->car.pose.position);
    if (car->state == TRAFFIC_STEERED) {
        steer(car, surface);
        return;
    }
    car_skid(&car->car, &car->motorist.spec, HIT.skid, surface);
    recover(car);
}

static Bumper bumper_of(TrafficCar *car)
{
    return (Bumper){&car->car, &car->motorist.spec, vehicle_size(car->kind).mass};
}

static void feel(TrafficCar *car, Impact impact)
{
    if (impact_exceeds(impact, car->impact))
        car->impact = impact;
}

static void suffer(TrafficCar *car, Impact impact)
{
    halt(car, impact.closing_speed > HIT.severe ? HIT.shock : HIT.startle);
}

// It drives on if it can. Were it startled anew on each tick, it would pin the player for good.
static void put_up_with_leaning(TrafficCar *car)
{
    if (car->state != TRAFFIC_IN_LANE)
        return;
    car->state = TRAFFIC_STEERED;
    motorist_take_wheel(&car->motorist, &car->car);
}

// Returns the impact as the first feels it.
static Impact bump(Bumper first, TrafficCar *second)
{
    Vec2 apart = vec2_sub(first.car->pose.position, second->car.pose.position);
    double reach = (first.spec->length + first.spec->width + second->length + second->width) / 2;
    if (vec2_dot(apart, apart) > reach * reach)
        return (Impact){0};
    Impact impact = car_bump(first, bumper_of(second)), returned = impact;
    returned.normal = vec2_scale(impact.normal, -1);
    feel(second, returned);
    return impact;
}

static void keep_out_of_solids(Traffic *traffic, TrafficCar *car)
{
    const CarSpec *spec = &car->motorist.spec;
    list_clear(traffic->solids);
    world_find_solids(traffic->world, car_reach(car->car.pose, spec), &traffic->solids);
    Solids solids = {traffic->solids, arrlenu(traffic->solids)};
    feel(car, car_collide(&car->car, spec, car->car_before.pose, solids));
}

Impact mishap_collide(Traffic *traffic, Player player, int *struck)
{
    Bumper own = {player.car, player.spec, vehicle_size(VEHICLE_CAR).mass};
    Impact hardest = {0};
    *struck = NO_CAR;
    list_each (car, traffic->cars) {
        Impact impact = bump(own, car);
        if (impact.closing_speed > HIT.lean)
            suffer(car, impact);
        else if (impact.hit)
            put_up_with_leaning(car);
        if (impact_exceeds(impact, hardest)) {
            hardest = impact;
            *struck = car->id;
        }
    }
    // Cars in their lanes never touch each other, so only the rest are tried against all.
    list_each (car, traffic->cars) {
        if (car->state == TRAFFIC_IN_LANE)
            continue;
        list_each (other, traffic->cars) {
            Impact impact = other == car ? (Impact){0} : bump(bumper_of(car), other);
            if (!impact.hit)
                continue;
            feel(car, impact);
            suffer(car, impact);
            suffer(other, impact);
        }
    }
    list_each (car, traffic->cars)
        if (car->state != TRAFFIC_IN_LANE)
            keep_out_of_solids(traffic, car);
    return hardest;
}
