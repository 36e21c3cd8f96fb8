// Rounded corners, and a discrete smoothing spline. Both are the same on every machine.
#pragma once

#include <math.h>

// As `fmax`, with the corner rounded over so wide a band.
static inline double smooth_max(double a, double b, double band)
{
    double overlap = fmax(band - fabs(a - b), 0);
    return fmax(a, b) + overlap * overlap / (4 * band);
}

static inline double smooth_min(double a, double b, double band)
{
    return -smooth_max(-a, -b, band);
}

typedef struct {
    double value;
    double weight;    // of staying near its value; above 0
    double stiffness; // against bending here
} SplineSample;

// Replaces the values of a list with those that have the least sum of weighted squared errors and
// second differences (Whittaker's method). It smooths over about the fourth root of stiffness /
// weight samples.
void smooth_samples(SplineSample *samples);
