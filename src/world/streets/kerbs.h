// Finds the outline of the tarmac, and rounds its corners.
#pragma once

#include "world/streets/tarmac.h"

typedef struct {
    TarmacEdge edge;
    Vec2 outwards[2]; // at each end: a metre from the line of the edge, and shared with the next
    double room;      // metres behind it that a pavement may take, on the inside of a corner
} KerbSegment;

typedef struct {
    KerbSegment *segments; // a list, with the tarmac on its right
    bool is_closed;
} Kerb;

// Returns a list, which is right within and near the tarmac's area. Appends to `fillings` the
// tarmac that the area gains: in its rounded corners, and in holes too small to be islands.
Kerb *kerbs_trace(Tarmac *tarmac, TarmacPiece **fillings);
void kerbs_free(Kerb *kerbs);
