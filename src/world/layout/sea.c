#include "world/layout/sea.h"

#include "core/geometry/aabb_tree.h"
#include "core/list.h"

static const struct {
    double cut;      // metres: half the width of the line by which a coast parts land from sea
    double loose;    // metres from the bounds, within which a coast's loose end is joined to them
    double majority; // how many times more coast must have a piece on its right than on its left
    int heap;        // the most segments that are looked at in one place
} COAST = {.cut = 0.02, .loose = 300, .majority = 3, .heap = 32};

typedef struct {
    Vec2 from, to;
} CoastSegment;

typedef struct {
    CoastSegment *segments; // a list
    AabbTree tree;
    int *found; // scratch
} Coastline;

static Coastline coastline_new(Vec2 *const *coasts)
{
    Coastline coastline = {0};
    Aabb *boxes = NULL;
    list_each (coast, coasts) {
        for (ptrdiff_t i = 1; i < arrlen(*coast); i++) {
            arrput(coastline.segments, ((CoastSegment){(*coast)[i - 1], (*coast)[i]}));
            arrput(boxes, aabb_spanning((*coast)[i - 1], (*coast)[i]));
        }
    }
    coastline.tree = aabb_tree_new(boxes);
    arrfree(boxes);
    return coastline;
}

static void coastline_free(Coastline *coastline)
{
    arrfree(coastline->segments);
    aabb_tree_free(&coastline->tree);
    arrfree(coastline->found);
}

static bool is_loose_end(Coastline *coastline, Vec2 end)
{
    int ends = 0;
    aabb_tree_query(&coastline->tree, (Aabb){end, end}, COAST.heap, &coastline->found);
    list_each (index, coastline->found) {
        CoastSegment segment = coastline->segments[*index];
        ends += vec2_distance(segment.from, end) == 0 || vec2_distance(segment.to, end) == 0;
    }
    return ends == 1;
}

// A file that lacks the nodes beyond its bounds has coasts that stop just short of them.
static void join_to_bounds(Aabb bounds, Coastline *coastline, Vec2 end, PolygonSet ***cuts)
{
    ConvexPolygon frame = convex_from_aabb(aabb_grow(bounds, 1));
    Vec2 edge = polygon_nearest(frame.corners, frame.count, end);
    if (aabb_distance(bounds, end) > 0 || vec2_distance(edge, end) > COAST.loose ||
        !is_loose_end(coastline, end))
        return;
    Vec2 *line = NULL;
    arrput(line, end);
    arrput(line, edge);
    arrput(*cuts, polygon_set_stroke(line, COAST.cut, true));
    arrfree(line);
}

// For a point on the edge of a cut: 1 on the right of its coast, -1 on the left, and 0 if no coast
// made the cut.
static int side_of_coast(Coastline *coastline, Vec2 point)
{
    int side = 0;
    double least = 2 * COAST.cut;
    aabb_tree_query(&coastline->tree, aabb_around(point, least), COAST.heap, &coastline->found);
    list_each (index, coastline->found) {
        Vec2 from = coastline->segments[*index].from, to = coastline->segments[*index].to;
        Vec2 offset = vec2_sub(point, vec2_lerp(from, to, segment_nearest(from, to, point)));
        if (vec2_length(offset) < least) {
            least = vec2_length(offset);
            side = vec2_cross(vec2_sub(to, from), offset) > 0 ? 1 : -1;
        }
    }
    return side;
}

// Adds the metres of a ring that have a coast's right side to one sum, and its left to the other.
static void measure_shore(Coastline *coastline, const Vec2 *ring, double *right, double *left)
{
    for (ptrdiff_t i = 0, before = arrlen(ring) - 1; i < arrlen(ring); before = i++) {
        int side = side_of_coast(coastline, vec2_lerp(ring[before], ring[i], 0.5));
        if (side != 0)
            *(side > 0 ? right : left) += vec2_distance(ring[before], ring[i]);
    }
}

static bool is_seaward(Coastline *coastline, const HoledPolygon *piece)
{
    double right = 0, left = 0;
    measure_shore(coastline, piece->outline, &right, &left);
    list_each (hole, piece->holes)
        measure_shore(coastline, *hole, &right, &left);
    return right > COAST.majority * left;
}

PolygonSet **sea_within(Aabb bounds, Vec2 *const *coasts)
{
    Coastline coastline = coastline_new(coasts);
    PolygonSet **cuts = NULL, **waters = NULL;
    list_each (coast, coasts) {
        if (arrlen(*coast) < 2)
            continue;
        arrput(cuts, polygon_set_stroke(*coast, COAST.cut, true));
        join_to_bounds(bounds, &coastline, (*coast)[0], &cuts);
        join_to_bounds(bounds, &coastline, arrlast(*coast), &cuts);
    }
    g_autoptr(PolygonSet) all = polygon_set_from_aabb(bounds);
    g_autoptr(PolygonSet) lines = polygon_set_union(cuts);
    g_autoptr(PolygonSet) parted = polygon_set_difference(all, lines);
    HoledPolygon *pieces = polygon_set_polygons(parted);
    list_each (piece, pieces) {
        if (!is_seaward(&coastline, piece))
            continue;
        // Grown, to close the cut between it and a river that it meets.
        HoledPolygon simple = holed_polygon_simplified(piece, 2 * COAST.cut);
        g_autoptr(PolygonSet) sea = polygon_set_new(&simple);
        arrput(waters, polygon_set_offset(sea, 5 * COAST.cut, CORNERS_MITRED));
        holed_polygon_free(&simple);
    }
    holed_polygons_free(pieces);
    coastline_free(&coastline);
    return waters;
}
