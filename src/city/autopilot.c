#include "city/autopilot.h"

#include <limits.h>

#include "city/route.h"
#include "city/wayfinding.h"
#include "core/list.h"

#define FIRST_SIGHTS 2      // in the town where it takes over
#define DOWNTOWN_LINES 2    // from the centre
#define TOO_FAR 40.0        // metres from a road
#define RETHINK_BRAKING 4.0 // m/s² that it will spend to take a junction another way

static const struct {
    double overrun; // metres past its stop at which it imagines a wall, to pull up short of
    double reach;   // metres from its stop within which it has arrived,
    double speed;   // once slower than so many m/s
} PARKING = {.overrun = 3, .reach = 4, .speed = 0.1};

static void plan_tour(Autopilot *autopilot, World *world)
{
    const Town *town = world_town(world, road_end(world, arrlast(autopilot->route)).region);
    if (autopilot->sights_left > 0) {
        autopilot->sights_left--;
        // Opposite corners of downtown, so that the way between them runs through it.
        autopilot->corner = direction_turned(autopilot->corner, 2);
        Vec2i sight = spot_moved(town->centre, autopilot->corner, DOWNTOWN_LINES);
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

// Adds the way from the last road of the route.
static void plan_errand(Autopilot *autopilot, World *world, const Car *car)
{
    Way way = way_find_along(world, arrpop(autopilot->route), car->pose, autopilot->destination);
    list_each (road, way.roads)
        arrput(autopilot->route, *road);
    arrfree(way.roads);
    autopilot->arrival = arrlast(autopilot->route).direction;
    autopilot->last_road = way.falls_short ? INT_MAX : (int)arrlen(autopilot->route) - 1;
}

static Lane next_lane(Autopilot *autopilot, World *world, const Car *car)
{
    if (autopilot->has_destination && autopilot->last_road == INT_MAX &&
        arrlen(autopilot->route) < 2)
        plan_errand(autopilot, world, car);
    while (arrlen(autopilot->route) < 2)
        plan_tour(autopilot, world);
    return (Lane){autopilot->route[1]};
}

Autopilot autopilot_new(World *world, uint64_t seed, const Car *car, const CarSpec *spec)
{
    Pose in_lane;
    Road road = roads_nearest(world, car->pose, &in_lane);
    Autopilot autopilot = {.motorist = {.spec = *spec, .profile = VEHICLES[VEHICLE_COUPE].driver},
                           .whim = {seed},
                           .sights_left = FIRST_SIGHTS,
                           .arrival = road.direction,
                           .corner = direction_turned(road.direction, 2)};
    arrput(autopilot.route, road);
    Motorist *motorist = &autopilot.motorist;
    motorist_route(motorist, world, (Lane){road}, next_lane(&autopilot, world, car));
    motorist_take_wheel(motorist, car);
    motorist->driver.gave_up = vec2_distance(in_lane.position, car->pose.position) > TOO_FAR;
    return autopilot;
}

void autopilot_free(Autopilot *autopilot)
{
    arrfree(autopilot->route);
    path_free(&autopilot->motorist.path);
}

static bool is_heading_for(const Autopilot *autopilot, const Vec2 *destination)
{
    if (!destination || !autopilot->has_destination)
        return !destination && !autopilot->has_destination;
    return vec2_distance(*destination, autopilot->destination) == 0;
}

void autopilot_head_for(Autopilot *autopilot, World *world, const Car *car, const Vec2 *destination)
{
    if (is_heading_for(autopilot, destination))
        return;
    Motorist *motorist = &autopilot->motorist;
    bool committed = motorist->claimed && motorist->speed * motorist->speed >
                                              2 * RETHINK_BRAKING * motorist_to_line(motorist);
    arrsetlen(autopilot->route, committed ? 2U : 1U);
    autopilot->arrival = arrlast(autopilot->route).direction;
    autopilot->sights_left = 0;
    autopilot->has_destination = destination != NULL;
    if (destination) {
        autopilot->destination = *destination;
        plan_errand(autopilot, world, car);
    }
    if (!committed)
        motorist_route(motorist, world, motorist->lane, next_lane(autopilot, world, car));
}

// Metres along the motorist's path, which must reach the last road. It leaves the junctions clear.
static double stopping_place(const Autopilot *autopilot)
{
    const Motorist *motorist = &autopilot->motorist;
    if (autopilot->last_road < 0) // it was too fast to stop
        return 0;
    double from = autopilot->last_road == 0 ? 0 : motorist->exit;
    double to = autopilot->last_road == 0 ? motorist->line : path_length(&motorist->path);
    return path_nearest(&motorist->path, autopilot->destination, from + motorist->spec.length,
                        to - motorist->spec.length);
}

static void pull_up(Autopilot *autopilot)
{
    Motorist *motorist = &autopilot->motorist;
    double left = stopping_place(autopilot) - motorist->along;
    motorist->acceleration =
        fmin(motorist->acceleration, motorist_follow(motorist, (Lead){left + PARKING.overrun}));
    autopilot->arrived = left < PARKING.reach && motorist->speed < PARKING.speed;
}

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car)
{
    if (motorist_is_through(&autopilot->motorist)) {
        arrdel(autopilot->route, 0);
        autopilot->last_road -= autopilot->last_road != INT_MAX;
        motorist_move_on(&autopilot->motorist, world, next_lane(autopilot, world, car));
    }
    if (autopilot->has_destination && autopilot->last_road <= 1)
        pull_up(autopilot);
    return motorist_steer(&autopilot->motorist, car);
}
