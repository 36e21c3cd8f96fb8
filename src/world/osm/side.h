// The side of the road that traffic keeps to.
#pragma once

#include "world/osm/file/extract.h"

// By the extract's tags, or else the way that its roundabouts turn, or else where it is.
bool osm_keeps_left(const OsmExtract *extract);

// By a coarse map, which can be wrong within some tens of kilometres of a land border.
bool location_keeps_left(LonLat place);
