// The parts of race.h that run a race ahead of its own time.
#include "race/race.h"

#include "core/list.h"
#include "race/pilot.h"

static const struct {
    double speed; // m/s: a car that averages less does not finish
    double grace; // seconds on top
} AMPLE = {.speed = 4, .grace = 60};

// Times as multiples of the strongest computer's.
static const Medals MEDALS = {.gold = 1.05, .silver = 1.2, .bronze = 1.5};

static const double RUN_UP = 400; // metres before a flying lap

static double ample_time(double distance)
{
    return distance / AMPLE.speed + AMPLE.grace;
}

// Gives the computer every wheel. Returns the deadline.
static double hand_over(Race *race)
{
    race_skip_countdown(race);
    if (!pilot_drives(race, 0)) {
        race->on_autopilot = true;
        race->pilots[0] = pilot_new(race, 0);
    }
    double left =
        race->def.laps * race->course.length - race_car_in(race, race->racers)->progress.distance;
    return race_time(race) + ample_time(left);
}

static bool is_settled(const Race *race, double deadline)
{
    return race_car_in(race, race->racers)->progress.finished || race_time(race) >= deadline;
}

void race_run_out(Race *race)
{
    double deadline = hand_over(race);
    while (!is_settled(race, deadline))
        race_step(race, (RaceControls){0});
}

Forecast *forecast_new(const Race *race)
{
    Race copy = *race;
    copy.cars = NULL;
    copy.pilots = NULL;
    copy.events = NULL;
    copy.this_lap = copy.last_lap = (PoseTrack){0};
    for (ptrdiff_t i = 0; i < arrlen(race->cars); i++) {
        arrput(copy.cars, race->cars[i]);
        arrput(copy.pilots, race->pilots[i]);
    }
    Forecast *forecast = g_new(Forecast, 1);
    forecast->race = copy;
    forecast->deadline = hand_over(&forecast->race);
    return forecast;
}

void forecast_free(Forecast *forecast)
{
    Race *copy = &forecast->race;
    arrfree(copy->cars);
    arrfree(copy->pilots);
    arrfree(copy->events);
    pose_track_free(&copy->this_lap);
    pose_track_free(&copy->last_lap);
    g_free(forecast);
}

void forecast_advance(Forecast *forecast, int ticks)
{
    for (int i = 0; i < ticks && !forecast_is_settled(forecast); i++)
        race_step(&forecast->race, (RaceControls){0});
}

bool forecast_is_settled(const Forecast *forecast)
{
    return is_settled(&forecast->race, forecast->deadline);
}

Medals race_medals(const Race *race)
{
    const Line *line = &race->lines[LINE_RACING];
    double length = path_length(&line->path), time = 0;
    DriverSpec spec = pilot_driver_spec(STRENGTH_HARD);
    Driver driver = {0};
    driver_change_path(&driver, -RUN_UP);
    Car car = {.pose = path_pose(&line->path, -RUN_UP)};

    long ticks = lround(ample_time(RUN_UP + length) * TICKS_PER_SECOND);
    for (long tick = 0; tick < ticks && driver.progress < length; tick++) {
        CarControls controls = driver_step(&driver, &spec, &line->path, &car, &CAR_SPEC_DEFAULT);
        car_step(&car, &CAR_SPEC_DEFAULT, controls, SURFACE_ROAD);
        time += driver.progress >= 0 ? TICK : 0;
    }
    if (driver.progress < length)
        time = ample_time(length);
    return (Medals){MEDALS.gold * time, MEDALS.silver * time, MEDALS.bronze * time};
}
