// What stands on the roof of a building that has a type: a terrace, a hotel's name, domes.
#pragma once

#include "view/buildings/plan/footprint.h"
#include "view/buildings/plan/style.h"

// Glazed tiles, for a dome.
Vertex rooftop_glazing(Random *random);

// All of it is trim.
void rooftop_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);
