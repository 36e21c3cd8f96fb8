#include "world/layout/water.h"

#include "core/list.h"
#include "core/polyline.h"
#include "world/layout/zones.h"

static const struct {
    double cut;      // metres: half the width of the line by which a coast parts land from sea
    double probe;    // metres to each side of a coast, at which it is asked which is which
    double loose;    // metres from the bounds, within which a coast's loose end is joined to them
    double majority; // how many times more coast must have a piece on its right than on its left
    int probes;      // along each coast
} COAST = {.cut = 0.02, .probe = 0.3, .loose = 300, .majority = 3, .probes = 8};

static const struct {
    double width;    // metres along the bounds: narrower water stops there
    double slant;    // the most that it runs sideways, for each metre outwards
    double bank;     // metres of shore that give its direction
    double overlap;  // metres by which what runs on reaches back inside
    double on_bound; // metres
} RUN_ON = {.width = 12, .slant = 1.5, .bank = 120, .overlap = 0.01, .on_bound = 1e-6};

#define TOLERANCE 0.3 // metres by which a shore may move, to lose a corner

static bool is_loose_end(Vec2 *const *coasts, Vec2 end)
{
    int ends = 0;
    list_each (coast, coasts)
        ends += (vec2_distance((*coast)[0], end) == 0) + (vec2_distance(arrlast(*coast), end) == 0);
    return ends == 1;
}

// A file that lacks the nodes beyond its bounds has coasts that stop just short of them.
static void join_to_bounds(Aabb bounds, Vec2 *const *coasts, Vec2 end, PolygonSet ***cuts)
{
    ConvexPolygon frame = convex_from_aabb(aabb_grow(bounds, 1));
    Vec2 edge = polygon_nearest(frame.corners, frame.count, end);
    if (aabb_distance(bounds, end) > 0 || vec2_distance(edge, end) > COAST.loose ||
        !is_loose_end(coasts, end))
        return;
    Vec2 *line = NULL;
    arrput(line, end);
    arrput(line, edge);
    arrput(*cuts, polygon_set_stroke(line, COAST.cut, true));
    arrfree(line);
}

static bool is_sea(const HoledPolygon *piece, Vec2 *const *coasts)
{
    Aabb box = holed_polygon_bounds(piece);
    double votes[2] = {0}; // metres of coast that have it on their right, and on their left
    list_each (coast, coasts) {
        ptrdiff_t count = arrlen(*coast), step = 1 + count / COAST.probes;
        // A long coast may have only a little of its length within the bounds.
        for (ptrdiff_t i = 1, next = 1; i < count; i++) {
            Vec2 from = (*coast)[i - 1], to = (*coast)[i];
            Interval inside = segment_clip(from, to, aabb_grow(box, COAST.probe));
            if (i < next || inside.enter > inside.leave)
                continue;
            next = i + step;
            Pose middle = {vec2_lerp(from, to, (inside.enter + inside.leave) / 2),
                           vec2_heading(vec2_sub(to, from))};
            for (int left = 0; left < 2; left++)
                if (holed_polygon_contains(
                        piece, pose_point(middle, 0, left ? -COAST.probe : COAST.probe)))
                    votes[left] += vec2_distance(from, to);
        }
    }
    return votes[0] > COAST.majority * votes[1];
}

// Cuts the bounds along the coasts, and keeps the pieces that lie on their right. A broken coast
// leaves one piece on both its sides, and so floods nothing.
static void add_sea(Aabb bounds, Vec2 *const *coasts, PolygonSet ***waters)
{
    PolygonSet **cuts = NULL;
    list_each (coast, coasts) {
        arrput(cuts, polygon_set_stroke(*coast, COAST.cut, true));
        join_to_bounds(bounds, coasts, (*coast)[0], &cuts);
        join_to_bounds(bounds, coasts, arrlast(*coast), &cuts);
    }
    g_autoptr(PolygonSet) all = polygon_set_from_aabb(bounds);
    g_autoptr(PolygonSet) lines = polygon_set_union(cuts);
    g_autoptr(PolygonSet) parted = polygon_set_difference(all, lines);
    HoledPolygon *pieces = polygon_set_polygons(parted);
    list_each (piece, pieces) {
        if (!is_sea(piece, coasts))
            continue;
        // Grown, to close the cut between it and a river that it meets.
        HoledPolygon simple = holed_polygon_simplified(piece, 2 * COAST.cut);
        g_autoptr(PolygonSet) sea = polygon_set_new(&simple);
        arrput(*waters, polygon_set_offset(sea, 5 * COAST.cut, CORNERS_MITRED));
        holed_polygon_free(&simple);
    }
    holed_polygons_free(pieces);
}

// Along each axis, 1 or -1 if a point is on that side of the bounds, and otherwise 0.
static Vec2 sides_of(Aabb bounds, Vec2 point)
{
    Aabb inner = aabb_grow(bounds, -RUN_ON.on_bound);
    return (Vec2){(point.x > inner.max.x) - (point.x < inner.min.x),
                  (point.z > inner.max.z) - (point.z < inner.min.z)};
}

// The way in which a shore is heading as it reaches the bounds at a corner of its ring, as metres
// sideways for each metre outwards. `step` leads back along the shore.
static double shore_slant(const Vec2 *ring, int corner, int step, Vec2 outwards)
{
    int count = (int)arrlen(ring);
    Vec2 way = {0};
    for (int i = 1; i < count / 2 && vec2_length(way) < RUN_ON.bank; i++)
        way = vec2_sub(ring[corner], ring[(corner + count + i * step) % count]);
    double out = vec2_dot(way, outwards);
    return out > 0 ? clamp(vec2_cross(outwards, way) / out, -RUN_ON.slant, RUN_ON.slant) : 0;
}

// Carries on each edge of a ring that lies along the bounds.
static void add_run_ons(Aabb bounds, const Vec2 *ring, PolygonSet ***waters)
{
    for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
        const int ends[] = {i, (i + 1) % count};
        Vec2 outwards = sides_of(bounds, vec2_lerp(ring[ends[0]], ring[ends[1]], 0.5));
        if (vec2_length(outwards) != 1 ||
            vec2_distance(ring[ends[0]], ring[ends[1]]) < RUN_ON.width)
            continue;
        double slants[2];
        bool at_corner = false;
        for (int end = 0; end < 2; end++) {
            Vec2 sides = sides_of(bounds, ring[ends[end]]);
            // At a corner of the bounds it fans out, to meet the water from the next side.
            slants[end] = vec2_length(sides) > 1
                              ? 1.01 * vec2_cross(outwards, sides)
                              : shore_slant(ring, ends[end], 2 * end - 1, outwards);
            at_corner = at_corner || vec2_length(sides) > 1;
        }
        // A river keeps its width, and the sea never narrows.
        if (!at_corner)
            slants[0] = slants[1] = (slants[0] + slants[1]) / 2;
        else if (slants[0] > slants[1])
            slants[0] = slants[1] = fabs(slants[0]) < fabs(slants[1]) ? slants[0] : slants[1];
        Vec2 corners[4];
        for (int end = 0; end < 2; end++) {
            Pose shore = {ring[ends[end]], vec2_heading(outwards)};
            corners[end] = pose_point(shore, -RUN_ON.overlap, 0);
            corners[3 - end] = pose_point(shore, 2 * WATER_REACH, 2 * WATER_REACH * slants[end]);
        }
        arrput(*waters, polygon_set_from_corners(corners, 4));
    }
}

// Returns all the water within the bounds.
static PolygonSet *mapped_water(Aabb bounds, const TownFeatures *features)
{
    PolygonSet **waters = NULL;
    if (features->coasts)
        add_sea(bounds, features->coasts, &waters);
    list_each (area, features->areas)
        if (area->zone == ZONE_WATER)
            arrput(waters, polygon_set_new(&area->polygon));
    list_each (line, features->lines) {
        if (line->zone != ZONE_WATER)
            continue;
        // Where the banks are mapped, they are better than a width.
        Vec2 middle = polyline_pose(line->points, polyline_length(line->points) / 2).position;
        double width = line->width;
        list_each (area, features->areas)
            if (width > RUN_ON.width / 2 && area->zone == ZONE_WATER &&
                holed_polygon_contains(&area->polygon, middle))
                width = RUN_ON.width / 2;
        arrput(waters, polygon_set_stroke(line->points, width / 2, true));
    }
    g_autoptr(PolygonSet) all = polygon_set_union(waters);
    g_autoptr(PolygonSet) within = polygon_set_clip(all, bounds);
    return polygon_set_simplify(within, TOLERANCE);
}

void water_add(Site *site, const TownFeatures *features)
{
    PolygonSet **waters = NULL;
    arrput(waters, mapped_water(site->bounds, features));
    HoledPolygon *polygons = polygon_set_polygons(waters[0]);
    list_each (polygon, polygons)
        add_run_ons(site->bounds, polygon->outline, &waters);
    holed_polygons_free(polygons);
    g_autoptr(PolygonSet) all = polygon_set_union(waters);
    zones_add(site, ZONE_WATER, all, 0, aabb_grow(site->bounds, WATER_REACH));
}
