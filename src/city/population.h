// Which cars there are: they come and go out of sight, and wander at random.
#pragma once

#include "city/traffic.h"

void population_clear(Traffic *traffic);

// Fills the streets round the player afresh, in sight or not, at a time in seconds from the start.
void population_fill(Traffic *traffic, Player player, double time);

// Takes away cars that are left behind or stuck, and brings new ones. Call before each decision.
void population_tend(Traffic *traffic, Player player, double time);

// A lane to take after this one.
Lane population_choose_way(Traffic *traffic, Lane lane, VehicleKind kind);
