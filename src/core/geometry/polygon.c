#include "core/geometry/polygon.h"

#include "core/geometry/rotation.h"
#include "core/list.h"

#define NO_AREA 1e-6      // square metres, twice over: three corners with less are in line
#define SIMPLIFY_RUN 1024 // corners that are simplified together, which bounds the time

ConvexPolygon convex_from_aabb(Aabb box)
{
    return (ConvexPolygon){{box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}}, 4};
}

ConvexPolygon convex_octagon(Vec2 centre, double radius)
{
    ConvexPolygon octagon = {.count = 8};
    for (int i = 0; i < octagon.count; i++)
        octagon.corners[i] = vec2_add_scaled(centre, vec2_from_turns(i / 8.0), radius);
    return octagon;
}

ConvexPolygon convex_beside(Vec2 from, Vec2 to, double near, double far)
{
    Vec2 right = vec2_right(vec2_unit(vec2_sub(to, from)));
    return (ConvexPolygon){{vec2_add_scaled(from, right, near), vec2_add_scaled(to, right, near),
                            vec2_add_scaled(to, right, far), vec2_add_scaled(from, right, far)},
                           4};
}

ConvexPolygon convex_clip(const ConvexPolygon *polygon, Vec2 axis, double limit)
{
    ConvexPolygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vec2 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        double first = vec2_dot(from, axis) - limit, second = vec2_dot(to, axis) - limit;
        if (first <= 0 && kept.count < CONVEX_MAX_CORNERS)
            kept.corners[kept.count++] = from;
        if (first * second < 0 && kept.count < CONVEX_MAX_CORNERS)
            kept.corners[kept.count++] = vec2_lerp(from, to, first / (first - second));
    }
    return kept;
}

Interval convex_clip_segment(const ConvexPolygon *polygon, Vec2 from, Vec2 to, double margin)
{
    Interval inside = {.enter = 0, .leave = 1};
    for (int i = 0; i < polygon->count && inside.enter <= inside.leave; i++) {
        Vec2 normal = polygon_normal(polygon->corners, polygon->count, i);
        inside =
            interval_clip(inside, vec2_dot(vec2_sub(from, polygon->corners[i]), normal),
                          vec2_dot(vec2_sub(to, polygon->corners[i]), normal), -INFINITY, margin);
    }
    return inside;
}

static bool has_separating_edge(const ConvexPolygon *own, const ConvexPolygon *other, double margin)
{
    for (int i = 0; i < own->count; i++) {
        Vec2 normal = polygon_normal(own->corners, own->count, i);
        double gap = INFINITY;
        for (int k = 0; k < other->count; k++)
            gap = fmin(gap, vec2_dot(vec2_sub(other->corners[k], own->corners[i]), normal));
        if (gap > margin)
            return true;
    }
    return false;
}

bool convex_overlaps(const ConvexPolygon *a, const ConvexPolygon *b, double margin)
{
    return !has_separating_edge(a, b, margin) && !has_separating_edge(b, a, margin);
}

// Whether `point` is a better next corner than `best`: further to the left, or in line and beyond.
static bool wraps_wider(Vec2 from, Vec2 best, Vec2 point)
{
    const double in_line = 1e-6; // square metres
    double turn = vec2_cross(vec2_sub(best, from), vec2_sub(point, from));
    return fabs(turn) > in_line ? turn < 0 : vec2_distance(from, point) > vec2_distance(from, best);
}

// By gift wrapping, from the point that is furthest from the first, which must be a corner.
int convex_hull(Vec2 *points, int count)
{
    int next = 0;
    for (int i = 1; i < count; i++)
        if (vec2_distance(points[0], points[i]) > vec2_distance(points[0], points[next]))
            next = i;
    for (int found = 0; found < count; found++) {
        Vec2 corner = points[next];
        points[next] = points[found];
        points[found] = corner;
        next = 0;
        for (int i = found + 1; i < count; i++)
            if (vec2_distance(points[i], points[0]) > 1e-6 &&
                wraps_wider(corner, points[next], points[i]))
                next = i;
        if (next == 0)
            return found + 1;
    }
    return count;
}

Aabb points_bounds(const Vec2 *points, int count)
{
    Aabb bounds = {points[0], points[0]};
    for (int i = 1; i < count; i++)
        bounds = aabb_union(bounds, (Aabb){points[i], points[i]});
    return bounds;
}

// Positive if the corners run clockwise.
static double twice_area(Vec2 a, Vec2 b, Vec2 c)
{
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
}

void convex_simplify(ConvexPolygon *polygon, int most)
{
    const double slight = 1; // square metres, twice over
    Vec2 *corners = polygon->corners;
    for (int count; (count = polygon->count) >= 3; polygon->count--) {
        int least = 0;
        double least_area = INFINITY;
        for (int i = 0; i < count; i++) {
            double area =
                twice_area(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]);
            if (area < least_area) {
                least_area = area;
                least = i;
            }
        }
        if (count <= most && least_area > slight)
            return;
        for (int i = least; i + 1 < count; i++)
            corners[i] = corners[i + 1];
    }
}

double polygon_area(const Vec2 *corners, int count)
{
    double twice = 0;
    for (int i = 2; i < count; i++)
        twice += twice_area(corners[0], corners[i - 1], corners[i]);
    return twice / 2;
}

Vec2 polygon_centroid(const Vec2 *corners, int count)
{
    Vec2 first = corners[0], moment = {0};
    double area = 0;
    for (int i = 2; i < count; i++) {
        Vec2 a = vec2_sub(corners[i - 1], first), b = vec2_sub(corners[i], first);
        double slice = fabs(vec2_cross(a, b));
        moment = vec2_add_scaled(moment, vec2_add(a, b), slice / 3);
        area += slice;
    }
    return area > 0 ? vec2_add_scaled(first, moment, 1 / area) : first;
}

Vec2 polygon_normal(const Vec2 *corners, int count, int edge)
{
    Vec2 along = vec2_sub(corners[(edge + 1) % count], corners[edge]);
    double length = vec2_length(along);
    return (Vec2){along.z / length, -along.x / length};
}

bool polygon_contains(const Vec2 *corners, int count, Vec2 point)
{
    bool inside = false;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        Vec2 a = corners[before], b = corners[i];
        if ((a.z > point.z) != (b.z > point.z) &&
            point.x < lerp(a.x, b.x, (point.z - a.z) / (b.z - a.z)))
            inside = !inside;
    }
    return inside;
}

Vec2 polygon_nearest(const Vec2 *corners, int count, Vec2 point)
{
    Vec2 nearest = corners[0];
    for (int i = 0, before = count - 1; i < count; before = i++) {
        Vec2 a = corners[before], b = corners[i];
        Vec2 on_edge = vec2_lerp(a, b, segment_nearest(a, b, point));
        if (vec2_distance(on_edge, point) < vec2_distance(nearest, point))
            nearest = on_edge;
    }
    return nearest;
}

double polygon_distance(const Vec2 *corners, int count, Vec2 point)
{
    double distance = vec2_distance(polygon_nearest(corners, count, point), point);
    return polygon_contains(corners, count, point) ? -distance : distance;
}

// Whether a triangle of three corners holds any other that is still in the ring.
static bool holds_a_corner(const Vec2 *corners, const int *ring, const int triangle[3])
{
    Vec2 a = corners[triangle[0]], b = corners[triangle[1]], c = corners[triangle[2]];
    list_each (index, ring) {
        Vec2 point = corners[*index];
        if (*index != triangle[0] && *index != triangle[1] && *index != triangle[2] &&
            twice_area(a, b, point) >= 0 && twice_area(b, c, point) >= 0 &&
            twice_area(c, a, point) >= 0)
            return true;
    }
    return false;
}

void polygon_triangulate(const Vec2 *corners, int count, int **indices)
{
    int *ring = NULL;
    for (int i = 0; i < count; i++)
        arrput(ring, i);
    // A whole round with no ear means that the outline crosses itself. The rest is left out.
    for (int at = 0, misses = 0; count >= 3 && misses < count; at %= count) {
        const int ear[] = {ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]};
        double twice = twice_area(corners[ear[0]], corners[ear[1]], corners[ear[2]]);
        if (twice < -NO_AREA || (twice > NO_AREA && holds_a_corner(corners, ring, ear))) {
            at++;
            misses++;
            continue;
        }
        for (int i = 0; i < 3 && twice > NO_AREA; i++)
            arrput(*indices, ear[i]);
        arrdel(ring, at);
        count--;
        misses = 0;
    }
    arrfree(ring);
}

void holed_polygon_free(HoledPolygon *polygon)
{
    list_each (hole, polygon->holes)
        arrfree(*hole);
    arrfree(polygon->holes);
    arrfree(polygon->outline);
}

void holed_polygons_free(HoledPolygon *list)
{
    list_each (polygon, list)
        holed_polygon_free(polygon);
    arrfree(list);
}

bool holed_polygon_contains(const HoledPolygon *polygon, Vec2 point)
{
    if (!polygon_contains(polygon->outline, (int)arrlen(polygon->outline), point))
        return false;
    list_each (hole, polygon->holes)
        if (polygon_contains(*hole, (int)arrlen(*hole), point))
            return false;
    return true;
}

double holed_polygon_distance(const HoledPolygon *polygon, Vec2 point)
{
    double distance = polygon_distance(polygon->outline, (int)arrlen(polygon->outline), point);
    list_each (hole, polygon->holes)
        distance = fmax(distance, -polygon_distance(*hole, (int)arrlen(*hole), point));
    return distance;
}

double polygon_perimeter(const Vec2 *corners, int count)
{
    double length = 0;
    for (int i = 0, before = count - 1; i < count; before = i++)
        length += vec2_distance(corners[before], corners[i]);
    return length;
}

static double point_segment_distance(Vec2 point, Vec2 from, Vec2 to)
{
    return vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, point)), point);
}

static double segments_distance(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (twice_area(a, b, c) * twice_area(a, b, d) < 0 &&
        twice_area(c, d, a) * twice_area(c, d, b) < 0)
        return 0;
    return fmin(fmin(point_segment_distance(a, c, d), point_segment_distance(b, c, d)),
                fmin(point_segment_distance(c, a, b), point_segment_distance(d, a, b)));
}

bool polygon_is_simple(const Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = i + 2; j < count - (i == 0); j++)
            if (segments_distance(corners[i], corners[i + 1], corners[j],
                                  corners[(j + 1) % count]) < NO_AREA)
                return false;
    return true;
}

// The corner between two that is furthest from the line that joins them, if any is further than
// `tolerance`; otherwise `first`. Indices run on past the end of the ring.
static int furthest_corner(const Vec2 *corners, int count, int first, int last, double tolerance)
{
    int furthest = first;
    for (int i = first + 1; i < last; i++) {
        double distance = point_segment_distance(corners[i % count], corners[first % count],
                                                 corners[last % count]);
        if (distance > tolerance) {
            tolerance = distance;
            furthest = i;
        }
    }
    return furthest;
}

void polygon_simplify(const Vec2 *corners, int count, double tolerance, Vec2 **list)
{
    // The corner that is furthest from any point is a true one.
    int at = furthest_corner(corners, count, 0, count, 0);
    int *ahead = NULL; // corners that are kept, the next one last
    for (int last = count; last > 0; last -= SIMPLIFY_RUN)
        arrput(ahead, at + last);
    while (arrlen(ahead) > 0) {
        int between = furthest_corner(corners, count, at, arrlast(ahead), tolerance);
        if (between != at) {
            arrput(ahead, between);
        } else {
            arrput(*list, corners[at % count]);
            at = arrpop(ahead);
        }
    }
    arrfree(ahead);
}

static Vec2 *ring_copy(const Vec2 *ring)
{
    Vec2 *copy = NULL;
    arrsetcap(copy, arrlenu(ring));
    list_each (corner, ring)
        arrput(copy, *corner);
    return copy;
}

HoledPolygon holed_polygon_copy(const HoledPolygon *polygon)
{
    HoledPolygon copy = {.outline = ring_copy(polygon->outline)};
    list_each (hole, polygon->holes)
        arrput(copy.holes, ring_copy(*hole));
    return copy;
}

HoledPolygon holed_polygon_simplified(const HoledPolygon *polygon, double tolerance)
{
    HoledPolygon simple = {0};
    polygon_simplify(polygon->outline, (int)arrlen(polygon->outline), tolerance, &simple.outline);
    list_each (hole, polygon->holes) {
        arrput(simple.holes, NULL);
        polygon_simplify(*hole, (int)arrlen(*hole), tolerance, &arrlast(simple.holes));
    }
    return simple;
}

Aabb holed_polygon_bounds(const HoledPolygon *polygon)
{
    return points_bounds(polygon->outline, (int)arrlen(polygon->outline));
}

double holed_polygon_area(const HoledPolygon *polygon)
{
    double area = polygon_area(polygon->outline, (int)arrlen(polygon->outline));
    list_each (hole, polygon->holes)
        area += polygon_area(*hole, (int)arrlen(*hole));
    return area;
}

static double ring_segment_distance(const Vec2 *ring, Vec2 from, Vec2 to)
{
    double distance = INFINITY;
    for (ptrdiff_t i = 0, before = arrlen(ring) - 1; i < arrlen(ring); before = i++)
        distance = fmin(distance, segments_distance(ring[before], ring[i], from, to));
    return distance;
}

double holed_polygon_segment_distance(const HoledPolygon *polygon, Vec2 from, Vec2 to)
{
    if (holed_polygon_contains(polygon, from))
        return 0;
    double distance = ring_segment_distance(polygon->outline, from, to);
    list_each (hole, polygon->holes)
        distance = fmin(distance, ring_segment_distance(*hole, from, to));
    return distance;
}

Vec2 polygon_longest_edge(const Vec2 *outline)
{
    Vec2 longest = {0};
    for (ptrdiff_t i = 0, count = arrlen(outline); i < count; i++) {
        Vec2 edge = vec2_sub(outline[(i + 1) % count], outline[i]);
        if (vec2_dot(edge, edge) > vec2_dot(longest, longest))
            longest = edge;
    }
    return longest;
}
