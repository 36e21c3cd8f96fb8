#include "city/autopilot.h"

#include <limits.h>

#include "core/list.h"
#include "traffic/route.h"

#define FIRST_WAYPOINTS 2   // in the town where it takes over
#define DOWNTOWN_BLOCKS 2   // from the centre
#define CENTRE_REACH 200.0  // metres from a town's centre, within which it has a junction
#define TOO_FAR 40.0        // metres from a road
#define REROUTE_BRAKING 4.0 // m/s² that it will spend to take a junction another way

static const struct {
    double overrun; // metres past its stop at which it imagines a wall, to pull up short of
    double reach;   // metres from its stop within which it has arrived,
    double speed;   // once slower than so many m/s
} PARKING = {.overrun = 3, .reach = 4, .speed = 0.1};

static Vec2 arrival_direction(World *world, DirectedRoad road)
{
    return vec2_scale(junction_arm(world_road_end(world, road), road_reverse(road))->direction, -1);
}

// The way out of a junction that is nearest to a direction. Only a trap has no lane to leave by.
static DirectedRoad exit_towards(World *world, const Junction *junction, Vec2 direction)
{
    DirectedRoad best = junction->arms->road;
    double most = -INFINITY;
    list_each (arm, junction->arms) {
        if (vec2_dot(arm->direction, direction) > most && lane_count(world, arm->road) > 0) {
            most = vec2_dot(arm->direction, direction);
            best = arm->road;
        }
    }
    return best;
}

static const Junction *walk(World *world, const Junction *junction, Vec2 direction, int blocks)
{
    for (int i = 0; i < blocks; i++)
        junction = world_road_end(world, exit_towards(world, junction, direction));
    return junction;
}

// Adds a route's roads after its first, which is the last that is planned already, and frees them.
static void append_route(Autopilot *autopilot, Route *route)
{
    for (ptrdiff_t i = 1; i < arrlen(route->roads); i++)
        arrput(autopilot->route, route->roads[i]);
    arrfree(route->roads);
}

static void extend_to_junction(Autopilot *autopilot, World *world, Vec2 junction)
{
    DirectedRoad last = arrlast(autopilot->route);
    Route route =
        route_find_from_road(world, last, world_road_end(world, last)->position, junction);
    // It may end just inside a road that leaves the junction.
    if (route.roads && route.after > world_road(world, arrlast(route.roads).id)->length / 2)
        (void)arrpop(route.roads);
    append_route(autopilot, &route);
}

// Opposite corners of downtown, so that the way between them runs through it.
static void plan_waypoint(Autopilot *autopilot, World *world, const Town *town)
{
    autopilot->waypoints_left--;
    autopilot->waypoint_direction = vec2_scale(autopilot->waypoint_direction, -1);
    const Junction *waypoint = world_nearest_junction(world, town->centre, CENTRE_REACH);
    if (!waypoint)
        return;
    waypoint = walk(world, waypoint, autopilot->waypoint_direction, DOWNTOWN_BLOCKS);
    waypoint = walk(world, waypoint, vec2_right(autopilot->waypoint_direction),
                    random_int(&autopilot->random, 1, DOWNTOWN_BLOCKS));
    extend_to_junction(autopilot, world, waypoint->position);
}

// Finds the far end of the country road that leaves a town nearest to a direction.
static bool find_way_out(World *world, const Town *town, Vec2 direction, Vec2 *far_end)
{
    FeatureId *ids = NULL;
    world_find_roads(world, town->bounds, &ids);
    double most = -INFINITY;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        Vec2 first = road->points[0], last = arrlast(road->points);
        Vec2 end =
            vec2_distance(first, town->centre) > vec2_distance(last, town->centre) ? first : last;
        double alignment = vec2_dot(vec2_unit(vec2_sub(end, town->centre)), direction);
        if (road->kind == ROAD_COUNTRY && alignment > most) {
            most = alignment;
            *far_end = end;
        }
    }
    arrfree(ids);
    return isfinite(most);
}

// Any way but the one that it came in by, and on to the middle of the next town.
static void plan_next_town(Autopilot *autopilot, World *world, const Town *town)
{
    for (int quarters = random_int(&autopilot->random, 3, 5); quarters > 0; quarters--)
        autopilot->arrival = vec2_right(autopilot->arrival);
    ptrdiff_t planned = arrlen(autopilot->route);
    Vec2 far_end = {0};
    if (find_way_out(world, town, autopilot->arrival, &far_end))
        extend_to_junction(autopilot, world, world_town_at(world, far_end)->centre);
    if (arrlen(autopilot->route) > planned)
        return;
    // With no other town to go to, it wanders.
    DirectedRoad next =
        exit_towards(world, world_road_end(world, arrlast(autopilot->route)), autopilot->arrival);
    arrput(autopilot->route, next);
}

static void plan_tour(Autopilot *autopilot, World *world)
{
    Town town = *world_town_at(world, world_road_end(world, arrlast(autopilot->route))->position);
    if (autopilot->waypoints_left > 0)
        plan_waypoint(autopilot, world, &town);
    else
        plan_next_town(autopilot, world, &town);
}

// If no road leads there, it pulls up on the last that is planned.
static void plan_to_destination(Autopilot *autopilot, World *world, const Car *car)
{
    Route route = route_find_from_road(world, arrlast(autopilot->route), car->pose.position,
                                       autopilot->destination);
    append_route(autopilot, &route);
    autopilot->arrival = arrival_direction(world, arrlast(autopilot->route));
    autopilot->last_road = route.is_partial ? INT_MAX : (int)arrlen(autopilot->route) - 1;
}

static Lane next_lane(Autopilot *autopilot, World *world, const Car *car)
{
    if (autopilot->has_destination && autopilot->last_road == INT_MAX &&
        arrlen(autopilot->route) < 2)
        plan_to_destination(autopilot, world, car);
    while (arrlen(autopilot->route) < 2)
        plan_tour(autopilot, world);
    return (Lane){autopilot->route[1]};
}

bool autopilot_start(Autopilot *autopilot, World *world, const Car *car, const CarSpec *spec)
{
    DirectedRoad road;
    Pose in_lane;
    if (!lane_nearest(world, car->pose, &road, &in_lane))
        return false;
    autopilot_free(autopilot);
    Vec2 direction = arrival_direction(world, road);
    *autopilot = (Autopilot){.motorist = {.spec = *spec, .profile = VEHICLES[VEHICLE_COUPE].driver},
                             .random = {world_source(world)->seed},
                             .waypoints_left = FIRST_WAYPOINTS,
                             .arrival = direction,
                             .waypoint_direction = vec2_scale(direction, -1)};
    arrput(autopilot->route, road);
    Motorist *motorist = &autopilot->motorist;
    motorist_set_lanes(motorist, world, (Lane){road}, next_lane(autopilot, world, car));
    motorist_locate_on_path(motorist, car);
    motorist->driver.gave_up = vec2_distance(in_lane.position, car->pose.position) > TOO_FAR;
    return true;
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
                                              2 * REROUTE_BRAKING * motorist_to_stop_line(motorist);
    arrsetlen(autopilot->route, committed ? 2U : 1U);
    autopilot->arrival = arrival_direction(world, arrlast(autopilot->route));
    autopilot->waypoints_left = 0;
    autopilot->has_destination = destination != NULL;
    if (destination) {
        autopilot->destination = *destination;
        plan_to_destination(autopilot, world, car);
    }
    if (!committed)
        motorist_set_lanes(motorist, world, motorist->lane, next_lane(autopilot, world, car));
}

// Metres along the motorist's path, which must reach the last road. It leaves the junctions clear.
static double stopping_place(const Autopilot *autopilot)
{
    const Motorist *motorist = &autopilot->motorist;
    if (autopilot->last_road < 0) // it was too fast to stop
        return 0;
    double from = autopilot->last_road == 0 ? 0 : motorist->exit;
    double to = autopilot->last_road == 0 ? motorist->stop_line : path_length(&motorist->path);
    return path_project(&motorist->path, autopilot->destination, from + motorist->spec.length,
                        to - motorist->spec.length);
}

static void pull_up(Autopilot *autopilot)
{
    Motorist *motorist = &autopilot->motorist;
    double left = stopping_place(autopilot) - motorist->along;
    motorist->acceleration =
        fmin(motorist->acceleration,
             motorist_idm_acceleration(motorist, (Leader){left + PARKING.overrun}));
    autopilot->arrived = left < PARKING.reach && motorist->speed < PARKING.speed;
}

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car)
{
    if (motorist_is_through(&autopilot->motorist)) {
        arrdel(autopilot->route, 0);
        autopilot->last_road -= autopilot->last_road != INT_MAX;
        motorist_advance_lane(&autopilot->motorist, world, next_lane(autopilot, world, car));
    }
    if (autopilot->has_destination && autopilot->last_road <= 1)
        pull_up(autopilot);
    return motorist_steer(&autopilot->motorist, car);
}
