// A real town, from an OpenStreetMap file, as a source of tiles.
#pragma once

#include <glib.h>

#include "world/model/tile.h"
#include "world/osm/options.h"

// NULL if the file cannot be read or has no roads.
WorldSource *osm_source_new(const char *path, RealTownOptions options, GError **error);
