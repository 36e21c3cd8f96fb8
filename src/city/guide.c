#include "city/guide.h"

#include "core/list.h"
#include "traffic/lane_path.h"
#include "traffic/route.h"
#include "world/ground.h"

#define PLAN_INTERVAL (TICKS_PER_SECOND / 2) // at least
#define WRONG_WAY_SPEED 3.0                  // m/s, back along the lane
#define PLAN_MORE 0.48                       // share of the horizon from the end of a partial route

// Metres.
static const struct {
    double arrival; // from the destination
    double on_lane; // from it, as on the far side of an avenue
    double look;    // along the lane each way, for the car: enough to cut a corner
    double retry;   // from where no route was found
} REACH = {.arrival = 12, .on_lane = 14, .look = 25, .retry = 100};

void guide_clear(Guide *guide)
{
    path_free(&guide->lane);
    *guide = (Guide){0};
}

void guide_set(Guide *guide, Vec2 destination)
{
    if (guide->has_destination && vec2_distance(guide->destination, destination) == 0)
        return;
    guide_clear(guide);
    guide->has_destination = true;
    guide->destination = destination;
}

static Vec2 lane_at(const Guide *guide, double distance)
{
    return path_at(&guide->lane, distance).position;
}

static double gap_to_lane(const Guide *guide)
{
    return vec2_distance(guide->car, lane_at(guide, guide->from));
}

static double last_leg(const Guide *guide)
{
    Vec2 end = lane_at(guide, guide->to);
    Vec2 rest = vec2_sub(guide->destination, end);
    // Roads seldom run straight there, so the unplanned part is taken along the axes.
    return guide->is_partial ? fabs(rest.x) + fabs(rest.z) : vec2_length(rest);
}

// Whether the car is nearer to the destination than the road comes.
static bool is_past_road(const Guide *guide)
{
    return !guide->is_partial &&
           vec2_distance(guide->car, guide->destination) <= fmax(last_leg(guide), REACH.arrival);
}

static double metres_left(const Guide *guide)
{
    if (is_past_road(guide))
        return vec2_distance(guide->car, guide->destination);
    return gap_to_lane(guide) + guide->to - guide->from + last_leg(guide);
}

void guide_plan(Guide *guide, World *world, const Car *car)
{
    Route route = route_find(world, car->pose, car->y, guide->destination);
    Path *lane = &guide->lane;
    path_free(lane);
    guide->car = guide->planned_at = car->pose.position;
    guide->has_planned = true;
    guide->is_partial = route.is_partial;
    guide->wait = PLAN_INTERVAL;
    guide->left = vec2_distance(car->pose.position, guide->destination);
    if (!route.roads)
        return;
    path_add_roads(lane, world, route.roads, (int)arrlen(route.roads));
    arrfree(route.roads);

    // Rounding the turns has moved both ends a little.
    double end = path_length(lane) - route.after;
    guide->to = path_project(lane, guide->destination, end - REACH.look, end + REACH.look);
    guide->from = fmin(guide->to, path_project(lane, car->pose.position, route.before - REACH.look,
                                               route.before + REACH.look));
    guide->tolerance = gap_to_lane(guide) + REACH.on_lane;
    guide->left = metres_left(guide);
}

static void follow(Guide *guide, Vec2 car)
{
    guide->from = path_project(&guide->lane, car, guide->from - REACH.look,
                               fmin(guide->from + REACH.look, guide->to));
    guide->tolerance = fmin(guide->tolerance, gap_to_lane(guide) + REACH.on_lane);
    guide->left = metres_left(guide);
}

static bool needs_plan(const Guide *guide, const World *world, const Car *car)
{
    if (guide->wait > 0)
        return false;
    // A search that fails has tried every road that the car can reach.
    if (!guide->lane.points)
        return !guide->has_planned || vec2_distance(guide->car, guide->planned_at) > REACH.retry;
    if (is_past_road(guide))
        return false;
    double facing = cos(car->pose.heading - path_pose(&guide->lane, guide->from).heading);
    return gap_to_lane(guide) > guide->tolerance ||
           (facing < 0 && facing * car_speed(car) < -WRONG_WAY_SPEED) ||
           (guide->is_partial && guide->to - guide->from < PLAN_MORE * route_horizon(world));
}

// The middle of a block may be walled in, so its kerb will do.
static bool is_there(const Guide *guide, World *world)
{
    if (vec2_distance(guide->car, guide->destination) < REACH.arrival)
        return true;
    if (!guide->lane.points || guide->is_partial || guide->to - guide->from >= REACH.arrival ||
        gap_to_lane(guide) >= REACH.on_lane)
        return false;
    GroundMaterial material = world_ground(world, guide->destination);
    return material != GROUND_MEADOW && material != GROUND_SAND && material != GROUND_DIRT;
}

void guide_step(Guide *guide, World *world, const Car *car)
{
    if (!guide->has_destination)
        return;
    guide->car = car->pose.position;
    guide->wait -= guide->wait > 0;
    if (guide->lane.points)
        follow(guide, car->pose.position);
    if (needs_plan(guide, world, car))
        guide_plan(guide, world, car);
    guide->arrived = guide->arrived || is_there(guide, world);
}

static void append_lane(const Guide *guide, double until, Vec2 **list)
{
    arrput(*list, lane_at(guide, guide->from));
    list_each (point, guide->lane.points) {
        if (point->distance >= until)
            break;
        if (point->distance > guide->from)
            arrput(*list, point->position);
    }
    arrput(*list, lane_at(guide, until));
}

void guide_line(const Guide *guide, double most, Vec2 **list)
{
    if (!guide->lane.points)
        return;
    bool direct = is_past_road(guide);
    if (direct || gap_to_lane(guide) > REACH.on_lane)
        arrput(*list, guide->car);
    if (!direct)
        append_lane(guide, fmin(guide->to, guide->from + most), list);
    if (direct || guide->to <= guide->from + most)
        arrput(*list, guide->destination);
}
