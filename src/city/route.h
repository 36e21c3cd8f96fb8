// Ways through a town's streets.
#pragma once

#include "world/roads.h"

// Extends a list of roads from the end of its last to a junction of the same town, by the fewest
// streets and with no U-turn. Leaves it as it is if that junction has no street.
void route_extend(World *world, Road **route, Vec2i goal);
