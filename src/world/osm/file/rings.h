// From the lines round an area, in any order and with any missing, to polygons with holes.
#pragma once

#include "core/geometry/polygon.h"

// Each is a list of lists of points, and the lines may run either way. One whose ends meet is
// closed.
typedef struct {
    Vec2 **outer, **inner;
} Outlines;

// What helps to close a ring that is incomplete.
typedef struct {
    Aabb bounds;         // the lines that are missing lie outside it, unless the area is broken
    bool is_small;       // as a building is: a gap is closed by a straight line
    const Vec2 *outside; // a list of points that are unlikely to be in the area
} RingHints;

// Takes over the lines. Returns a list of the polygons that touch the bounds.
HoledPolygon *rings_assemble(Outlines lines, const RingHints *hints);
