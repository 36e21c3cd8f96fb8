// Makes the plan of a region's town: its character, its size and its street lines.
#pragma once

#include "world/classic/town.h"

TownPlan *town_new(uint64_t seed, Vec2i region);
void town_free(TownPlan *town);
