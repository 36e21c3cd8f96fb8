// Generator 1 as a source of tiles: a town on a grid in each region, and meadow between.
// The layout that a seed gives is released, and may never change.
#pragma once

#include "world/model/tile.h"

WorldSource *classic_source_new(uint64_t seed);
