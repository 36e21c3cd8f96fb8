#include "race/forecast.h"

#include "core/list.h"
#include "race/race_ai.h"
#include "vehicle/vehicles.h"

static const struct {
    double speed; // m/s: a car that averages less does not finish
    double grace; // seconds on top
} TIME_LIMIT = {.speed = 4, .grace = 60};

// Times as multiples of the strongest computer's.
static const MedalTimes MEDALS = {.gold = 1.05, .silver = 1.2, .bronze = 1.5};

#define RUN_UP 400.0 // metres before a flying lap

static double time_limit(double distance)
{
    return distance / TIME_LIMIT.speed + TIME_LIMIT.grace;
}

// Lets the computer drive the player's car too. Returns the deadline.
static double engage_autopilot(Race *race)
{
    race_skip_countdown(race);
    if (!race_ai_drives(race, 0)) {
        race->on_autopilot = true;
        race->ai_drivers[0] = race_ai_new(race, 0);
    }
    double left = race->def.laps * race->course.length -
                  race_car_at_position(race, race->racers)->progress.distance;
    return race_time(race) + time_limit(left);
}

static bool is_settled(const Race *race, double deadline)
{
    return race_car_at_position(race, race->racers)->progress.finished ||
           race_time(race) >= deadline;
}

void race_run_to_end(Race *race)
{
    double deadline = engage_autopilot(race);
    while (!is_settled(race, deadline))
        race_step(race, (RaceControls){0});
}

RaceForecast *race_forecast_new(const Race *race)
{
    Race copy = *race;
    copy.cars = NULL;
    copy.ai_drivers = NULL;
    copy.events = NULL;
    copy.found = NULL;
    copy.breakage = (Breakage){0};
    list_each (prop, race->breakage.props)
        arrput(copy.breakage.props, *prop);
    copy.this_lap = copy.last_lap = (PoseTrack){0};
    for (ptrdiff_t i = 0; i < arrlen(race->cars); i++) {
        arrput(copy.cars, race->cars[i]);
        arrput(copy.ai_drivers, race->ai_drivers[i]);
    }
    RaceForecast *forecast = g_new(RaceForecast, 1);
    forecast->race = copy;
    forecast->deadline = engage_autopilot(&forecast->race);
    return forecast;
}

void race_forecast_free(RaceForecast *forecast)
{
    Race *copy = &forecast->race;
    arrfree(copy->cars);
    arrfree(copy->ai_drivers);
    arrfree(copy->events);
    arrfree(copy->found);
    breakage_free(&copy->breakage);
    pose_track_free(&copy->this_lap);
    pose_track_free(&copy->last_lap);
    g_free(forecast);
}

void race_forecast_advance(RaceForecast *forecast, int ticks)
{
    for (int i = 0; i < ticks && !race_forecast_is_settled(forecast); i++)
        race_step(&forecast->race, (RaceControls){0});
}

bool race_forecast_is_settled(const RaceForecast *forecast)
{
    return is_settled(&forecast->race, forecast->deadline);
}

MedalTimes race_medal_times(const Race *race)
{
    const DrivingLine *line = &race->lines[LINE_RACING];
    double length = path_length(&line->path), time = 0;
    DriverSpec spec = race_ai_spec(STRENGTH_HARD);
    Driver driver = {0};
    driver_change_path(&driver, -RUN_UP);
    Car car = {.pose = path_pose(&line->path, -RUN_UP)};

    long ticks = lround(time_limit(RUN_UP + length) * TICKS_PER_SECOND);
    for (long tick = 0; tick < ticks && driver.progress < length; tick++) {
        CarControls controls = driver_step(&driver, &spec, &line->path, &car, &line->car);
        car_step(&car, &line->car, controls, SURFACE_ROAD);
        time += driver.progress >= 0 ? TICK : 0;
    }
    if (driver.progress < length)
        time = time_limit(length);
    return (MedalTimes){
        .gold = MEDALS.gold * time, .silver = MEDALS.silver * time, .bronze = MEDALS.bronze * time};
}
