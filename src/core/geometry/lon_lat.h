// From longitude and latitude on the WGS 84 ellipsoid to a flat map round one place.
#pragma once

#include <glib.h>

#include "core/geometry.h"

typedef struct {
    double longitude, latitude; // degrees east and north
} LonLat;

// The message names the cause, but no file.
bool lon_lat_check(LonLat point, GError **error);

// Keeps the bearing and the straight distance from the origin. Within 50 km of it, lengths are true
// to one part in 100,000, at the poles and across the date line too.
Vec2 lon_lat_project(LonLat origin, LonLat point);
