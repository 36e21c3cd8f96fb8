// What stands at random in open land: trees, bunnies, robots and a yard's containers.
#pragma once

#include "world/layout/site.h"

// Appends a cell's to a list. It changes nothing, so cells may be asked for in any order.
void scatter_cell(const Site *site, Vec2i at, SiteProp **props);
