// The whole-number geometry that layouts are made in, so that every machine agrees on them.
#pragma once

#include <stdlib.h>

#include "core/compass.h"
#include "core/geometry.h"
#include "world/model/decimetres.h"

// A Vec2i's coordinate along an axis, which may be assigned to. A union with an array would be
// neater, but gcc 12 miscompiles that at -O3.
#define ON(spot, axis) (*((axis) == AXIS_X ? &(spot).x : &(spot).z))

typedef struct {
    Vec2i min, max;
} Rect;

static inline Vec2i spot_moved(Vec2i spot, Direction direction, int distance)
{
    ON(spot, direction_axis(direction)) += direction_sign(direction) * distance;
    return spot;
}

static inline Rect rect_grow(Rect rect, int margin)
{
    return (Rect){{rect.min.x - margin, rect.min.z - margin},
                  {rect.max.x + margin, rect.max.z + margin}};
}

static inline Rect rect_around(Vec2i centre, int half_side)
{
    return rect_grow((Rect){centre, centre}, half_side);
}

static inline int rect_length(Rect rect, Axis axis)
{
    return ON(rect.max, axis) - ON(rect.min, axis);
}

static inline Vec2i rect_centre(Rect rect)
{
    return (Vec2i){rect.min.x + rect_length(rect, AXIS_X) / 2,
                   rect.min.z + rect_length(rect, AXIS_Z) / 2};
}

// The coordinate of the side that faces a direction.
static inline int rect_edge(Rect rect, Direction side)
{
    Vec2i corner = direction_sign(side) > 0 ? rect.max : rect.min;
    return ON(corner, direction_axis(side));
}

// Moves one side inwards.
static inline Rect rect_trim(Rect rect, Direction side, int distance)
{
    Vec2i *corner = direction_sign(side) > 0 ? &rect.max : &rect.min;
    *corner = spot_moved(*corner, side, -distance);
    return rect;
}

// The part within `depth` of one side.
static inline Rect rect_strip(Rect rect, Direction side, int depth)
{
    return rect_trim(rect, direction_turned(side, 2),
                     rect_length(rect, direction_axis(side)) - depth);
}

// Touching counts.
static inline bool rect_touches(Rect a, Rect b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
}

static inline Aabb rect_box(Rect rect)
{
    return (Aabb){from_decimetres(rect.min), from_decimetres(rect.max)};
}
