#include "race/forecast.h"

#include "core/list.h"

// Lets the computer drive the player's car too. Returns the deadline.
static double engage_autopilot(Race *race)
{
    contest_skip_countdown(&race->contest);
    contest_engage_autopilot(&race->contest);
    return contest_deadline(&race->contest);
}

static bool is_settled(const Race *race, double deadline)
{
    return contest_car_at_position(&race->contest, race->contest.racers)->progress.finished ||
           contest_time(&race->contest) >= deadline;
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
    copy.contest = contest_fork(&race->contest);
    copy.found = NULL;
    copy.breakage = (Breakage){0};
    list_each (prop, race->breakage.props)
        arrput(copy.breakage.props, *prop);
    RaceForecast *forecast = g_new(RaceForecast, 1);
    forecast->race = copy;
    forecast->deadline = engage_autopilot(&forecast->race);
    return forecast;
}

void race_forecast_free(RaceForecast *forecast)
{
    Race *copy = &forecast->race;
    contest_free_fork(&copy->contest);
    arrfree(copy->found);
    breakage_free(&copy->breakage);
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
