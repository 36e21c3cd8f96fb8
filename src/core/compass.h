// The two axes of the ground, and the four directions along them.
#pragma once

#include "core/scalar.h"

typedef enum { AXIS_X, AXIS_Z } Axis;
typedef enum { NORTH, EAST, SOUTH, WEST } Direction;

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
