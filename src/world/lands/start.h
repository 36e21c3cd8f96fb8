// Where drives begin in a land.
#pragma once

#include "world/lands/lots/lots.h"
#include "world/lands/region/home.h"

// Sets the source's three starts, from the finished tile of its home town.
void starts_place(WorldSource *source, const HomeSpec *spec, const LandRegion *region,
                  const Lots *lots, const Tile *home);
