// Reads the roads of an extract from their tags.
#pragma once

#include <glib.h>

#include "world/network/graph.h"
#include "world/osm/file/extract.h"

// Every way that a car may drive. Names are kept in `names`. `keeps_left` is the side for which the
// roads were built.
RoadGraph osm_roads(const OsmExtract *extract, bool keeps_left, GStringChunk *names);

// 1 if a way may be driven only along its nodes, -1 if only against them, and otherwise 0.
int osm_road_direction(OsmTags tags);
