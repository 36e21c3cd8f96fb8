// What tags say of a building, and of the shops in it.
#pragma once

#include "world/layout/features.h"
#include "world/osm/file/tags.h"

// Whether it is a building that stands above the ground.
bool osm_is_building(OsmTags tags);

BuildingFacts osm_building_facts(OsmTags tags);

// Whether it has a front on the street: a shop, a café, a bank or the like.
bool osm_is_shop(OsmTags tags);
