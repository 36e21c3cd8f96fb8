// The way that rain runs off a region to the sea, by the priority-flood method (Barnes et al.,
// 2014).
#pragma once

#include "world/lands/terrain/height_grid.h"

// For each point of the grid. A region with no sea drains to its lowest point.
typedef struct {
    float filled[HEIGHT_GRID_POINTS];   // metres: its height, or that of the rim of its hollow
    int catchment[HEIGHT_GRID_POINTS];  // points that drain through it, with itself; 0 if left out
    int downstream[HEIGHT_GRID_POINTS]; // the next point, or -1
    int upstream[HEIGHT_GRID_POINTS];   // its greatest tributary, or -1
} Drainage;

// Of the points within a box. Free it with `g_free`.
Drainage *drainage_new(const HeightGrid *grid, Aabb area);
