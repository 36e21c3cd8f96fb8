// Towers on a plan: one of classic's on a plot that is square enough, or a shaft with cut corners.
#pragma once

#include "view/buildings/plan/footprint.h"
#include "view/buildings/plan/style.h"

// False if its height or outline does not suit a tower, and nothing has been meshed.
bool high_rise_build(BuildingSite *site, const Footprint *footprint, const PlanStyle *style);
