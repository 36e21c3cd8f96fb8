// Who is in a race, and where their cars are put.
#pragma once

#include "race/race.h"

// Replaces the cars and their pilots: racers on the grid with the player last, and any traffic.
void field_line_up(Race *race);

// Stands a car on the road, clear of the others and no further on than it has earned.
void field_reset(Race *race, int car);
