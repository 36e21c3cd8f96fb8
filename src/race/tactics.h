// How a computer driver deals with the cars on its own stretch of road.
#pragma once

#include "race/pilot.h"

typedef struct {
    LineKind line;
    double speed_limit; // m/s, for the sake of whatever is in the way on it
} Tactic;

// Forecasts each line that the car could take against each car nearby, and picks the quickest.
Tactic tactics_choose(const Race *race, int car);
