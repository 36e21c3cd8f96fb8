// The names of country roads.
#pragma once

#include "world/lands/roads/roads.h"

// An interned string.
const char *road_name_with(const RoadNames *names, const char *const *endings, Random *random);

// The same from either side.
const char *road_name_of_gate(const RoadNames *names, uint64_t seed, const RegionGate *gate);

// Names every country road, but for the gates' own, whose lack of a name keeps them apart. A name
// carries on through a junction if its road does.
void road_names_assign(const RoadNames *names, LandRegion *region, Random *random);
