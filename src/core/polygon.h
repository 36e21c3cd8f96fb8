// Simple polygons on the ground. Corners run clockwise as seen on a map, and none is repeated.
#pragma once

#include "core/geometry.h"

#define CONVEX_MAX_CORNERS 8

typedef struct {
    Vec2 corners[CONVEX_MAX_CORNERS];
    int count;
} ConvexPolygon;

// Each ring is a list. Holes run anticlockwise, so the inside is always on the right.
typedef struct {
    Vec2 *outline;
    Vec2 **holes; // a list
} HoledPolygon;

void holed_polygon_free(HoledPolygon *polygon);
void holed_polygons_free(HoledPolygon *list);

bool holed_polygon_contains(const HoledPolygon *polygon, Vec2 point);

// Metres to the nearest edge of any ring, negative inside.
double holed_polygon_distance(const HoledPolygon *polygon, Vec2 point);

// From the north-west corner.
ConvexPolygon convex_from_aabb(Aabb box);

// The part that lies no further than `limit` along an axis. Corners that do not fit are dropped.
ConvexPolygon convex_clip(const ConvexPolygon *polygon, Vec2 axis, double limit);

// The bounds of one or more points.
Aabb points_bounds(const Vec2 *points, int count);

// Square metres.
double polygon_area(const Vec2 *corners, int count);

// The centre of area of a convex polygon.
Vec2 polygon_centroid(const Vec2 *corners, int count);

// The outward unit normal of the edge that starts at a corner. Exact if the edge is along an axis.
Vec2 polygon_normal(const Vec2 *corners, int count, int edge);

bool polygon_contains(const Vec2 *corners, int count, Vec2 point);

// The nearest point on its edges.
Vec2 polygon_nearest(const Vec2 *corners, int count, Vec2 point);

// Metres to its edges, negative inside.
double polygon_distance(const Vec2 *corners, int count, Vec2 point);

// Appends three corner indices for each triangle to a list, clockwise too. By ear clipping, so for
// dozens of corners and not thousands.
void polygon_triangulate(const Vec2 *corners, int count, int **indices);
