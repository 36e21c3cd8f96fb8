// Where drives begin in a land.
#pragma once

#include "world/lands/region/region.h"

// Sets the source's three starts, from the finished tile of its home town.
void starts_place(WorldSource *source, const LandRegion *region, const Tile *home);
