// How large a file and its bounds may be.
#pragma once

#include "core/geometry/lon_lat.h"

#define OSM_MAX_BYTES (256 << 20)
#define OSM_MAX_AREA 100e6 // square metres, within the bounds

// The remedies that end several messages.
#define OSM_REMEDY_EXPORT "use Export on openstreetmap.org to get a .osm file"
#define OSM_REMEDY_CUT                                                                             \
    "export a smaller area, or cut one with "                                                      \
    "'osmium extract --set-bounds -b WEST,SOUTH,EAST,NORTH FILE -o town.osm.pbf'"

// Across the date line, the eastern longitude is over 180.
typedef struct {
    LonLat min, max;
} LonLatBox;

// Fails if bounds are past the limit. The message names the cause and the remedy, but no file.
bool osm_bounds_check(LonLatBox bounds, GError **error);

LonLat osm_bounds_centre(LonLatBox bounds);

// In metres from their centre.
Aabb osm_bounds_project(LonLatBox bounds);
