#include "city/autopilot.h"

#include "city/lane.h"
#include "city/route.h"
#include "core/list.h"

#define ROADS_AHEAD 4     // enough to brake in, from any speed
#define FIRST_SIGHTS 2    // in the town where it takes over
#define DOWNTOWN_LINES 2  // from the centre
#define TOO_FAR 40.0      // metres from a road
#define PAST_JUNCTION 20. // metres, by which a turn is surely over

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

static void lay_path(Autopilot *autopilot, World *world)
{
    while (arrlen(autopilot->route) < ROADS_AHEAD)
        plan_further(autopilot, world);

    Path first = {0};
    lane_follow(world, autopilot->route, 1, &first);
    autopilot->first_road_length = path_length(&first);
    path_free(&first);

    path_free(&autopilot->path);
    lane_follow(world, autopilot->route, ROADS_AHEAD, &autopilot->path);
    path_plan_speeds(&autopilot->path, DRIVER_SPEC_DEFAULT.cornering, DRIVER_SPEC_DEFAULT.braking);
}

Autopilot autopilot_new(World *world, uint64_t seed, const Car *car)
{
    Pose in_lane;
    Road road = roads_nearest(world, car->pose, &in_lane);
    Autopilot autopilot = {.whim = {seed},
                           .sights_left = FIRST_SIGHTS,
                           .arrival = road.direction,
                           .corner = direction_turned(road.direction, 2)};
    arrput(autopilot.route, road);
    lay_path(&autopilot, world);
    double progress =
        path_nearest(&autopilot.path, in_lane.position, 0, autopilot.first_road_length);
    autopilot.driver = (Driver){.progress = progress, .milestone = progress};
    autopilot.driver.gave_up = vec2_distance(in_lane.position, car->pose.position) > TOO_FAR;
    return autopilot;
}

void autopilot_free(Autopilot *autopilot)
{
    arrfree(autopilot->route);
    path_free(&autopilot->path);
}

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car, const CarSpec *spec)
{
    if (autopilot->driver.progress > autopilot->first_road_length + PAST_JUNCTION) {
        arrdel(autopilot->route, 0);
        lay_path(autopilot, world);
        driver_join(&autopilot->driver, &autopilot->path, car);
    }
    return driver_step(&autopilot->driver, &DRIVER_SPEC_DEFAULT, &autopilot->path, car, spec);
}
