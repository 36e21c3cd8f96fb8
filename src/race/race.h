// Runs a race on one track: the countdown, driving, collisions, laps and the finish.
#pragma once

#include "race/race_state.h"
#include "racing/contest.h"

typedef struct {
    CarControls car;
    bool reset; // back onto the road
} RaceControls;

// The track should pass `track_check`, and need not outlive the race.
Race *race_new(const Track *track, RaceDef def);
void race_free(Race *race);

// Back to the grid and the countdown. Keeps the course, the trackside and `spec`.
void race_restart(Race *race);

// Advances one tick.
void race_step(Race *race, RaceControls controls);

// The solids that touch an area. They are valid until the next call on the race.
Solids race_solids(Race *race, Aabb area);
