// What a real town is called.
#pragma once

#include "world/osm/file/extract.h"

// From its place nodes, or else its addresses, or else the name of its file. The caller frees it.
char *osm_place_name(const OsmExtract *extract, const char *path);
