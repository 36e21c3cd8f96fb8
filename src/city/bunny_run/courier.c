#include "city/bunny_run/courier.h"

#include "city/guide.h"
#include "core/list.h"

#define LANE_ROOM 6.0 // metres wide

const CourierSkill COURIER_FIRST_TRY = {
    .speed = 15, .cornering = 5, .braking = 4, .dither = 3, .spare = {0, 45, INFINITY}};
const CourierSkill COURIER_PRACTISED = {
    .speed = 36, .cornering = 16, .braking = 13, .spare = {0, 25, 45}};

static void plan_way(Courier *courier, City *city)
{
    Guide guide = {0};
    Vec2 *line = NULL;
    guide_set(&guide, courier->goal);
    guide_plan(&guide, city->world, &city->car);
    guide_line(&guide, INFINITY, &line);
    path_free(&courier->path);
    list_each (point, line)
        path_add(&courier->path, *point, LANE_ROOM, courier->skill.speed);
    if (arrlen(courier->path.points) < 2) {
        path_free(&courier->path);
        path_add(&courier->path, pose_point(city->car.pose, -1, 0), LANE_ROOM,
                 courier->skill.speed);
        path_add(&courier->path, courier->goal, LANE_ROOM, courier->skill.speed);
    }
    path_plan_speeds(&courier->path, courier->skill.cornering, courier->skill.braking);
    courier->driver = (Driver){0};
    arrfree(line);
    guide_clear(&guide);
}

// The speed from which it could still avoid a car, if that is in a line so far right of the route.
static double safe_speed(const Courier *courier, const TrafficCar *other, Pose beside, double ahead,
                         double offset)
{
    Vec2 forward = vec2_from_heading(beside.heading);
    double right = vec2_cross(forward, vec2_sub(other->car.pose.position, beside.position));
    double skew = fabs(sin(other->car.pose.heading - beside.heading));
    double across = lerp(other->width, other->length, skew) / 2;
    if (fabs(right - offset) > across + 1.1)
        return INFINITY;
    double room = fmax(0, ahead - other->length / 2 - 4);
    return sqrt(2 * courier->skill.braking * room) + vec2_dot(other->car.velocity, forward);
}

// Takes the fastest of a few lines through the traffic, and favours the one that it is on.
static DriverOverride choose_detour(Courier *courier, const City *city)
{
    DriverOverride lines[] = {{0, 40}, {-2.2, 39}, {2.2, 38}, {-4.4, 37}};
    const int count = sizeof lines / sizeof *lines;
    double progress = courier->driver.progress, reach = 14 + 1.5 * car_speed(&city->car);
    list_each (other, city->traffic.cars) {
        Vec2 at = other->car.pose.position;
        if (vec2_distance(at, city->car.pose.position) > reach)
            continue;
        double along = path_project(&courier->path, at, progress - 8, progress + reach);
        Pose beside = path_pose(&courier->path, along);
        for (DriverOverride *line = lines; along > progress - 4 && line < lines + count; line++)
            line->speed_limit = fmin(line->speed_limit, safe_speed(courier, other, beside,
                                                                   along - progress, line->offset));
    }
    for (int i = 0; i < count; i++)
        if (lines[i].speed_limit > lines[courier->line].speed_limit + 0.5)
            courier->line = i;
    DriverOverride chosen = lines[courier->line];
    return (DriverOverride){chosen.offset, fmax(chosen.speed_limit, 4)};
}

static Vec2 choose_goal(Courier *courier, const BunnyRun *run)
{
    if (bunny_run_has_rider(run))
        return run->job.burrow.position;
    if (!courier->path.points || courier->deliveries != run->deliveries) {
        courier->deliveries = run->deliveries;
        for (int reach = 0; reach < JOB_REACH_COUNT; reach++)
            if (run->clock >= courier->skill.spare[reach])
                courier->choice = (JobReach)reach;
    }
    return run->offers[courier->choice].bunny.position;
}

CityControls courier_controls(Courier *courier, City *city, const BunnyRun *run)
{
    if (run->phase == RUN_COUNTDOWN || run->phase == RUN_OVER)
        return (CityControls){0};
    Vec2 goal = choose_goal(courier, run);
    bool is_new = vec2_distance(goal, courier->goal) > 0;
    courier->goal = goal;
    courier->waited = is_new ? 0 : courier->waited + TICK;
    if (is_new || city->teleported)
        plan_way(courier, city);
    if (courier->waited < courier->skill.dither ||
        vec2_distance(goal, city->car.pose.position) < RUN_STOP_RADIUS) {
        double speed = car_speed(&city->car);
        return (CityControls){.car = {.throttle = speed > 1 ? -1 : 0, .handbrake = speed <= 1}};
    }
    DriverSpec spec = DRIVER_SPEC_DEFAULT;
    spec.patience = 4;
    spec.rejoin_speed = courier->skill.speed / 3;
    CarControls controls =
        driver_step_overridden(&courier->driver, &spec, &courier->path, &city->car, &city->spec,
                               choose_detour(courier, city));
    return (CityControls){.car = controls, .reset = courier->driver.gave_up};
}

void courier_free(Courier *courier)
{
    path_free(&courier->path);
}
