// Finds a file's areas: its closed ways and its multipolygons.
#pragma once

#include "world/osm/file/elements.h"
#include "world/osm/file/objects.h"

// `positions` has one for each node. Returns a list in the order of ids.
OsmArea *osm_areas_assemble(const OsmElements *elements, const Vec2 *positions, Aabb bounds);
