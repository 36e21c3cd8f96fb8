// The farmland round a circuit: a patchwork that lies along the grain of the land.
#pragma once

#include "world/landscape/landscape_plan.h"

// Returns a list of the parts of fields and hedges that lie in a square.
CoverArea *landscape_fields_in(const FarmlandSpec *spec, const LandscapeGround *ground,
                               const LandscapePlan *plan, Aabb square);
