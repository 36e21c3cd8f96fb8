// Flat roofs over any outline, with their cornices and clutter.
#pragma once

#include "view/buildings/site.h"

Colour flat_roof_colour(Random *random);

void flat_roof_add(BuildingSite *site, Colour colour, const HoledPolygon *outline, double height);

// The same facing down: the underside of an arch or a canopy.
void flat_roof_add_soffit(BuildingSite *site, Vertex material, const HoledPolygon *outline,
                          double height);

// A band that juts out from every wall, with its top at a height. At a roof it forms a parapet.
void flat_roof_add_cornice(BuildingSite *site, const HoledPolygon *outline, double top, double jut,
                           Colour colour);
void flat_roof_add_box_cornice(BuildingSite *site, Aabb box, double top, double jut, Colour colour);

// Stair heads, vents and water tanks, as many as suit its area.
void flat_roof_add_clutter(BuildingSite *site, const HoledPolygon *outline, double height);
