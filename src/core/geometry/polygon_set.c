#include "core/geometry/polygon_set.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <limits.h>

#include "core/disjoint_sets.h"
#include "core/geometry/aabb_tree.h"
#include "core/list.h"

#define QUARTER_SEGMENTS 4 // in a right angle of a round corner
#define FEW_CORNERS 48     // up to which clipping ears is the quicker way
#define MITRE_LIMIT 3.0    // times the offset
#define CROWDED 64 // neighbours to a polygon, beyond which sorting them into groups gains nothing

static void finish_context(void *handle)
{
    GEOS_finish_r(handle);
}

// Each thread has its own.
static GEOSContextHandle_t geos(void)
{
    static GPrivate context = G_PRIVATE_INIT(finish_context);
    if (!g_private_get(&context))
        g_private_set(&context, GEOS_init_r());
    return g_private_get(&context);
}

// A set is a GEOS geometry under another name.
static const GEOSGeometry *geometry_of(const PolygonSet *set)
{
    return (const GEOSGeometry *)set;
}

static void clone_polygons(const GEOSGeometry *geometry, GEOSGeometry ***list)
{
    int type = GEOSGeomTypeId_r(geos(), geometry);
    if (type == GEOS_POLYGON && !GEOSisEmpty_r(geos(), geometry))
        arrput(*list, GEOSGeom_clone_r(geos(), geometry));
    else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION)
        for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); i++)
            clone_polygons(GEOSGetGeometryN_r(geos(), geometry, i), list);
}

// Takes over a list of polygons.
static GEOSGeometry *collect(GEOSGeometry **polygons)
{
    GEOSGeometry *all = GEOSGeom_createCollection_r(geos(), GEOS_MULTIPOLYGON, polygons,
                                                    (unsigned)arrlen(polygons));
    arrfree(polygons);
    return all;
}

// Takes over the result of an operation, and drops any lines and points in it.
static PolygonSet *set_of(GEOSGeometry *result)
{
    int type = result ? GEOSGeomTypeId_r(geos(), result) : GEOS_POINT;
    if (type == GEOS_POLYGON || type == GEOS_MULTIPOLYGON)
        return (PolygonSet *)result;
    GEOSGeometry **polygons = NULL;
    if (result) {
        clone_polygons(result, &polygons);
        GEOSGeom_destroy_r(geos(), result);
    }
    return (PolygonSet *)collect(polygons);
}

static GEOSCoordSequence *sequence_of(const Vec2 *points, int count, bool closed)
{
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos(), (unsigned)(count + closed), 2);
    for (int i = 0; i < count + closed; i++)
        GEOSCoordSeq_setXY_r(geos(), sequence, (unsigned)i, points[i % count].x,
                             points[i % count].z);
    return sequence;
}

static GEOSGeometry *ring_of(const Vec2 *corners, int count)
{
    return GEOSGeom_createLinearRing_r(geos(), sequence_of(corners, count, true));
}

// Takes over the rings.
static PolygonSet *repaired(GEOSGeometry *outline, GEOSGeometry **holes)
{
    GEOSGeometry *polygon =
        GEOSGeom_createPolygon_r(geos(), outline, holes, (unsigned)arrlen(holes));
    arrfree(holes);
    if (!polygon || GEOSisValid_r(geos(), polygon) == 1)
        return set_of(polygon);
    GEOSGeometry *valid = GEOSMakeValid_r(geos(), polygon);
    GEOSGeom_destroy_r(geos(), polygon);
    return set_of(valid);
}

PolygonSet *polygon_set_new(const HoledPolygon *polygon)
{
    if (arrlen(polygon->outline) < 3)
        return set_of(NULL);
    GEOSGeometry **holes = NULL;
    list_each (hole, polygon->holes)
        if (arrlen(*hole) >= 3)
            arrput(holes, ring_of(*hole, (int)arrlen(*hole)));
    return repaired(ring_of(polygon->outline, (int)arrlen(polygon->outline)), holes);
}

PolygonSet *polygon_set_from_corners(const Vec2 *corners, int count)
{
    return count < 3 ? set_of(NULL) : repaired(ring_of(corners, count), NULL);
}

PolygonSet *polygon_set_from_aabb(Aabb box)
{
    ConvexPolygon polygon = convex_from_aabb(box);
    return polygon_set_from_corners(polygon.corners, polygon.count);
}

PolygonSet *polygon_set_stroke(const Vec2 *points, double half_width, bool round_ends)
{
    GEOSGeometry *line =
        GEOSGeom_createLineString_r(geos(), sequence_of(points, (int)arrlen(points), false));
    GEOSGeometry *stroke = GEOSBufferWithStyle_r(geos(), line, half_width, QUARTER_SEGMENTS,
                                                 round_ends ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_FLAT,
                                                 GEOSBUF_JOIN_ROUND, MITRE_LIMIT);
    GEOSGeom_destroy_r(geos(), line);
    return set_of(stroke);
}

void polygon_set_free(PolygonSet *set)
{
    GEOSGeom_destroy_r(geos(), (GEOSGeometry *)set);
}

// Puts polygons whose boxes touch into one group.
static void group_by_boxes(GEOSGeometry *const *polygons, int *groups)
{
    Aabb *boxes = NULL;
    list_each (polygon, polygons)
        arrput(boxes, polygon_set_bounds((const PolygonSet *)*polygon));
    AabbTree tree = aabb_tree_new(boxes);
    int *near = NULL;
    ptrdiff_t budget = CROWDED * arrlen(boxes);
    for (int i = 0; i < arrlen(boxes) && budget >= 0; i++) {
        aabb_tree_query(&tree, boxes[i], INT_MAX, &near);
        list_each (other, near)
            disjoint_sets_join(groups, i, *other);
        budget -= arrlen(near);
    }
    for (int i = 0; i < arrlen(boxes) && budget < 0; i++)
        disjoint_sets_join(groups, i, 0);
    arrfree(near);
    aabb_tree_free(&tree);
    arrfree(boxes);
}

// Takes over a list of polygons, and appends those of their union to another.
static void merge_group(GEOSGeometry **group, GEOSGeometry ***merged)
{
    if (arrlen(group) == 1) {
        arrput(*merged, group[0]);
        arrfree(group);
        return;
    }
    g_autoptr(PolygonSet) all = (PolygonSet *)collect(group);
    g_autoptr(PolygonSet) united = set_of(GEOSUnaryUnion_r(geos(), geometry_of(all)));
    clone_polygons(geometry_of(united), merged);
}

// A group at a time, because GEOS takes as long over polygons that are apart as over any others.
PolygonSet *polygon_set_union(PolygonSet **sets)
{
    GEOSGeometry **polygons = NULL, **merged = NULL;
    list_each (set, sets) {
        clone_polygons(geometry_of(*set), &polygons);
        polygon_set_free(*set);
    }
    arrfree(sets);
    int count = (int)arrlen(polygons);
    int *groups = disjoint_sets_new(count);
    group_by_boxes(polygons, groups);
    GEOSGeometry ***members = g_new0(GEOSGeometry **, (size_t)count);
    for (int i = 0; i < count; i++) {
        int group = disjoint_sets_find(groups, i);
        arrput(members[group], polygons[i]);
    }
    for (int i = 0; i < count; i++)
        if (members[i])
            merge_group(members[i], &merged);
    g_free((void *)members);
    arrfree(groups);
    arrfree(polygons);
    return (PolygonSet *)collect(merged);
}

PolygonSet *polygon_set_intersection(const PolygonSet *a, const PolygonSet *b)
{
    return set_of(GEOSIntersection_r(geos(), geometry_of(a), geometry_of(b)));
}

PolygonSet *polygon_set_difference(const PolygonSet *a, const PolygonSet *b)
{
    return set_of(GEOSDifference_r(geos(), geometry_of(a), geometry_of(b)));
}

PolygonSet *polygon_set_clip(const PolygonSet *set, Aabb box)
{
    return set_of(
        GEOSClipByRect_r(geos(), geometry_of(set), box.min.x, box.min.z, box.max.x, box.max.z));
}

PolygonSet *polygon_set_offset(const PolygonSet *set, double distance, CornerStyle corners)
{
    return set_of(GEOSBufferWithStyle_r(
        geos(), geometry_of(set), distance, QUARTER_SEGMENTS, GEOSBUF_CAP_ROUND,
        corners == CORNERS_ROUND ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE, MITRE_LIMIT));
}

PolygonSet *polygon_set_simplify(const PolygonSet *set, double tolerance)
{
    return set_of(GEOSTopologyPreserveSimplify_r(geos(), geometry_of(set), tolerance));
}

double polygon_set_area(const PolygonSet *set)
{
    double area = 0;
    GEOSArea_r(geos(), geometry_of(set), &area);
    return area;
}

Aabb polygon_set_bounds(const PolygonSet *set)
{
    Aabb box;
    return GEOSGeom_getExtent_r(geos(), geometry_of(set), &box.min.x, &box.min.z, &box.max.x,
                                &box.max.z)
               ? box
               : AABB_EMPTY;
}

// Appends a ring's corners to a list. With z running south, GEOS's anticlockwise is a map's
// clockwise.
static void add_ring(const GEOSGeometry *ring, bool clockwise, Vec2 **list)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geos(), ring);
    unsigned size = 0;
    char is_clockwise = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &size);
    GEOSCoordSeq_isCCW_r(geos(), sequence, &is_clockwise);
    for (unsigned i = 1; i < size; i++) {
        Vec2 corner;
        GEOSCoordSeq_getXY_r(geos(), sequence, is_clockwise == clockwise ? i - 1 : size - i,
                             &corner.x, &corner.z);
        arrput(*list, corner);
    }
}

HoledPolygon *polygon_set_polygons(const PolygonSet *set)
{
    HoledPolygon *polygons = NULL;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry_of(set)); i++) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(geos(), geometry_of(set), i);
        if (GEOSisEmpty_r(geos(), part))
            continue;
        HoledPolygon polygon = {0};
        add_ring(GEOSGetExteriorRing_r(geos(), part), true, &polygon.outline);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos(), part); hole++) {
            arrput(polygon.holes, NULL);
            add_ring(GEOSGetInteriorRingN_r(geos(), part, hole), false, &polygon.holes[hole]);
        }
        arrput(polygons, polygon);
    }
    return polygons;
}

void polygon_set_triangulate(const PolygonSet *set, Vec2 **corners)
{
    GEOSGeometry *triangles = GEOSConstrainedDelaunayTriangulation_r(geos(), geometry_of(set));
    if (!triangles)
        return;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), triangles); i++)
        add_ring(GEOSGetExteriorRing_r(geos(), GEOSGetGeometryN_r(geos(), triangles, i)), true,
                 corners);
    GEOSGeom_destroy_r(geos(), triangles);
}

void holed_polygon_triangulate(const HoledPolygon *polygon, Vec2 **corners)
{
    if (polygon->holes || arrlen(polygon->outline) > FEW_CORNERS) {
        g_autoptr(PolygonSet) set = polygon_set_new(polygon);
        polygon_set_triangulate(set, corners);
        return;
    }
    int *indices = NULL;
    polygon_triangulate(polygon->outline, (int)arrlen(polygon->outline), &indices);
    list_each (index, indices)
        arrput(*corners, polygon->outline[*index]);
    arrfree(indices);
}

// Replaces a ring with what lies no further than `limit` along an axis (Sutherland and Hodgman's
// method). False if that might be in several pieces.
static bool clip_ring(Vec2 **ring, Vec2 axis, double limit)
{
    Vec2 *kept = NULL;
    int crossings = 0;
    for (ptrdiff_t i = 0, count = arrlen(*ring); i < count; i++) {
        Vec2 from = (*ring)[i], to = (*ring)[(i + 1) % count];
        double first = vec2_dot(from, axis) - limit, second = vec2_dot(to, axis) - limit;
        crossings += (first < 0) != (second < 0);
        if (first <= 0)
            arrput(kept, from);
        if (first * second < 0) {
            Vec2 cut = vec2_lerp(from, to, first / (first - second));
            arrput(kept,
                   (axis.x != 0 ? (Vec2){limit * axis.x, cut.z} : (Vec2){cut.x, limit * axis.z}));
        }
    }
    arrfree(*ring);
    *ring = kept;
    return crossings <= 2;
}

HoledPolygon *polygon_clip(const Vec2 *corners, int count, Aabb box)
{
    HoledPolygon piece = {0}, *pieces = NULL;
    for (int i = 0; i < count; i++)
        arrput(piece.outline, corners[i]);
    if (clip_ring(&piece.outline, (Vec2){1, 0}, box.max.x) &&
        clip_ring(&piece.outline, (Vec2){-1, 0}, -box.min.x) &&
        clip_ring(&piece.outline, (Vec2){0, 1}, box.max.z) &&
        clip_ring(&piece.outline, (Vec2){0, -1}, -box.min.z) &&
        polygon_is_simple(piece.outline, (int)arrlen(piece.outline))) {
        if (arrlen(piece.outline) >= 3)
            arrput(pieces, holed_polygon_copy(&piece));
    } else {
        g_autoptr(PolygonSet) whole = polygon_set_from_corners(corners, count);
        g_autoptr(PolygonSet) within = polygon_set_clip(whole, box);
        pieces = polygon_set_polygons(within);
    }
    holed_polygon_free(&piece);
    return pieces;
}
