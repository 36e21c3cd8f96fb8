// Derives each junction's arms from its roads: their order, how far the junction reaches along
// each, who gives way, and where they stop.
#pragma once

#include "world/model/road.h"

// Both are lists in the order of their ids. A road's far junction may be missing.
void junctions_shape(Junction *junctions, const Road *roads);
