// Puts a race's cars on the road: on the starting grid, in traffic, and after a reset.
#pragma once

#include "race/race_state.h"

// Replaces the cars and their drivers: racers on the grid with the player last, and any traffic.
void race_spawn_cars(Race *race);

// Puts a car back on the road, clear of the others and not past a checkpoint that it has missed.
void race_respawn_car(Race *race, int car);
