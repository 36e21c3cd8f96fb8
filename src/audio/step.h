// Audio is updated in fixed steps of its own, whatever the frame rate.
#pragma once

#include "core/scalar.h"

#define STEPS_PER_SECOND 60
#define STEP (1.0 / STEPS_PER_SECOND) // seconds

// A gain too small to hear: 80 dB down.
#define SILENT 1e-4

// One step of exponential easing, which closes 63% of the gap in `seconds`.
static inline double smooth_towards(double value, double target, double seconds)
{
    return ease(value, target, seconds * TICK / STEP);
}
