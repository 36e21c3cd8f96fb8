#include "city/autopilot.h"

#include "city/route.h"
#include "core/list.h"

#define FIRST_SIGHTS 2   // in the town where it takes over
#define DOWNTOWN_LINES 2 // from the centre
#define TOO_FAR 40.0     // metres from a road

static const Manner BRISK = {
    .town_speed = 16, .country_speed = 30, .acceleration = 3, .cornering = 5};

static void plan_further(Autopilot *autopilot, World *world)
{
    const Town *town = world_town(world, road_end(world, arrlast(autopilot->route)).region);
    if (autopilot->sights_left > 0) {
        autopilot->sights_left--;
        // Opposite corners of downtown, so that the way between them runs through it.
        autopilot->corner = direction_turned(autopilot->corner, 2);
        Spot sight = spot_moved(town->centre, autopilot->corner, DOWNTOWN_LINES);
        int aside = random_int(&autopilot->whim, 1, DOWNTOWN_LINES);
        sight = spot_moved(sight, direction_turned(autopilot->corner, 1), aside);
        route_extend(world, &autopilot->route, sight);
        return;
    }
    // Any gate but the one that it came in by, and on to the middle of the next town.
    Direction way = direction_turned(autopilot->arrival, random_int(&autopilot->whim, 3, 5));
    Road out = {{town->region, town_gate(town, way)}, way};
    route_extend(world, &autopilot->route, out.from.lines);
    arrput(autopilot->route, out);
    autopilot->arrival = way;
    route_extend(world, &autopilot->route, world_town(world, road_end(world, out).region)->centre);
}

static Lane next_lane(Autopilot *autopilot, World *world)
{
    while (arrlen(autopilot->route) < 2)
        plan_further(autopilot, world);
    return (Lane){autopilot->route[1]};
}

Autopilot autopilot_new(World *world, uint64_t seed, const Car *car, const CarSpec *spec)
{
    Pose in_lane;
    Road road = roads_nearest(world, car->pose, &in_lane);
    Autopilot autopilot = {.motorist = {.spec = *spec, .manner = BRISK},
                           .whim = {seed},
                           .sights_left = FIRST_SIGHTS,
                           .arrival = road.direction,
                           .corner = direction_turned(road.direction, 2)};
    arrput(autopilot.route, road);
    Motorist *motorist = &autopilot.motorist;
    motorist_route(motorist, world, (Lane){road}, next_lane(&autopilot, world));
    motorist_take_wheel(motorist, car);
    motorist->driver.gave_up = vec2_distance(in_lane.position, car->pose.position) > TOO_FAR;
    return autopilot;
}

void autopilot_free(Autopilot *autopilot)
{
    arrfree(autopilot->route);
    path_free(&autopilot->motorist.path);
}

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car)
{
    if (motorist_is_through(&autopilot->motorist)) {
        arrdel(autopilot->route, 0);
        motorist_move_on(&autopilot->motorist, world, next_lane(autopilot, world));
    }
    return motorist_steer(&autopilot->motorist, car);
}
