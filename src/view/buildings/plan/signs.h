// The signs on a hotel, a motel or a casino, and their neon.
#pragma once

#include "view/buildings/plan/footprint.h"
#include "view/buildings/plan/style.h"

// They stand on the front, at so many metres above the ground floor.
void signs_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
               double eaves);
