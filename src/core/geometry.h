// Points, poses and boxes on the ground, in metres: x runs east and z south.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/scalar.h"

#define MAX_COORDINATE 1e7 // metres from the origin, along either axis

typedef struct {
    double x, z;
} Vec2;

// A cell of some grid, or a place in whole units.
typedef struct {
    int x, z;
} Vec2i;

// A heading is a compass bearing in radians: 0 is north (-z) and pi/2 is east (+x).
typedef struct {
    Vec2 position;
    double heading;
} Pose;

typedef struct {
    Vec2 min, max;
} Aabb;

// Touches nothing, and its union with any box is that box.
#define AABB_EMPTY ((Aabb){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

// Part of a line segment, as fractions of its length. Empty if `enter` exceeds `leave`.
typedef struct {
    double enter, leave;
} Interval;

// Wraps any index, negative too, onto a closed loop of `count` items.
static inline ptrdiff_t loop_index(int64_t index, ptrdiff_t count)
{
    assert(count > 0);
    return (ptrdiff_t)(index >= 0 && index < count ? index : (index % count + count) % count);
}

// Into the range [0, period).
static inline double wrap_to_period(double value, double period)
{
    if (value >= 0 && value < period)
        return value;
    double rest = fmod(value, period) + (value < 0 ? period : 0);
    return rest < period ? rest : 0;
}

static inline bool vec2i_equal(Vec2i a, Vec2i b)
{
    return a.x == b.x && a.z == b.z;
}

// Exactly.
static inline bool vec2_equal(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.z == b.z;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.z + b.z};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.z - b.z};
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return (Vec2){v.x * factor, v.z * factor};
}

static inline Vec2 vec2_add_scaled(Vec2 from, Vec2 direction, double distance)
{
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double t)
{
    return vec2_add_scaled(from, vec2_sub(to, from), t);
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.z * b.z;
}

// Positive when b points to the right of a.
static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.z - a.z * b.x;
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

// Whether two points are less than so many metres apart. It takes no square root.
static inline bool vec2_within(Vec2 a, Vec2 b, double distance)
{
    Vec2 apart = vec2_sub(a, b);
    return vec2_dot(apart, apart) < distance * distance;
}

// Zero stays zero.
static inline Vec2 vec2_unit(Vec2 v)
{
    double length = vec2_length(v);
    return length > 0 ? vec2_scale(v, 1 / length) : v;
}

// A quarter turn clockwise, as seen on a map.
static inline Vec2 vec2_right(Vec2 v)
{
    return (Vec2){-v.z, v.x};
}

static inline Vec2 vec2_from_heading(double heading)
{
    return (Vec2){sin(heading), -cos(heading)};
}

static inline double vec2_heading(Vec2 v)
{
    return atan2(v.x, -v.z);
}

// How far along a segment its nearest point lies, from 0 to 1.
static inline double segment_nearest(Vec2 from, Vec2 to, Vec2 point)
{
    Vec2 along = vec2_sub(to, from);
    double squared = vec2_dot(along, along);
    return squared > 0 ? clamp(vec2_dot(vec2_sub(point, from), along) / squared, 0, 1) : 0;
}

// The point that lies so many metres ahead of a pose and to its right.
static inline Vec2 pose_point(Pose pose, double ahead, double right)
{
    Vec2 forward = vec2_from_heading(pose.heading);
    return vec2_add_scaled(vec2_add_scaled(pose.position, forward, ahead), vec2_right(forward),
                           right);
}

static inline Pose pose_lerp(Pose from, Pose to, double t)
{
    return (Pose){vec2_lerp(from.position, to.position, t),
                  from.heading + angle_between(from.heading, to.heading) * t};
}

static inline Aabb aabb_around(Vec2 centre, double half_side)
{
    return (Aabb){{centre.x - half_side, centre.z - half_side},
                  {centre.x + half_side, centre.z + half_side}};
}

static inline Aabb aabb_spanning(Vec2 a, Vec2 b)
{
    return (Aabb){{fmin(a.x, b.x), fmin(a.z, b.z)}, {fmax(a.x, b.x), fmax(a.z, b.z)}};
}

static inline Aabb aabb_union(Aabb a, Aabb b)
{
    return (Aabb){{fmin(a.min.x, b.min.x), fmin(a.min.z, b.min.z)},
                  {fmax(a.max.x, b.max.x), fmax(a.max.z, b.max.z)}};
}

static inline Aabb aabb_moved(Aabb box, Vec2 offset)
{
    return (Aabb){vec2_add(box.min, offset), vec2_add(box.max, offset)};
}

// A negative margin shrinks it.
static inline Aabb aabb_grow(Aabb box, double margin)
{
    return (Aabb){{box.min.x - margin, box.min.z - margin},
                  {box.max.x + margin, box.max.z + margin}};
}

static inline Vec2 aabb_centre(Aabb box)
{
    return vec2_lerp(box.min, box.max, 0.5);
}

static inline Vec2 aabb_size(Aabb box)
{
    return vec2_sub(box.max, box.min);
}

// Touching counts.
static inline bool aabb_touches(Aabb a, Aabb b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
}

// Of boxes that tile the ground, exactly one owns any point.
static inline bool aabb_owns(Aabb area, Vec2 point)
{
    return point.x >= area.min.x && point.x < area.max.x && point.z >= area.min.z &&
           point.z < area.max.z;
}

static inline Vec2 aabb_nearest(Aabb box, Vec2 point)
{
    return (Vec2){clamp(point.x, box.min.x, box.max.x), clamp(point.z, box.min.z, box.max.z)};
}

// Zero inside.
static inline double aabb_distance(Aabb box, Vec2 point)
{
    return vec2_distance(aabb_nearest(box, point), point);
}

// Keeps the part over which a value that runs from `from` to `to` lies between `low` and `high`.
static inline Interval interval_clip(Interval interval, double from, double to, double low,
                                     double high)
{
    if (from == to)
        return from >= low && from <= high ? interval : (Interval){.enter = 1, .leave = 0};
    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    return (Interval){.enter = fmax(interval.enter, fmin(a, b)),
                      .leave = fmin(interval.leave, fmax(a, b))};
}

// The part of a segment that lies in a box.
static inline Interval segment_clip(Vec2 from, Vec2 to, Aabb box)
{
    Interval interval =
        interval_clip((Interval){.enter = 0, .leave = 1}, from.x, to.x, box.min.x, box.max.x);
    return interval_clip(interval, from.z, to.z, box.min.z, box.max.z);
}
