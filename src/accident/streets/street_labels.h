// Where a map of a scene should write its streets' names. Arrows need no such help: they are among
// the stripes of `street_layout_squares`.
#pragma once

#include "accident/streets/street_layout.h"

// A straight part of a street, clear of its junctions.
typedef struct {
    const char *name; // the layout's
    Vec2 centre;      // on the road's centre line
    Vec2 direction;   // in which to write: of unit length, and to the east or straight north
    double length;    // metres that there are to write in
    double road_width;
} StreetLabel;

// Returns a list, from the longest. Each name has its longest place within an area, and a second
// if there is a good one far from that.
StreetLabel *street_labels(const StreetLayout *layout, Aabb area);
