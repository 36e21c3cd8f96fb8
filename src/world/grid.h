// The whole-number geometry that layouts are made in, so that every machine agrees on them.
#pragma once

#include <stdlib.h>

#include "core/ground.h"

#define METRE 10 // layouts are in decimetres

typedef enum { AXIS_X, AXIS_Z } Axis;
typedef enum { NORTH, EAST, SOUTH, WEST } Direction;

// A place in decimetres, or a cell of some grid.
typedef union {
    struct {
        int x, z;
    };
    int on[2]; // by Axis
} Spot;

typedef struct {
    Spot min, max;
} Rect;

static inline Axis axis_across(Axis axis)
{
    return axis == AXIS_X ? AXIS_Z : AXIS_X;
}

static inline Axis direction_axis(Direction direction)
{
    return direction == EAST || direction == WEST ? AXIS_X : AXIS_Z;
}

// +1 if coordinates grow that way, else -1.
static inline int direction_sign(Direction direction)
{
    return direction == EAST || direction == SOUTH ? 1 : -1;
}

// The way in which an axis's coordinate grows.
static inline Direction direction_along(Axis axis)
{
    return axis == AXIS_X ? EAST : SOUTH;
}

// Clockwise, by any number of quarter turns from 0 up.
static inline Direction direction_turned(Direction direction, int quarters)
{
    return (Direction)(((int)direction + quarters) % 4);
}

static inline double direction_heading(Direction direction)
{
    return direction * (TAU / 4);
}

static inline int floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline Spot spot_moved(Spot spot, Direction direction, int distance)
{
    spot.on[direction_axis(direction)] += direction_sign(direction) * distance;
    return spot;
}

static inline Rect rect_grow(Rect rect, int margin)
{
    return (Rect){{{rect.min.x - margin, rect.min.z - margin}},
                  {{rect.max.x + margin, rect.max.z + margin}}};
}

static inline Rect rect_around(Spot centre, int half_side)
{
    return rect_grow((Rect){centre, centre}, half_side);
}

static inline int rect_length(Rect rect, Axis axis)
{
    return rect.max.on[axis] - rect.min.on[axis];
}

static inline Spot rect_centre(Rect rect)
{
    return (Spot){
        {rect.min.x + rect_length(rect, AXIS_X) / 2, rect.min.z + rect_length(rect, AXIS_Z) / 2}};
}

// The coordinate of the side that faces a direction.
static inline int rect_edge(Rect rect, Direction side)
{
    return (direction_sign(side) > 0 ? rect.max : rect.min).on[direction_axis(side)];
}

// Moves one side inwards.
static inline Rect rect_trim(Rect rect, Direction side, int distance)
{
    Spot *corner = direction_sign(side) > 0 ? &rect.max : &rect.min;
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

static inline double to_metres(int decimetres)
{
    return decimetres / (double)METRE;
}

static inline Vec2 spot_position(Spot spot)
{
    return (Vec2){to_metres(spot.x), to_metres(spot.z)};
}

static inline Box rect_box(Rect rect)
{
    return (Box){spot_position(rect.min), spot_position(rect.max)};
}

static inline Spot spot_at(Vec2 position)
{
    return (Spot){{(int)floor(position.x * METRE), (int)floor(position.z * METRE)}};
}

// A little larger than the box, whatever the rounding.
static inline Rect rect_covering(Box box)
{
    return rect_grow((Rect){spot_at(box.min), spot_at(box.max)}, 1);
}
