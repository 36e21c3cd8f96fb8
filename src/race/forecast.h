// Simulates a race ahead of its own clock, for results and reports.
#pragma once

#include "race/race.h"

// A copy of a race that is run to its end a little at a time, while the real one goes on.
typedef struct {
    Race race;       // borrows what never changes from the real one, which must outlive it
    double deadline; // on its clock: whoever is still racing then does not finish
} RaceForecast;

// Lets the computer drive every car until all racers have finished or run out of time. It takes
// about a thousandth of the time that it skips.
void race_run_to_end(Race *race);

RaceForecast *race_forecast_new(const Race *race);
void race_forecast_free(RaceForecast *forecast);

// Runs at most so many ticks further ahead.
void race_forecast_advance(RaceForecast *forecast, int ticks);

// Whether the result is final.
bool race_forecast_is_settled(const RaceForecast *forecast);
