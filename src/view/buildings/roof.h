// Pitched roofs, and the trim of flat ones.
#pragma once

#include "view/buildings/site.h"

// A gabled roof.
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

// A band that juts out all round a box, with its top at a height. At a roof it forms a parapet.
void roof_add_cornice(BuildingSite *site, Aabb box, double top, double jut, Colour colour);

// Stair heads, vents and water tanks on a flat roof.
void roof_add_clutter(BuildingSite *site, Aabb roof, double height);
