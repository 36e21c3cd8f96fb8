#include "world/osm/file/rings.h"

#include <glib.h>

#include "core/geometry/aabb_tree.h"
#include "core/geometry/polyline.h"
#include "core/list.h"

#define MIN_AREA 0.01      // square metres
#define INSET 0.001        // metres from a ring's edge to the point that stands for its inside
#define MAX_LOOSE_LINES 32 // with more, gaps are not sought: it takes cubic time
#define MAX_RINGS 4000     // the smaller ones after these are dropped: nesting is quadratic
#define MAX_NESTED 32      // rings whose bounds hold one point
#define MAX_DETOUR 4       // times the distance to the edge, for a line to run straight on
#define ISLAND_SHARE 0.9   // of the town's points, for it to be on islands

// The ends of line i are numbered 2i and 2i + 1. Sorting them by key finds those to be joined.
typedef struct {
    Vec2 key;
    int end;
} SortedEnd;

typedef struct {
    Vec2 *corners; // a list, clockwise
    double area;
    bool is_inner;
    int polygon; // the index of the one that it outlines, or -1
} Ring;

static void free_lines(Vec2 **lines)
{
    list_each (line, lines)
        arrfree(*line);
    arrfree(lines);
}

static Vec2 end_point(Vec2 *const *lines, int end)
{
    return end % 2 ? arrlast(lines[end / 2]) : lines[end / 2][0];
}

static void append_point(Vec2 **line, Vec2 point)
{
    if (arrlen(*line) == 0 || !vec2_equal(arrlast(*line), point))
        arrput(*line, point);
}

static int compare_ends(const void *first, const void *second)
{
    const SortedEnd *a = first, *b = second;
    if (a->key.x != b->key.x)
        return a->key.x < b->key.x ? -1 : 1;
    if (a->key.z != b->key.z)
        return a->key.z < b->key.z ? -1 : 1;
    return a->end - b->end;
}

// Joins lines end to end, and returns a list of the results. `partners` has for each end the one
// that it leads to, or -1, and is freed.
static Vec2 **follow_partners(Vec2 *const *lines, int *partners)
{
    int count = (int)arrlen(lines);
    bool *used = g_new0(bool, count);
    Vec2 **joined = NULL;
    // First from the loose ends; what is left then is in loops.
    for (int i = 0; i < 4 * count; i++) {
        int end = i % (2 * count);
        if (used[end / 2] || (i < 2 * count && partners[end] >= 0))
            continue;
        Vec2 *chain = NULL;
        for (; end >= 0 && !used[end / 2]; end = partners[end ^ 1]) {
            const Vec2 *line = lines[end / 2];
            for (int j = 0; j < arrlen(line); j++)
                append_point(&chain, line[end % 2 ? arrlen(line) - 1 - j : j]);
            used[end / 2] = true;
        }
        if (end >= 0)
            append_point(&chain, end_point(lines, end));
        arrput(joined, chain);
    }
    g_free(used);
    g_free(partners);
    return joined;
}

static int *new_partners(Vec2 *const *lines)
{
    int *partners = g_new0(int, 2 * arrlen(lines) + 1);
    for (int i = 0; i < 2 * arrlen(lines); i++)
        partners[i] = -1;
    return partners;
}

static void pair(int *partners, int a, int b)
{
    partners[a] = b;
    partners[b] = a;
}

// Moves the closed lines to a list of rings. Returns the others, in place of `lines`.
static Vec2 **take_closed(Vec2 **lines, Vec2 ***rings)
{
    Vec2 **open = NULL;
    list_each (line, lines)
        if (vec2_equal((*line)[0], arrlast(*line))) {
            (void)arrpop(*line);
            arrput(*rings, *line);
        } else
            arrput(open, *line);
    arrfree(lines);
    return open;
}

// Joins the lines, and treats the results as `take_closed` does.
static Vec2 **join(Vec2 **lines, int *partners, Vec2 ***rings)
{
    Vec2 **joined = follow_partners(lines, partners);
    free_lines(lines);
    return take_closed(joined, rings);
}

static Vec2 **join_shared_ends(Vec2 **lines, Vec2 ***rings)
{
    SortedEnd *ends = NULL;
    for (int i = 0; i < 2 * arrlen(lines); i++)
        arrput(ends, ((SortedEnd){end_point(lines, i), i}));
    list_sort(ends, compare_ends);
    int *partners = new_partners(lines);
    for (int i = 1; i < arrlen(ends); i++)
        if (vec2_equal(ends[i - 1].key, ends[i].key) && partners[ends[i - 1].end] < 0)
            pair(partners, ends[i - 1].end, ends[i].end);
    arrfree(ends);
    return join(lines, partners, rings);
}

// A point that is outside the box stays where it is.
static Vec2 nearest_exit(Aabb box, Vec2 point)
{
    if (aabb_distance(box, point) > 0)
        return point;
    Vec2 centre = aabb_centre(box);
    Vec2 across = {point.x < centre.x ? box.min.x : box.max.x, point.z};
    Vec2 down = {point.x, point.z < centre.z ? box.min.z : box.max.z};
    return vec2_distance(point, across) < vec2_distance(point, down) ? across : down;
}

// Joins loose ends that are nearer to each other than to the edge of the bounds, nearest first.
static Vec2 **join_across_gaps(Vec2 **lines, const RingHints *hints, Vec2 ***rings)
{
    if (arrlen(lines) > MAX_LOOSE_LINES)
        return lines;
    int count = 2 * (int)arrlen(lines);
    double depths[2 * MAX_LOOSE_LINES];
    for (int i = 0; i < count; i++) {
        Vec2 point = end_point(lines, i);
        depths[i] =
            hints->is_small ? INFINITY : vec2_distance(point, nearest_exit(hints->bounds, point));
    }
    int *partners = new_partners(lines);
    for (;;) {
        int best[2] = {-1, -1};
        double shortest = INFINITY;
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a && partners[a] < 0; b++) {
                double gap = vec2_distance(end_point(lines, a), end_point(lines, b));
                if (partners[b] < 0 && gap < fmin(shortest, depths[a] + depths[b])) {
                    shortest = gap;
                    best[0] = a;
                    best[1] = b;
                }
            }
        if (best[0] < 0)
            return join(lines, partners, rings);
        pair(partners, best[0], best[1]);
    }
}

// Where a line that ends at `last` would have left a box: straight on, unless that is much further
// than the nearest exit.
static Vec2 guess_exit(Aabb box, Vec2 before, Vec2 last)
{
    Vec2 nearest = nearest_exit(box, last);
    Vec2 ahead = vec2_add_scaled(last, vec2_unit(vec2_sub(last, before)),
                                 MAX_DETOUR * vec2_distance(last, nearest));
    return aabb_distance(box, ahead) > 0 ? ahead : nearest;
}

// Appends to a list the parts of a line that cross a box, after running its ends out to the edge.
static void cut_chords(const Vec2 *line, Aabb box, Vec2 ***chords)
{
    ptrdiff_t count = arrlen(line);
    Vec2 *chord = NULL, from = guess_exit(box, line[1], line[0]);
    for (ptrdiff_t i = 0; i <= count; i++) {
        Vec2 to = i < count ? line[i] : guess_exit(box, line[count - 2], line[count - 1]);
        Interval inside = segment_clip(from, to, box);
        if (inside.enter <= inside.leave) {
            if (!chord)
                append_point(&chord, vec2_lerp(from, to, inside.enter));
            append_point(&chord, inside.leave < 1 ? vec2_lerp(from, to, inside.leave) : to);
        }
        if (i == count || aabb_distance(box, to) > 0) {
            if (arrlen(chord) >= 2)
                arrput(*chords, g_steal_pointer(&chord));
            arrfree(chord);
        }
        from = to;
    }
}

// How far round a box a point on its edge is, clockwise from the north-west corner. Each side is 1.
static double edge_position(Aabb box, Vec2 point)
{
    Vec2 size = aabb_size(box);
    double x = (point.x - box.min.x) / size.x, z = (point.z - box.min.z) / size.z;
    return x >= z ? x + z : 4 - x - z;
}

// The chords divide the box into parts that are in and out of the area by turns. Returns the rings
// of every other part: those that `parity`, 0 or 1, picks.
static Vec2 **trace_parts(Vec2 *const *chords, Aabb box, int parity)
{
    int count = 2 * (int)arrlen(chords);
    SortedEnd *ends = NULL;
    for (int i = 0; i < count; i++)
        arrput(ends, ((SortedEnd){{edge_position(box, end_point(chords, i))}, i}));
    g_assert(ends);
    list_sort(ends, compare_ends);

    // Each stretch of the edge is one more line, from the end of one chord to that of the next.
    Vec2 **lines = NULL;
    list_each (chord, chords)
        arrput(lines, *chord);
    int *partners = g_new0(int, 2 * count + 1);
    ConvexPolygon frame = convex_from_aabb(box);
    for (int i = parity; i < count; i += 2) {
        SortedEnd from = ends[i], to = ends[(i + 1) % count];
        Vec2 *stretch = NULL;
        arrput(stretch, end_point(chords, from.end));
        double last = to.key.x + (i + 1 == count ? 4 : 0);
        for (int corner = (int)from.key.x + 1; corner < last; corner++)
            arrput(stretch, frame.corners[corner % 4]);
        pair(partners, from.end, 2 * (int)arrlen(lines));
        pair(partners, to.end, 2 * (int)arrlen(lines) + 1);
        arrput(lines, stretch);
    }
    Vec2 **rings = NULL;
    free_lines(take_closed(follow_partners(lines, partners), &rings));
    for (ptrdiff_t i = arrlen(chords); i < arrlen(lines); i++)
        arrfree(lines[i]);
    arrfree(lines);
    arrfree(ends);
    return rings;
}

static int count_within(Vec2 *const *rings, const Vec2 *points)
{
    int count = 0;
    list_each (ring, rings)
        list_each (point, points)
            count += polygon_contains(*ring, (int)arrlen(*ring), *point);
    return count;
}

// Lower for rings that are more likely to be the area. Size only settles a tie.
static double rate_parts(Vec2 *const *rings, const RingHints *hints, const Vec2 *inside)
{
    double area = 0;
    list_each (ring, rings)
        area += fabs(polygon_area(*ring, (int)arrlen(*ring)));
    Vec2 size = aabb_size(hints->bounds);
    return count_within(rings, hints->outside) - count_within(rings, inside) +
           area / (size.x * size.z);
}

// Closes lines that the bounds cut off along the edge of the bounds.
static void close_along_edge(Vec2 *const *lines, const RingHints *hints, const Vec2 *inside,
                             Vec2 ***rings)
{
    Vec2 **chords = NULL;
    list_each (line, lines)
        cut_chords(*line, hints->bounds, &chords);
    if (!chords)
        return;
    Vec2 **parts[] = {trace_parts(chords, hints->bounds, 0), trace_parts(chords, hints->bounds, 1)};
    int best = rate_parts(parts[1], hints, inside) < rate_parts(parts[0], hints, inside);
    list_each (ring, parts[best])
        arrput(*rings, *ring);
    arrfree(parts[best]);
    free_lines(parts[!best]);
    free_lines(chords);
}

// Takes over the lines. `inside` is a list of points that are known to be within the rings.
static void add_rings(Vec2 **lines, bool is_inner, const RingHints *hints, const Vec2 *inside,
                      Ring **rings)
{
    Vec2 **closed = NULL;
    lines = take_closed(lines, &closed);
    if (lines)
        lines = join_across_gaps(join_shared_ends(lines, &closed), hints, &closed);
    close_along_edge(lines, hints, inside, &closed);
    free_lines(lines);
    list_each (corners, closed) {
        int count = (int)arrlen(*corners);
        double area = polygon_area(*corners, count);
        if (area < 0)
            polyline_reverse(*corners);
        if (fabs(area) >= MIN_AREA && aabb_touches(points_bounds(*corners, count), hints->bounds))
            arrput(*rings, ((Ring){*corners, fabs(area), is_inner, -1}));
        else
            arrfree(*corners);
    }
    arrfree(closed);
}

// A point just inside a ring, and so not on another that it touches. It is on the side of a place.
static Vec2 point_within(const Vec2 *corners, Vec2 place)
{
    int count = (int)arrlen(corners), edge = 0;
    for (int i = 1; i < count; i++)
        if (vec2_distance(corners[i], place) < vec2_distance(corners[edge], place))
            edge = i;
    Vec2 from = corners[edge], to = corners[(edge + 1) % count];
    return vec2_add_scaled(vec2_lerp(from, to, 0.5), vec2_right(vec2_unit(vec2_sub(to, from))),
                           INSET);
}

static int compare_largest_first(const void *first, const void *second)
{
    const Ring *a = first, *b = second;
    if (a->area != b->area)
        return a->area > b->area ? -1 : 1;
    return compare_ends(&(SortedEnd){a->corners[0], a->is_inner},
                        &(SortedEnd){b->corners[0], b->is_inner});
}

// The index of the smallest ring before a given one that holds a point, or -1.
static int find_parent(const Ring *rings, const AabbTree *tree, int child, Vec2 point)
{
    int *found = NULL, parent = -1;
    aabb_tree_query(tree, aabb_around(point, 0), MAX_NESTED, &found);
    for (int i = 0; i < arrlen(found); i++) {
        const Vec2 *corners = rings[found[i]].corners;
        bool is_between = parent < found[i] && found[i] < child;
        if (is_between && polygon_contains(corners, (int)arrlen(corners), point))
            parent = found[i];
    }
    arrfree(found);
    return parent;
}

// Roles are often missing or wrong, so whatever lies directly within an outline is a hole in it.
// Takes over the rings' corners.
static HoledPolygon *nest_rings(Ring *rings, Vec2 centre)
{
    list_sort(rings, compare_largest_first);
    while (arrlen(rings) > MAX_RINGS) {
        Ring smallest = arrpop(rings);
        arrfree(smallest.corners);
    }
    Aabb *boxes = NULL;
    list_each (ring, rings)
        arrput(boxes, points_bounds(ring->corners, (int)arrlen(ring->corners)));
    AabbTree tree = aabb_tree_new(boxes);
    HoledPolygon *polygons = NULL;
    Vec2 **strays = NULL;
    for (int i = 0; i < arrlen(rings); i++) {
        Ring *ring = &rings[i];
        int parent = i ? find_parent(rings, &tree, i, point_within(ring->corners, centre)) : -1;
        if (polygons && parent >= 0 && rings[parent].polygon >= 0) {
            polyline_reverse(ring->corners);
            arrput(polygons[rings[parent].polygon].holes, ring->corners);
        } else if (ring->is_inner)
            arrput(strays, ring->corners);
        else {
            ring->polygon = (int)arrlen(polygons);
            arrput(polygons, ((HoledPolygon){.outline = ring->corners}));
        }
    }
    free_lines(strays);
    aabb_tree_free(&tree);
    arrfree(boxes);
    return polygons;
}

// A town on an island may have no outer shore in sight. Then the bounds are the outline.
static void surround_town(const RingHints *hints, Ring **rings)
{
    Vec2 **islands = NULL;
    list_each (ring, *rings)
        arrput(islands, ring->corners);
    if (count_within(islands, hints->outside) > ISLAND_SHARE * (double)arrlen(hints->outside)) {
        ConvexPolygon frame = convex_from_aabb(hints->bounds);
        Ring outline = {.area = INFINITY, .polygon = -1};
        for (int i = 0; i < frame.count; i++)
            arrput(outline.corners, frame.corners[i]);
        arrput(*rings, outline);
    }
    arrfree(islands);
}

HoledPolygon *rings_assemble(Outlines lines, const RingHints *hints)
{
    Vec2 centre = aabb_centre(hints->bounds), *islands = NULL;
    Ring *rings = NULL;
    add_rings(lines.inner, true, &(RingHints){hints->bounds, hints->is_small}, NULL, &rings);
    for (int i = 0; i < MIN(arrlen(rings), MAX_NESTED); i++)
        arrput(islands, point_within(rings[i].corners, centre));
    ptrdiff_t inner_count = arrlen(rings);
    add_rings(lines.outer, false, hints, islands, &rings);
    if (arrlen(rings) == inner_count)
        surround_town(hints, &rings);
    HoledPolygon *polygons = nest_rings(rings, centre);
    arrfree(islands);
    arrfree(rings);
    return polygons;
}
