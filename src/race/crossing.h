// Giving way where a course crosses itself: of two cars that would meet, the later one slows.
#pragma once

#include "race/race.h"

// In m/s, and INFINITY with nothing to give way to.
double crossing_speed_limit(const Race *race, int car);
