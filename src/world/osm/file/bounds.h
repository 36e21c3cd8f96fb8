// Which part of the Earth a file's town covers.
#pragma once

#include "world/osm/file/elements.h"

// The file's own bounds. If it has none, or they miss every street and building, it is where most
// buildings and local streets are. Bounds past the limit on area shrink to all the roads and
// buildings, so that open sea does not count.
LonLatBox osm_bounds_choose(const OsmElements *elements);

// Whether a way is a building or a local street. Unlike motorways, rivers and boundaries, these end
// close to the area that was asked for.
bool osm_is_local(OsmTags tags);
