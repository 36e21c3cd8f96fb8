// The lines along which a sampled field has one value, by marching triangles.
#pragma once

#include "core/geometry.h"

// Samples in rows from the north-west. Each square is two triangles, split from its north-west
// corner to its south-east.
typedef struct {
    const double *values;
    int side; // samples along each side
} SampleGrid;

// Where a line passes between two neighbouring samples.
typedef struct {
    int below, above; // their indices: the first is under the level, and the second is not
    double share;     // of the way from the first to the second, if the field is linear there
} ContourPoint;

// Returns a list of lists. Each line has the higher ground on its right, and either runs from edge
// to edge of the grid or ends with the point that it starts with.
ContourPoint **contours_trace(SampleGrid grid, double level);
void contours_free(ContourPoint **lines);
