// Something to see at short intervals along the roads between towns.
#pragma once

#include "world/lands/lots/street_sides.h"

// Call once the rows are built. The region and the tile take any landmarks.
void roadside_plan(LotPlanner *planner, LandRegion *region, Tile *tile);
