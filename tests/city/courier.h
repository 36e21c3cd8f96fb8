// A simulated player of the bunny run, who follows the guide and works only the controls.
#pragma once

#include "city/bunny_run.h"
#include "city/guide.h"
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
    double waited; // seconds
} Courier;

static inline void courier_plan(Courier *courier, City *city)
{
    Guide guide = {0};
    Vec2 *line = NULL;
    guide_set(&guide, courier->goal);
    guide_plan(&guide, city->world, city->car.pose);
    guide_line(&guide, INFINITY, &line);
    path_free(&courier->path);
    list_each (point, line)
        path_add(&courier->path, *point, 6, courier->skill.speed);
    path_plan_speeds(&courier->path, courier->skill.cornering, courier->skill.braking);
    courier->driver = (Driver){0};
    arrfree(line);
    guide_free(&guide);
}

// Overtakes whatever is on the way ahead, along the centre line.
static inline Detour courier_detour(const Courier *courier, const City *city)
{
    double progress = courier->driver.progress, reach = 12 + 1.2 * car_speed(&city->car);
    list_each (other, city->traffic.cars) {
        Vec2 at = other->car.pose.position;
        if (vec2_distance(at, city->car.pose.position) > reach)
            continue;
        double along = path_nearest(&courier->path, at, progress - 6, progress + reach);
        if (vec2_distance(path_at(&courier->path, along).position, at) < 1.6)
            return (Detour){-2.5, INFINITY};
    }
    return (Detour){0, INFINITY};
}

static inline CityControls courier_controls(Courier *courier, City *city, const BunnyRun *run)
{
    Vec2 goal;
    if (run->phase == RUN_COUNTDOWN || !bunny_run_goal(run, &goal))
        return (CityControls){0};
    bool is_new = vec2_distance(goal, courier->goal) > 0;
    courier->goal = goal;
    courier->waited = is_new ? 0 : courier->waited + TICK;
    if (is_new || city->moved)
        courier_plan(courier, city);
    if (courier->waited < courier->skill.dither ||
        vec2_distance(goal, city->car.pose.position) < RUN_STOP_RADIUS) {
        double speed = car_speed(&city->car);
        return (CityControls){.car = {.throttle = speed > 1 ? -1 : 0, .handbrake = speed <= 1}};
    }
    DriverSpec spec = DRIVER_SPEC_DEFAULT;
    spec.patience = 5;
    spec.rejoin_speed = courier->skill.speed / 3;
    CarControls controls = driver_detour(&courier->driver, &spec, &courier->path, &city->car,
                                         &city->spec, courier_detour(courier, city));
    return (CityControls){.car = controls, .reset = courier->driver.gave_up};
}

// Starts a run, and plays it to its end or to so many deliveries.
static inline void courier_play(Skill skill, City *city, BunnyRun *run, int deliveries)
{
    Courier courier = {.skill = skill};
    bunny_run_start(run, city);
    while (run->phase != RUN_OVER && run->deliveries < deliveries) {
        city_step(city, courier_controls(&courier, city, run));
        bunny_run_step(run, city);
    }
    path_free(&courier.path);
}
