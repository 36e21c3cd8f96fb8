// Directions and rotations without libm, whose trigonometry differs between machines. Seeds'
// layouts use these.
#pragma once

#include "core/geometry.h"

// The unit vector at a bearing in whole turns: 0 is north, and 0.25 east.
static inline Vec2 vec2_from_turns(double turns)
{
    double quarters = floor(4 * turns + 0.5);
    double angle = (4 * turns - quarters) * (M_PI / 2), squared = angle * angle;
    double sine = 1, cosine = 1;
    for (int n = 14; n > 0; n -= 2) { // Taylor's series, by Horner's rule
        sine = 1 - sine * squared / (n * (n + 1));
        cosine = 1 - cosine * squared / (n * (n - 1));
    }
    Vec2 direction = {sine * angle, -cosine};
    for (int left = (int)(quarters - 4 * floor(quarters / 4)); left > 0; left--)
        direction = vec2_right(direction);
    return direction;
}

// Clockwise, by whole turns.
static inline Vec2 vec2_turned(Vec2 v, double turns)
{
    Vec2 by = vec2_from_turns(turns);
    return vec2_add_scaled(vec2_scale(v, -by.z), vec2_right(v), by.x);
}
