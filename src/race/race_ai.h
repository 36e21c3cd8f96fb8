// Puts computer drivers in a race's cars: their skill, and what the rules let them see. A car is
// named by its index in `Race.cars`.
#pragma once

#include "race/race_state.h"

// How a racer of some strength drives.
DriverSpec race_ai_spec(RaceStrength strength);

// A driver that takes over a car wherever it is.
AiDriver race_ai_new(const Race *race, int car);

// The controls for one tick.
CarControls race_ai_step(Race *race, int car);

// Whether the computer drives a car, and not the player.
bool race_ai_drives(const Race *race, int car);
