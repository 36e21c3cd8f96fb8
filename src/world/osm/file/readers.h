// From a file's bytes to its elements. Each message names the cause and the remedy, but no file.
#pragma once

#include "world/osm/file/elements.h"

#define OSM_CUT_OFF "the file is cut off before its end: download it again"

// Whether it starts as PBF, gzip or OpenStreetMap XML does.
bool osm_is_recognised(GBytes *contents);

// Tells the format from the content, and says what the file is if it is neither of those below.
bool osm_read_any(GBytes *contents, OsmElements *elements, GError **error);

bool osm_read_xml(const char *bytes, size_t size, OsmElements *elements, GError **error);
bool osm_read_pbf(const uint8_t *bytes, size_t size, OsmElements *elements, GError **error);
