// Cuts a region into cells, each with its ground cover and true bounds.
#pragma once

#include "world/lands/lots/lot_plan.h"

// Returns a list.
Parcel *cells_make(const LotPlanner *planner);
