// Timbers that show on a building's walls, and fronts that rise above its roof.
#pragma once

#include "view/buildings/plan/walls.h"

// Half-timbering, the ends of an adobe's beams, or a false front, as its type has them.
void framing_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                 const Elevation *elevation);

// Timbers or steps, for a gable that faces the street. Heights are in metres.
void framing_add_gable(BuildingSite *site, const PlanStyle *style, Wall wall, double eaves,
                       double ridge);
