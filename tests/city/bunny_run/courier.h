// A simulated player of the bunny run, who follows the guide and works only the controls.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/guide.h"
#include "city/stunts.h"
#include "core/list.h"
#include "road/driver.h"

typedef struct {
    double speed;              // m/s on a straight
    double cornering, braking; // m/s²
    double dither;             // seconds lost at each new goal
} Skill;

static const Skill FIRST_TRY = {.speed = 15, .cornering = 5, .braking = 4, .dither = 3};
static const Skill PRACTISED = {.speed = 36, .cornering = 16, .braking = 13};

typedef struct {
    Skill skill;
    Vec2 goal;
    Path path;
    Driver driver;
    int line;      // through the traffic
    double waited; // seconds
} Courier;

static inline void courier_plan(Courier *courier, City *city)
{
    Guide guide = {0};
    Vec2 *line = NULL;
    guide_set(&guide, courier->goal);
    guide_plan(&guide, city->world, &city->car);
    guide_line(&guide, INFINITY, &line);
    path_free(&courier->path);
    list_each (point, line)
        path_add(&courier->path, *point, 6, courier->skill.speed);
    path_plan_speeds(&courier->path, courier->skill.cornering, courier->skill.braking);
    courier->driver = (Driver){0};
    arrfree(line);
    guide_clear(&guide);
}

// The speed from which it could still avoid a car, if that is in a line so far right of the route.
static inline double courier_safe_speed(const Courier *courier, const TrafficCar *other,
                                        Pose beside, double ahead, double offset)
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
static inline DriverOverride courier_detour(Courier *courier, const City *city)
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
            line->speed_limit =
                fmin(line->speed_limit,
                     courier_safe_speed(courier, other, beside, along - progress, line->offset));
    }
    for (int i = 0; i < count; i++)
        if (lines[i].speed_limit > lines[courier->line].speed_limit + 0.5)
            courier->line = i;
    DriverOverride chosen = lines[courier->line];
    return (DriverOverride){chosen.offset, fmax(chosen.speed_limit, 4)};
}

static inline CityControls courier_controls(Courier *courier, City *city, const BunnyRun *run)
{
    Vec2 goal;
    if (run->phase == RUN_COUNTDOWN || !bunny_run_goal(run, &goal))
        return (CityControls){0};
    bool is_new = vec2_distance(goal, courier->goal) > 0;
    courier->goal = goal;
    courier->waited = is_new ? 0 : courier->waited + TICK;
    if (is_new || city->teleported)
        courier_plan(courier, city);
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
                               courier_detour(courier, city));
    return (CityControls){.car = controls, .reset = courier->driver.gave_up};
}

// Starts a run, and plays it to its end or to so many deliveries.
static inline void courier_play(Skill skill, City *city, BunnyRun *run, int deliveries)
{
    Courier courier = {.skill = skill};
    bunny_run_start(run, city);
    while (run->phase != RUN_OVER && run->deliveries < deliveries) {
        city_step(city, courier_controls(&courier, city, run));
        stunts_step(city, &(Litter){0});
        bunny_run_step(run, city);
    }
    path_free(&courier.path);
}
