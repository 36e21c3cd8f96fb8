// What stands at random in open land: trees, bunnies, robots and a yard's containers.
#pragma once

#include "world/layout/site.h"

// Appends a square's to a list. It changes nothing, so squares may be asked for in any order.
void scatter_square(const Site *site, Aabb square, SiteProp **props);
