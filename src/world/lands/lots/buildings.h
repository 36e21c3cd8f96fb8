// Builds along the streets: a focus for each town, then rows, villas and farms.
#pragma once

#include "world/lands/lots/street_sides.h"

void buildings_plan(LotPlanner *planner, const StreetSide *sides);
