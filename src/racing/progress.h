// Following each car over the course: checkpoints, splits, laps, positions and gaps.
#pragma once

#include "racing/contest_state.h"

// Returns a list for ORDER_STRICT on a closed course. They stand about 10 m apart, and a car passes
// the next one when its distance along the course does, so they count only forwards.
Checkpoint *progress_strict_checkpoints(const Course *course);

// Metres from the middle of a gate, or of a checkpoint that counts in any order, within which a car
// passes it.
double progress_gate_radius(CoursePoint gate);

// For a racer on the grid.
void progress_start(const Contest *contest, RaceCar *car);

// Call for every car after it has moved, and after the clock has.
void progress_step(Contest *contest, int car);

// Whether a racer has passed one of the checkpoints, by its index, on its present lap.
bool progress_has_passed(const Contest *contest, const RaceCar *car, int checkpoint);

// The distance to which a reset takes a racer: never past a checkpoint that it missed, nor from the
// player's place on the grid up to the line.
double progress_valid_distance(const Contest *contest, const RaceCar *car);

// Gives each racer its position.
void progress_rank(Contest *contest);

// Seconds by which one racer leads another; negative if it is behind.
double progress_gap(const Contest *contest, const RaceCar *car, const RaceCar *other);
