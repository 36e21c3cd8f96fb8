// Pitched roofs.
#pragma once

#include "view/buildings/site.h"

typedef struct {
    Aabb box;
    Direction gable;     // one of the two ends
    double eaves, ridge; // metres above the ground
    double overhang;     // metres
    Colour tiles, wall;
} Roof;

void roof_add_gabled(Mesh *mesh, const Roof *roof);

// Boards along the edges, and the underside of the overhang.
void roof_add_edges(Mesh *mesh, const Roof *roof, Colour colour);
