// Runs a contest's clock and judges it. In each tick the level calls `contest_begin_tick`, moves
// the cars unless that holds them, and calls `contest_end_tick`.
#pragma once

#include "core/weather.h"
#include "racing/contest_state.h"

// How a kind of vehicle handles in a weather that has set in.
CarSpec contest_vehicle_spec(VehicleKind kind, WeatherKind weather);

// Call once the course, the start, the laps, the checkpoints and `spec` are set. `traffic` is the
// car that is to drive the lanes of a closed course, or NULL.
void contest_prepare(Contest *contest, const CarSpec *traffic);

// Frees the course and the checkpoints too.
void contest_free(Contest *contest);

// Back to the countdown. Call it once the cars are on the grid.
void contest_restart(Contest *contest, bool on_autopilot);

void contest_skip_countdown(Contest *contest);

// False during the countdown, when nothing moves and there is no tick to end.
bool contest_begin_tick(Contest *contest);
void contest_end_tick(Contest *contest);

// Hands the player's car to the computer.
void contest_engage_autopilot(Contest *contest);

// One that goes on by itself. It borrows what never changes, and has no recorded laps.
Contest contest_fork(const Contest *contest);
void contest_free_fork(Contest *fork);

// The time on the clock by which any racer that is still going should have finished.
double contest_deadline(const Contest *contest);

// Seconds in which any car that keeps going covers so many metres.
double contest_time_limit(double distance);
