// Meshes a building of any outline, from the pieces that the families of building share.
#pragma once

#include "view/buildings/plan/footprint.h"

// In the footprint's frame. The site's height is that of the ridge.
void plan_build(BuildingSite *site, const Footprint *footprint);

// Metres of grass between a house's front and the street, or 0 if it has no front garden.
double plan_garden_depth(const Footprint *footprint);
