// Generator 2: an endless land with hills, water, towns and country roads.
#pragma once

#include "core/land.h"
#include "world/model/tile.h"

// For any land but classic.
WorldSource *land_source_new(Land land, uint64_t seed);
