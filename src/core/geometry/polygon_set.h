// Any part of the ground, with Boolean operations on it. The only code that calls GEOS. Results may
// differ between its versions, so no seed's layout may depend on them.
#pragma once

#include <glib.h>

#include "core/geometry/polygon.h"

// Immutable. Every function returns a new one, which is empty if GEOS cannot work it out.
typedef struct PolygonSet PolygonSet;

typedef enum { CORNERS_ROUND, CORNERS_MITRED } CornerStyle;

// Each takes rings in either direction, and repairs those that cross or touch themselves.
PolygonSet *polygon_set_new(const HoledPolygon *polygon);
PolygonSet *polygon_set_from_corners(const Vec2 *corners, int count);
PolygonSet *polygon_set_from_aabb(Aabb box);

// All that is within so many metres of a polyline, whose ends are round or cut square.
PolygonSet *polygon_set_stroke(const Vec2 *points, double half_width, bool round_ends);

void polygon_set_free(PolygonSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PolygonSet, polygon_set_free)

// Takes over the list and its sets.
PolygonSet *polygon_set_union(PolygonSet **sets);

PolygonSet *polygon_set_intersection(const PolygonSet *a, const PolygonSet *b);
PolygonSet *polygon_set_difference(const PolygonSet *a, const PolygonSet *b);

// The part within a box.
PolygonSet *polygon_set_clip(const PolygonSet *set, Aabb box);

// Moves the edge outwards, or inwards if the distance is negative.
PolygonSet *polygon_set_offset(const PolygonSet *set, double distance, CornerStyle corners);

// Drops corners, and moves no edge by more than `tolerance` metres.
PolygonSet *polygon_set_simplify(const PolygonSet *set, double tolerance);

// Square metres.
double polygon_set_area(const PolygonSet *set);

// AABB_EMPTY if it is empty.
Aabb polygon_set_bounds(const PolygonSet *set);

// Returns a list, for `holed_polygons_free`.
HoledPolygon *polygon_set_polygons(const PolygonSet *set);

// Returns a list of the parts of one polygon that lie in a box. Quick if the box cuts it only once
// on each side.
HoledPolygon *polygon_clip(const Vec2 *corners, int count, Aabb box);

// Appends three corners for each triangle to a list, clockwise.
void polygon_set_triangulate(const PolygonSet *set, Vec2 **corners);

// The same for one polygon, which must be valid. Quick if it is small and has no holes.
void holed_polygon_triangulate(const HoledPolygon *polygon, Vec2 **corners);
