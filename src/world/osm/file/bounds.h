// Which part of the Earth a file's town covers.
#pragma once

#include "world/osm/file/elements.h"

// The file's own bounds. If it has none, or they miss every street and building, or they are past
// the limit on area, it is where the buildings and local streets are.
LonLatBox osm_bounds_choose(const OsmElements *elements);

// Fails if they are past the limit. The message names the cause and the remedy, but no file.
bool osm_bounds_check(LonLatBox bounds, GError **error);

LonLat osm_bounds_centre(LonLatBox bounds);

// In metres from their centre.
Aabb osm_bounds_project(LonLatBox bounds);

// Whether a way is a building or a local street. Unlike motorways, rivers and boundaries, these end
// close to the area that was asked for.
bool osm_is_local(OsmTags tags);
