#include "world/layout/water.h"

#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/layout/sea.h"
#include "world/layout/zones.h"

// All but the slant are in metres.
static const struct {
    double width;    // along the bounds: narrower water stops there
    double slant;    // the most that it runs sideways, for each metre outwards
    double bank;     // of shore that give its direction
    double overlap;  // by which what runs on reaches back inside
    double on_bound; // from the bounds, for an edge that lies along them
    double river;    // the width of one whose far bank is not within the bounds
    double spit;     // half the width of the narrowest land that runs on between two waters
    double step, swing, wavelength; // of a shore's bends
} RUN_ON = {.width = 12,
            .slant = 1.5,
            .bank = 120,
            .overlap = 0.01,
            .on_bound = 1e-6,
            .river = 170,
            .spit = 50,
            .step = 50,
            .swing = 45,
            .wavelength = 900};

#define NARROW 6.0    // metres: the width of a channel within mapped banks
#define TOLERANCE 0.3 // metres by which a shore may move, to lose a corner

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

// Returns a list: a shore from the bounds to beyond WATER_REACH, with gentle bends.
static Vec2 *shore_beyond(Pose start, double slant, double swing)
{
    Vec2 *shore = NULL;
    for (int i = 0; i * RUN_ON.step < WATER_REACH + 2 * CELL_SIZE; i++) {
        double out = i * RUN_ON.step, bend = swing * (1 - cos(TAU * out / RUN_ON.wavelength));
        arrput(shore, pose_point(start, out - RUN_ON.overlap, out * slant + bend));
    }
    return shore;
}

// Returns the water beyond the edge that starts at a corner of a ring, and lies along the bounds.
static PolygonSet *run_on(Aabb bounds, const Vec2 *ring, int edge, Vec2 outwards, bool is_sea)
{
    const int ends[] = {edge, (edge + 1) % (int)arrlen(ring)};
    double slants[2];
    bool at_corner[2];
    for (int end = 0; end < 2; end++) {
        Vec2 sides = sides_of(bounds, ring[ends[end]]);
        // At a corner of the bounds it fans out, to overlap the water from the next side.
        at_corner[end] = vec2_length(sides) > 1;
        slants[end] = at_corner[end] ? 1.01 * vec2_cross(outwards, sides)
                                     : shore_slant(ring, ends[end], 2 * end - 1, outwards);
    }
    // A river keeps its width, and the sea never narrows.
    if (!at_corner[0] && !at_corner[1])
        slants[0] = slants[1] = (slants[0] + slants[1]) / 2;
    else if (slants[0] > slants[1])
        slants[at_corner[0]] = slants[!at_corner[0]];

    Vec2 *shores[2], *outline = NULL;
    for (int end = 0; end < 2; end++)
        shores[end] = shore_beyond((Pose){ring[ends[end]], vec2_heading(outwards)}, slants[end],
                                   at_corner[end] ? 0 : RUN_ON.swing);
    for (ptrdiff_t i = 0, count = arrlen(shores[0]); i < 2 * count; i++)
        arrput(outline, i < count ? shores[0][i] : shores[1][2 * count - 1 - i]);
    PolygonSet *water = polygon_set_from_corners(outline, (int)arrlen(outline));
    if (!is_sea && at_corner[0] != at_corner[1]) {
        Vec2 **bank = &shores[at_corner[0]];
        arrins(*bank, 0, ring[ends[at_corner[1]]]);
        g_autoptr(PolygonSet) fan = water;
        g_autoptr(PolygonSet) river = polygon_set_stroke(*bank, RUN_ON.river, true);
        water = polygon_set_intersection(fan, river);
    }
    arrfree(shores[0]);
    arrfree(shores[1]);
    arrfree(outline);
    return water;
}

// Takes over a list of waters. Appends their part within the bounds to one list, and what runs on
// from that to another.
static void split_at_bounds(Aabb bounds, PolygonSet **waters, bool is_sea, PolygonSet ***within,
                            PolygonSet ***beyond)
{
    g_autoptr(PolygonSet) all = polygon_set_union(waters);
    g_autoptr(PolygonSet) clipped = polygon_set_clip(all, bounds);
    arrput(*within, polygon_set_simplify(clipped, TOLERANCE));
    HoledPolygon *polygons = polygon_set_polygons(arrlast(*within));
    list_each (polygon, polygons) {
        const Vec2 *ring = polygon->outline;
        for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
            Vec2 next = ring[(i + 1) % count];
            Vec2 outwards = sides_of(bounds, vec2_lerp(ring[i], next, 0.5));
            if (vec2_length(outwards) == 1 && vec2_distance(ring[i], next) >= RUN_ON.width)
                arrput(*beyond, run_on(bounds, ring, i, outwards, is_sea));
        }
    }
    holed_polygons_free(polygons);
}

// `tree` is of the areas' boxes.
static bool is_within_banks(const MappedLine *line, const MappedArea *areas, const AabbTree *tree)
{
    Vec2 middle = polyline_pose(line->points, polyline_length(line->points) / 2).position;
    int *near = NULL;
    aabb_tree_query(tree, (Aabb){middle, middle}, INT_MAX, &near);
    bool within = false;
    list_each (index, near)
        within = within || (areas[*index].zone == ZONE_WATER &&
                            holed_polygon_contains(&areas[*index].polygon, middle));
    arrfree(near);
    return within;
}

// Appends the rivers and streams that are mapped as lines to a list.
static void add_channels(const TownFeatures *features, PolygonSet ***waters)
{
    Aabb *boxes = NULL;
    list_each (area, features->areas)
        arrput(boxes, holed_polygon_bounds(&area->polygon));
    AabbTree tree = aabb_tree_new(boxes);
    list_each (line, features->lines) {
        if (line->zone != ZONE_WATER)
            continue;
        // Where its banks are mapped, they are better than a width.
        bool banked = line->width > NARROW && is_within_banks(line, features->areas, &tree);
        arrput(*waters,
               polygon_set_stroke(line->points, (banked ? NARROW : line->width) / 2, true));
    }
    aabb_tree_free(&tree);
    arrfree(boxes);
}

// Whether it is a lake whose shore is known beyond the bounds, and so needs no guess there.
static bool is_whole_lake(const MappedArea *area, Aabb bounds)
{
    Aabb box = holed_polygon_bounds(&area->polygon);
    return !area->flows && fmax(aabb_distance(bounds, box.min), aabb_distance(bounds, box.max)) > 1;
}

// Fills the thin strips of land that piers and dykes would leave out to the horizon.
static PolygonSet *without_spits(PolygonSet **waters)
{
    g_autoptr(PolygonSet) all = polygon_set_union(waters);
    g_autoptr(PolygonSet) grown = polygon_set_offset(all, RUN_ON.spit, CORNERS_MITRED);
    return polygon_set_offset(grown, -RUN_ON.spit, CORNERS_MITRED);
}

void water_add(Site *site, const TownFeatures *features)
{
    PolygonSet **inland = NULL, **waters = NULL, **beyond = NULL;
    list_each (area, features->areas) {
        if (area->zone != ZONE_WATER)
            continue;
        PolygonSet ***list = is_whole_lake(area, site->bounds) ? &waters : &inland;
        arrput(*list, polygon_set_new(&area->polygon));
    }
    add_channels(features, &inland);
    split_at_bounds(site->bounds, sea_within(site->bounds, features->coasts), true, &waters,
                    &beyond);
    split_at_bounds(site->bounds, inland, false, &waters, &beyond);

    g_autoptr(PolygonSet) outer = without_spits(beyond);
    g_autoptr(PolygonSet) town = polygon_set_from_aabb(aabb_grow(site->bounds, -RUN_ON.overlap));
    g_autoptr(PolygonSet) outside = polygon_set_difference(outer, town);
    g_autoptr(PolygonSet) inside = polygon_set_union(waters);
    // They are joined in the cells where they meet, which is far quicker than as a whole.
    zones_add(site, ZONE_WATER, inside, 0, aabb_grow(site->bounds, WATER_REACH));
    zones_add(site, ZONE_WATER, outside, 0, aabb_grow(site->bounds, WATER_REACH));
}
