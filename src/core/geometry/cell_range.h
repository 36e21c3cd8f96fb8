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
