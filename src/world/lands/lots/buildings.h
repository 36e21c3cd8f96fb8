// Builds along the streets: a focus for each town, then rows, villas and farms.
#pragma once

#include "world/lands/lots/street_sides.h"

void buildings_plan(LotPlanner *planner, const StreetSide *sides);

// At most so many, along one more side.
void buildings_line_side(LotPlanner *planner, const StreetSide *side, int count);

// A shop of one storey, to the right of its front, if there is room.
void buildings_add_kiosk(LotPlanner *planner, Vec2 from, Vec2 to);
