// From longitude and latitude on the WGS 84 ellipsoid to a flat map round one place.
#pragma once

#include <glib.h>

#include "core/geometry.h"

typedef struct {
    double longitude, latitude; // degrees east and north
} GlobePoint;

// The message names the cause, but no file.
bool globe_check(GlobePoint point, GError **error);

// Keeps the bearing and the straight distance from the origin. Within 50 km of it, lengths are true
// to one part in 100,000, at the poles and across the date line too.
Vec2 globe_project(GlobePoint origin, GlobePoint point);
