// A patchwork of fields on the gentle ground near roads, and rows of trees along edges and lanes.
#pragma once

#include "world/lands/lots/lot_plan.h"

// It takes what the buildings and their grounds have left.
void farmland_plan(LotPlanner *planner);
