// A real town, from an OpenStreetMap file, as a source of tiles.
#pragma once

#include <glib.h>

#include "world/model/tile.h"
#include "world/osm/file/extract.h"
#include "world/osm/options.h"

// NULL if the file cannot be read or has no roads.
WorldSource *osm_source_new(const char *path, RealTownOptions options, GError **error);

// The same from a file that has been read, of which it keeps nothing. The path is for the message,
// and names a town that has no other name.
WorldSource *osm_source_from_extract(const OsmExtract *extract, const char *path,
                                     RealTownOptions options, GError **error);
