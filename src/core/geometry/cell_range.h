// A rectangle of the cells of any grid.
#pragma once

#include "core/geometry.h"

// Both corners are included.
typedef struct {
    Vec2i min, max;
} CellRange;

// In columns from the west, each from the north.
#define cells_each(at, range)                                                                      \
    for (Vec2i at = (range).min; at.x <= (range).max.x;                                            \
         at = at.z < (range).max.z ? (Vec2i){at.x, at.z + 1} : (Vec2i){at.x + 1, (range).min.z})

// In a grid of squares of so many metres, one of which has its north-west corner at the origin.
static inline Vec2i cell_containing(Vec2 position, double side)
{
    return (Vec2i){(int)floor(position.x / side), (int)floor(position.z / side)};
}

static inline Aabb cell_bounds(Vec2i cell, double side)
{
    return (Aabb){{cell.x * side, cell.z * side}, {(cell.x + 1) * side, (cell.z + 1) * side}};
}

static inline CellRange cells_covering(Aabb area, double side)
{
    return (CellRange){cell_containing(area.min, side), cell_containing(area.max, side)};
}
