// The editor's runner: a dot that laps a course at a constant speed, or slows for its bends.
#pragma once

#include "race/course.h"

#define RUNNER_TOP_SPEED 55.0      // m/s, on a long straight
#define RUNNER_LEAST_SPEED 8.0     // in the tightest bend
#define RUNNER_CONSTANT_SPEED 35.0 // everywhere, unless `by_curvature`

// `(Runner){0}` stands at the start line, and needs a plan before anything else.
typedef struct {
    double *speeds;    // a list: m/s at each point of the course, when driven by curvature
    double share;      // of the lap that it has run, from 0 up to 1, so it stays put through edits
    bool by_curvature; // switch it at any time
} Runner;

// Call whenever the course changes. Quick enough for every frame of a drag.
void runner_plan(Runner *runner, const Course *course);
void runner_free(Runner *runner);

// Advances one tick.
void runner_step(Runner *runner, const Course *course);

// Metres along the course.
double runner_distance(const Runner *runner, const Course *course);

// In m/s, at its present place and in its present mode.
double runner_speed(const Runner *runner, const Course *course);
