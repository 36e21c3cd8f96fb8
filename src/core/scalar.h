// Small functions of one number, and the length of a tick.
#pragma once

#include <math.h>

#define TICKS_PER_SECOND 120
#define TICK (1.0 / TICKS_PER_SECOND) // seconds

#define TAU (2 * M_PI)

static inline double radians(double angle)
{
    return angle * (M_PI / 180);
}

static inline double degrees(double angle)
{
    return angle * (180 / M_PI);
}

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

static inline double lerp(double from, double to, double t)
{
    return from + (to - from) * t;
}

// 0 at `from`, 1 at `to`, level at both ends.
static inline double smoothstep(double from, double to, double value)
{
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

// Moves towards a target by at most `step`.
static inline double approach(double value, double target, double step)
{
    return value + clamp(target - value, -step, step);
}

// One tick of exponential easing, which closes 63% of the gap in `seconds`.
static inline double ease(double value, double target, double seconds)
{
    return lerp(target, value, exp(-TICK / seconds));
}

// The shorter turn from one angle to another, from -pi to pi.
static inline double angle_between(double from, double to)
{
    return remainder(to - from, TAU);
}
