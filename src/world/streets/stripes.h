// A piece's paint as plain polygons, for a drawing that has no shader to work it out.
#pragma once

#include "world/streets/street_plan.h"

typedef struct {
    ConvexPolygon outline; // its corners may run either way round
    bool yellow;           // or else white
} PaintStripe;

// Appends to a list.
void street_stripes(const TarmacPiece *piece, PaintStripe **list);

// A piece that is only a stop line between two points, and lies over any other.
TarmacPiece street_stop_line(Vec2 from, Vec2 to);
