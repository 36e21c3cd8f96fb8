// Whole decimetres, in which places are chosen so that every machine agrees on them.
#pragma once

#include "core/geometry.h"

#define METRE 10

static inline int floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

// From 0 up to the divisor, even for a negative value.
static inline int floor_modulo(int value, int divisor)
{
    return value - floor_divide(value, divisor) * divisor;
}

static inline double to_metres(int decimetres)
{
    return decimetres / (double)METRE;
}

static inline Vec2 from_decimetres(Vec2i spot)
{
    return (Vec2){to_metres(spot.x), to_metres(spot.z)};
}

// Exactly undoes `from_decimetres`.
static inline Vec2i nearest_decimetres(Vec2 position)
{
    return (Vec2i){(int)lround(position.x * METRE), (int)lround(position.z * METRE)};
}
