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

HoledPolygon holed_polygon_copy(const HoledPolygon *polygon);

// Each ring as `polygon_simplify` leaves it.
HoledPolygon holed_polygon_simplified(const HoledPolygon *polygon, double tolerance);

Aabb holed_polygon_bounds(const HoledPolygon *polygon);

// Square metres.
double holed_polygon_area(const HoledPolygon *polygon);

// Metres from a segment, and 0 if they touch.
double holed_polygon_segment_distance(const HoledPolygon *polygon, Vec2 from, Vec2 to);

bool holed_polygon_contains(const HoledPolygon *polygon, Vec2 point);

// Metres to the nearest edge of any ring, negative inside.
double holed_polygon_distance(const HoledPolygon *polygon, Vec2 point);

// From the north-west corner.
ConvexPolygon convex_from_aabb(Aabb box);

// With its corners on a circle.
ConvexPolygon convex_octagon(Vec2 centre, double radius);

// The rectangle that lies from `near` to `far` metres to the right of a segment.
ConvexPolygon convex_beside(Vec2 from, Vec2 to, double near, double far);

// Drops the corners that add next to nothing, and then those that add least until at most so many
// are left. What is left lies within the original, and may have fewer than three.
void convex_simplify(ConvexPolygon *polygon, int most);

// The part that lies no further than `limit` along an axis. Corners that do not fit are dropped.
ConvexPolygon convex_clip(const ConvexPolygon *polygon, Vec2 axis, double limit);

// The part of a segment that lies in a polygon whose edges are moved out by `margin` metres.
Interval convex_clip_segment(const ConvexPolygon *polygon, Vec2 from, Vec2 to, double margin);

// Whether no edge of either has the other more than `margin` metres outside it.
bool convex_overlaps(const ConvexPolygon *a, const ConvexPolygon *b, double margin);

// Moves the corners of the points' convex hull to the front, in order. Returns how many there are.
int convex_hull(Vec2 *points, int count);

// The bounds of one or more points.
Aabb points_bounds(const Vec2 *points, int count);

// Square metres.
double polygon_area(const Vec2 *corners, int count);

// Metres.
double polygon_perimeter(const Vec2 *corners, int count);

// Of a list of corners, as the way from one end to the other.
Vec2 polygon_longest_edge(const Vec2 *outline);

// Whether no two edges touch, but for neighbours at their corner. It tries every pair.
bool polygon_is_simple(const Vec2 *corners, int count);

// Appends the corners to a list, but for those that are within `tolerance` metres of what is left
// (Douglas and Peucker's method). The result may cross itself, or have fewer than three.
void polygon_simplify(const Vec2 *corners, int count, double tolerance, Vec2 **list);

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
