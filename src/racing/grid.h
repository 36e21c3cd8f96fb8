// Puts a contest's cars on the road: on the starting grid, in traffic, and after a reset.
#pragma once

#include "racing/contest_state.h"

#define RACE_MAX_TRAFFIC 40 // cars each way

// Replaces the cars with racers behind the start line, the player last.
void grid_fill(Contest *contest, VehicleKind kind, int rivals, RaceStrength strength);

// To both lanes of a closed course. A density of 1 is a car each way in every 500 m.
void grid_add_traffic(Contest *contest, VehicleKind kind, const CarSpec *spec, double density);

// A car at rest where `grid_respawn_car` would put it.
Car grid_respawn_spot(const Contest *contest, int car);

// Puts a car back on the road, clear of the others and not past a checkpoint that it has missed.
void grid_respawn_car(Contest *contest, int car);
