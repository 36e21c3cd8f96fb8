// The ground of a town's blocks, and what stands in its parks, on its squares and at its entrances.
#pragma once

#include "world/lands/lots/street_sides.h"

// Needs the buildings.
void open_spaces_plan(LotPlanner *planner, const StreetSide *sides);
