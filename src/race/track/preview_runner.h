// The runner: a dot in the track editor that previews a lap, at a constant speed or slowing for
// bends.
#pragma once

#include "race/track/track_course.h"

#define RUNNER_MAX_SPEED 55.0      // m/s, on a long straight
#define RUNNER_MIN_SPEED 8.0       // in the tightest bend
#define RUNNER_CONSTANT_SPEED 35.0 // everywhere, unless `by_curvature`

// `(PreviewRunner){0}` stands at the start line, and needs `preview_runner_plan` before any other
// call.
typedef struct {
    double *speeds;      // a list: m/s at each point of the course, when driven by curvature
    double lap_fraction; // from 0 up to 1; unlike a distance, it stays valid through edits
    bool by_curvature;   // may be changed at any time
} PreviewRunner;

// Call whenever the course changes. Quick enough for every frame of a drag.
void preview_runner_plan(PreviewRunner *runner, const Course *course);
void preview_runner_free(PreviewRunner *runner);

// Advances one tick.
void preview_runner_step(PreviewRunner *runner, const Course *course);

// Metres along the course.
double preview_runner_distance(const PreviewRunner *runner, const Course *course);

// In m/s, at its present place and in its present mode.
double preview_runner_speed(const PreviewRunner *runner, const Course *course);
