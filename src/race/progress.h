// Following each car round the course: checkpoints, splits, laps and positions.
//
// Checkpoints stand about 10 m apart. A car passes the next one when its distance along the course
// does, so they count only in order and only forwards.
#pragma once

#include "race/race_state.h"

// For a racer on the grid.
void progress_start(const Race *race, RaceCar *car);

// Call for every car after it has moved, and after the clock has.
void progress_step(Race *race, int car);

// The distance that counts for a racer: where it is, or just short of a checkpoint that it missed.
double progress_valid_distance(const Race *race, const RaceCar *car);

// Gives each racer its position.
void progress_rank(Race *race);
