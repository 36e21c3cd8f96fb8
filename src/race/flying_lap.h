// A flying lap by the strongest computer driver, alone. It sets the medal times, and its run-up is
// a time attack's rolling start.
#pragma once

#include "racing/contest_state.h"

// Its seconds. It takes a few milliseconds a kilometre to find them.
double flying_lap_time(const Contest *contest);

// Returns a list of the car at each tick of a countdown that ends on the start line, both ends
// included; or NULL if the course is too tight to drive.
Car *flying_lap_run_up(const Contest *contest);
