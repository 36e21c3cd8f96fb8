// Which part of the Earth a file's town covers.
#pragma once

#include "world/osm/file/elements.h"

// The file's own bounds. If it has none, or they miss every street and building, or they are past
// the limit on area, it is where the buildings and local streets are.
LonLatBox osm_bounds_choose(const OsmElements *elements);

// Whether a way is a building or a local street. Unlike motorways, rivers and boundaries, these end
// close to the area that was asked for.
bool osm_is_local(OsmTags tags);
