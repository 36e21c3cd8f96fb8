#include "city/autopilot.h"

#include <glib.h>
#include <limits.h>

#include "core/list.h"
#include "traffic/exits.h"
#include "traffic/route.h"

#define ROADS_AHEAD 3       // that it must know of, to choose a lane
#define TOO_FAR 40.0        // metres from a road
#define STRANDED 25.0       // seconds of standing out of its lane, after which it gives up
#define REROUTE_BRAKING 4.0 // m/s² that it will spend to take a junction another way

static const struct {
    double overrun; // metres past its stop at which it imagines a wall, to pull up short of
    double reach;   // metres from its stop within which it has arrived,
    double speed;   // once slower than so many m/s
    double turning; // metres of path that it would rather stop short by than turn round
    double walk;    // metres from the destination, beyond which it would rather stop in a junction
} PARKING = {.walk = 40, .turning = 14, .overrun = 3, .reach = 4, .speed = 0.1};

static const struct {
    double reach;    // metres from the end of a driveway at which it turns round
    double speed;    // m/s at which it gets there
    double patience; // seconds, after which it gives up
} TURNING_ROUND = {.reach = 9, .speed = 3, .patience = 25};

typedef struct {
    Autopilot *autopilot;
    World *world;
} Planner;

// From a place on the last road that is planned. If no road leads there, it pulls up on that one.
static void plan_to_destination(Autopilot *autopilot, World *world, Vec2 from)
{
    Route route =
        route_find_from_road(world, arrlast(autopilot->route), from, autopilot->destination);
    for (ptrdiff_t i = 1; i < arrlen(route.roads); i++)
        arrput(autopilot->route, route.roads[i]);
    arrfree(route.roads);
    tour_resume(&autopilot->tour);
    autopilot->ends_in_driveway = road_is_minor(world_road(world, arrlast(autopilot->route).id));
    autopilot->last_road = route.is_partial ? INT_MAX : (int)arrlen(autopilot->route) - 1;
}

// It moves over by a lane at a time, towards the side of the next turn.
static Lane lane_for_route(World *world, Lane lane, DirectedRoad road, DirectedRoad next)
{
    Lane easiest = lane_onward(world, lane, road);
    int last = lane_count(world, road) - 1;
    if (last < 1 || junction_arm(world_road_start(world, road), road)->is_link)
        return easiest;
    Turn turn = exit_side(world, road, next);
    bool kerbside = turn == kerbside_turn(world) ||
                    (turn == TURN_NONE && world_road(world, road.id)->kind == ROAD_MOTORWAY);
    return (Lane){road, CLAMP(easiest.number + (kerbside ? 1 : -1), 0, last)};
}

static Lane take_next_road(void *context, const Lane *lanes)
{
    Autopilot *autopilot = ((Planner *)context)->autopilot;
    World *world = ((Planner *)context)->world;
    for (int tries = 0; tries < ROADS_AHEAD && arrlen(autopilot->route) < ROADS_AHEAD &&
                        autopilot->has_destination && autopilot->last_road == INT_MAX;
         tries++)
        plan_to_destination(autopilot, world,
                            world_road_end(world, arrlast(autopilot->route))->position);
    while (arrlen(autopilot->route) < ROADS_AHEAD)
        tour_extend(&autopilot->tour, world, &autopilot->route);
    arrdel(autopilot->route, 0);
    if (autopilot->last_road != INT_MAX && autopilot->last_road >= 0)
        autopilot->last_road--;
    return lane_for_route(world, arrlast(lanes), autopilot->route[0], autopilot->route[1]);
}

static double miss_at(const Autopilot *autopilot, double place)
{
    return vec2_distance(path_at(&autopilot->motorist.path, place).position,
                         autopilot->destination);
}

// Metres along the path. It stops in the stretch, clear of the junctions, unless that is far off. A
// driveway may have no stretch and no room to turn, so there it stops on the way in.
static double stopping_place(const Autopilot *autopilot, const Leg *leg)
{
    const Motorist *motorist = &autopilot->motorist;
    const Path *path = &motorist->path;
    Vec2 destination = autopilot->destination;
    double margin = fmin(motorist->spec.length, (leg->end - leg->exit) / 2), to = leg->end - margin;
    double place = path_project(path, destination, leg->exit + margin, to);
    double from = fmax(leg->stop_line + margin, motorist->along);
    if (from >= to || (!autopilot->ends_in_driveway && miss_at(autopilot, place) < PARKING.walk))
        return place;
    place = path_project(path, destination, from, to);
    if (place - PARKING.turning < from)
        return place;
    double earlier = path_project(path, destination, from, place - PARKING.turning);
    return miss_at(autopilot, earlier) < miss_at(autopilot, place) + PARKING.turning / 2 ? earlier
                                                                                         : place;
}

// Once its legs reach the last road, it looks in each for a nearer place to stop.
static void consider_stopping_in(Autopilot *autopilot, const Leg *leg)
{
    double place = stopping_place(autopilot, leg);
    if (isinf(autopilot->stop_at) ||
        miss_at(autopilot, place) < miss_at(autopilot, autopilot->stop_at))
        autopilot->stop_at = place;
}

static void plan_ahead(Autopilot *autopilot, World *world)
{
    Motorist *motorist = &autopilot->motorist;
    Navigator navigator = {world, &autopilot->stretches, take_next_road,
                           &(Planner){autopilot, world}};
    while (motorist_needs_leg(motorist)) {
        bool had_passed = autopilot->last_road < 0;
        motorist_add_leg(motorist, &navigator);
        // A last road with no stretch is passed within one leg.
        bool passes = !had_passed && autopilot->last_road < 0 && isinf(autopilot->stop_at);
        if (autopilot->has_destination && (autopilot->last_road == 0 || passes))
            consider_stopping_in(autopilot, &arrlast(motorist->legs));
    }
    motorist_plan_ahead(motorist, &navigator);
}

static Lane nearest_lane(World *world, DirectedRoad road, Pose lane_0, Vec2 position)
{
    double aside =
        vec2_cross(vec2_from_heading(lane_0.heading), vec2_sub(position, lane_0.position));
    double lanes = kerb_side(world) * aside / world_road(world, road.id)->lane_width;
    return (Lane){road, (int)lround(clamp(lanes, 0, lane_count(world, road) - 1))};
}

bool autopilot_start(Autopilot *autopilot, World *world, const Car *car, VehicleKind kind,
                     const CarSpec *spec)
{
    DirectedRoad road;
    Pose in_lane;
    if (!lane_nearest(world, car->pose, car->y, &road, &in_lane))
        return false;
    autopilot_free(autopilot);
    *autopilot = (Autopilot){
        .kind = kind,
        .motorist = {.spec = *spec, .profile = VEHICLES[kind].driver, .is_steered = true},
        .tour = tour_new(world, road, kind),
        .stop_at = INFINITY};
    arrput(autopilot->route, road);
    Motorist *motorist = &autopilot->motorist;
    motorist_start(motorist, &(Navigator){world, &autopilot->stretches},
                   nearest_lane(world, road, in_lane, car->pose.position), car->pose.position);
    plan_ahead(autopilot, world);
    motorist_locate_on_path(motorist, car);
    double rise = path_at(&motorist->path, motorist->along).height - car->y;
    motorist->driver.gave_up =
        vec2_distance(in_lane.position, car->pose.position) > TOO_FAR || fabs(rise) > SAME_LEVEL;
    autopilot->is_turning_round =
        road_is_minor(world_road(world, road.id)) && cos(in_lane.heading - car->pose.heading) < 0 &&
        three_point_turn_begin(&autopilot->turn, world, road.id, car, in_lane.heading);
    return true;
}

void autopilot_free(Autopilot *autopilot)
{
    arrfree(autopilot->route);
    motorist_free(&autopilot->motorist);
    stretch_cache_free(&autopilot->stretches);
}

static bool is_heading_for(const Autopilot *autopilot, const Vec2 *destination)
{
    if (!destination || !autopilot->has_destination)
        return !destination && !autopilot->has_destination;
    return vec2_distance(*destination, autopilot->destination) == 0;
}

// Forgets the legs that it could still stop short of.
static void keep_committed_legs(Motorist *motorist)
{
    double stop =
        motorist_nose(motorist) + motorist->speed * motorist->speed / (2 * REROUTE_BRAKING);
    ptrdiff_t count = 1;
    while (count < arrlen(motorist->legs) && motorist->legs[count].stop_line < stop)
        count++;
    motorist_keep_legs(motorist, count);
}

void autopilot_head_for(Autopilot *autopilot, World *world, const Car *car, const Vec2 *destination)
{
    if (is_heading_for(autopilot, destination))
        return;
    Motorist *motorist = &autopilot->motorist;
    keep_committed_legs(motorist);
    const Leg *last = &arrlast(motorist->legs);
    list_clear(autopilot->route);
    arrput(autopilot->route, last->stretch.lane.road);
    tour_resume(&autopilot->tour);
    autopilot->has_destination = destination != NULL;
    autopilot->stop_at = INFINITY;
    if (destination) {
        autopilot->destination = *destination;
        plan_to_destination(autopilot, world,
                            motorist->along > last->exit
                                ? car->pose.position
                                : path_at(&motorist->path, last->exit).position);
        if (autopilot->last_road == 0)
            consider_stopping_in(autopilot, last);
    }
    plan_ahead(autopilot, world);
}

static void pull_up(Autopilot *autopilot)
{
    Motorist *motorist = &autopilot->motorist;
    double left = autopilot->stop_at - motorist->along;
    motorist->acceleration =
        fmin(motorist->acceleration,
             motorist_idm_acceleration(motorist, (Leader){left + PARKING.overrun}));
    autopilot->arrived = left < PARKING.reach && motorist->speed < PARKING.speed;
}

// Its path loops round the end of a driveway as if there were room, so it leaves the path there.
static void approach_blind_end(Autopilot *autopilot, World *world, const Car *car)
{
    Motorist *motorist = &autopilot->motorist;
    const Movement *movement = &motorist_junction(motorist)->movement;
    if (!movement->has_blind_end)
        return;
    DirectedRoad road = movement->blind_road;
    double left = vec2_distance(car->pose.position, world_road_end(world, road)->position);
    if (autopilot->stop_at < motorist->along + left + PARKING.reach)
        return;
    Leader end = {fmax(left, TURNING_ROUND.reach), TURNING_ROUND.speed};
    motorist->acceleration = fmin(motorist->acceleration, motorist_idm_acceleration(motorist, end));
    double back = vec2_heading(road_departure(world, road_reverse(road)));
    autopilot->is_turning_round =
        left < TURNING_ROUND.reach && cos(back - car->pose.heading) < 0 &&
        three_point_turn_begin(&autopilot->turn, world, road.id, car, back);
}

static CarControls turn_round(Autopilot *autopilot, World *world, const Car *car)
{
    Motorist *motorist = &autopilot->motorist;
    CarSpec spec = motorist->spec;
    CarControls controls = three_point_turn_step(&autopilot->turn, world, car, &spec);
    motorist_locate_on_path(motorist, car);
    motorist->off_lane = true;
    motorist->driver.gave_up = autopilot->turn.seconds > TURNING_ROUND.patience;
    if (three_point_turn_is_done(&autopilot->turn, car))
        autopilot_start(autopilot, world, car, autopilot->kind, &spec);
    return controls;
}

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car)
{
    if (autopilot->is_turning_round)
        return turn_round(autopilot, world, car);
    plan_ahead(autopilot, world);
    approach_blind_end(autopilot, world, car);
    if (autopilot->has_destination && isfinite(autopilot->stop_at))
        pull_up(autopilot);
    Motorist *motorist = &autopilot->motorist;
    CarControls controls = motorist_steer(motorist, car);
    bool is_stranded = motorist->off_lane && motorist->speed < PARKING.speed;
    autopilot->stranded_for = is_stranded ? autopilot->stranded_for + TICK : 0;
    motorist->driver.gave_up |= autopilot->stranded_for > STRANDED;
    return controls;
}
