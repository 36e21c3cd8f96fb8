// A cubic Bézier curve, from t = 0 to 1.
#pragma once

#include "core/geometry.h"

// The points are anchor, handle, handle, anchor.
static inline Vec2 bezier_point(const Vec2 points[4], double t)
{
    Vec2 middle = vec2_lerp(points[1], points[2], t);
    return vec2_lerp(vec2_lerp(vec2_lerp(points[0], points[1], t), middle, t),
                     vec2_lerp(middle, vec2_lerp(points[2], points[3], t), t), t);
}

// The first derivative.
static inline Vec2 bezier_velocity(const Vec2 points[4], double t)
{
    Vec2 velocity = vec2_scale(vec2_sub(points[1], points[0]), 3 * (1 - t) * (1 - t));
    velocity = vec2_add_scaled(velocity, vec2_sub(points[2], points[1]), 6 * t * (1 - t));
    return vec2_add_scaled(velocity, vec2_sub(points[3], points[2]), 3 * t * t);
}

// Summed over chords, so a little short: by under 0.1% for a quarter circle.
static inline double bezier_length(const Vec2 points[4])
{
    const int chords = 16;
    double length = 0;
    Vec2 from = points[0];
    for (int i = 1; i <= chords; i++) {
        Vec2 to = bezier_point(points, (double)i / chords);
        length += vec2_distance(from, to);
        from = to;
    }
    return length;
}

// The second derivative.
static inline Vec2 bezier_acceleration(const Vec2 points[4], double t)
{
    Vec2 middle = vec2_sub(points[2], points[1]);
    Vec2 early = vec2_sub(middle, vec2_sub(points[1], points[0]));
    Vec2 late = vec2_sub(vec2_sub(points[3], points[2]), middle);
    return vec2_scale(vec2_lerp(early, late, t), 6);
}
