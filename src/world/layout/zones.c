#include "world/layout/zones.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

#define TOLERANCE 0.3   // metres by which an edge may move, to lose a corner
#define LEAST_PATCH 1   // square metres
#define LEAST_GAP 250   // square metres: a smaller hole in a centre's paving is filled
#define MAX_PATCHES 200 // in a cell
#define NOT_DRAWN COVER_COUNT

// The wavy line round the bounds, to which open land may reach. All in metres.
static const struct {
    double width, step;
    double swings[2], wavelengths[2];
} FRINGE = {.width = 130, .step = 20, .swings = {60, 25}, .wavelengths = {470, 170}};

#define BIT(zone) (1u << (zone))
#define GREEN (BIT(ZONE_GRASS) | BIT(ZONE_PARK) | BIT(ZONE_PITCH) | BIT(ZONE_WOOD))
#define RAILWAYS (BIT(ZONE_RAILWAY) | BIT(ZONE_TRACKS))
#define YARDS (BIT(ZONE_INDUSTRY) | RAILWAYS)
#define OPEN_LAND (GREEN | BIT(ZONE_CROPS) | BIT(ZONE_HEATH) | BIT(ZONE_SAND))
#define NATURAL (GREEN | BIT(ZONE_HEATH) | BIT(ZONE_SAND) | BIT(ZONE_WATER))

static const struct {
    Cover cover;
    bool joined;     // its patches in a cell become one
    bool aligned;    // its pattern follows its longest edge
    unsigned cut_by; // zones whose ground is taken out of it, so that they show
} ZONES[ZONE_COUNT] = {
    [ZONE_NONE] = {NOT_DRAWN},
    [ZONE_CROPS] = {COVER_CROPS, .aligned = true},
    [ZONE_VINEYARD] = {COVER_VINEYARD, .aligned = true},
    [ZONE_ORCHARD] = {NOT_DRAWN, .aligned = true},
    [ZONE_GARDENS] = {COVER_LAWN, .cut_by = YARDS},
    [ZONE_GROUNDS] = {COVER_LAWN, .cut_by = YARDS},
    [ZONE_OFFICES] = {COVER_LAWN, .cut_by = YARDS},
    [ZONE_INDUSTRY] = {COVER_YARD},
    [ZONE_CENTRE] = {COVER_PAVING, .joined = true, .cut_by = NATURAL | RAILWAYS},
    [ZONE_RAILWAY] = {COVER_YARD, .joined = true},
    [ZONE_HEATH] = {NOT_DRAWN, .cut_by = BIT(ZONE_TRACKS)},
    [ZONE_GRASS] = {COVER_LAWN, .cut_by = BIT(ZONE_TRACKS)},
    [ZONE_PARK] = {COVER_LAWN, .cut_by = BIT(ZONE_TRACKS)},
    [ZONE_PITCH] = {COVER_LAWN},
    [ZONE_WOOD] = {COVER_WOOD, .cut_by = BIT(ZONE_TRACKS)},
    [ZONE_SAND] = {COVER_SAND, .cut_by = BIT(ZONE_TRACKS)},
    [ZONE_TRACKS] = {COVER_YARD, .joined = true, .cut_by = BIT(ZONE_RAILWAY)},
    [ZONE_WATER] = {COVER_WATER, .joined = true},
    [ZONE_SQUARE] = {COVER_PAVING, .cut_by = BIT(ZONE_GRASS) | BIT(ZONE_WATER)},
    [ZONE_PATH] = {COVER_PAVING, .joined = true},
    [ZONE_CAR_PARK] = {COVER_CAR_PARK, .aligned = true},
    [ZONE_PASTURE] = {COVER_PASTURE, .aligned = true},
    [ZONE_GRAVEL] = {COVER_GRAVEL},
    [ZONE_MARKET] = {COVER_MARKET},
    [ZONE_FLOWERS] = {COVER_FLOWERS},
    [ZONE_HEDGE] = {COVER_HEDGE, .aligned = true},
    [ZONE_RESERVED] = {NOT_DRAWN},
};

static void add_patches(ZonePatch **patches, Zone zone, const PolygonSet *set, double heading)
{
    HoledPolygon *polygons = polygon_set_polygons(set);
    list_each (polygon, polygons) {
        if (holed_polygon_area(polygon) >= LEAST_PATCH)
            arrput(*patches, ((ZonePatch){zone, *polygon, holed_polygon_bounds(polygon), heading}));
        else
            holed_polygon_free(polygon);
    }
    arrfree(polygons);
}

// Halves the set again and again, so that a forest's corners are not all visited for every cell.
static void add_to_cells(Site *site, Zone zone, const PolygonSet *set, double heading)
{
    if (site->patches_left <= 0 || polygon_set_area(set) < LEAST_PATCH)
        return;
    Aabb box = polygon_set_bounds(set);
    // An edge that lies on a line of the grid does not reach into the next cell.
    Aabb inner = aabb_grow(box, -1e-6);
    CellRange range = site_cells_touching(site, aabb_spanning(inner.min, inner.max));
    Vec2i span = {range.max.x - range.min.x, range.max.z - range.min.z};
    if (span.x == 0 && span.z == 0) {
        SiteCell *cell = site_cell(site, range.min);
        if (arrlen(cell->patches) < MAX_PATCHES)
            add_patches(&cell->patches, zone, set, heading);
        site->patches_left--;
        return;
    }
    Aabb halves[] = {aabb_grow(box, 1), aabb_grow(box, 1)};
    Vec2i middle = {range.min.x + (span.x + 1) / 2, range.min.z + (span.z + 1) / 2};
    if (span.x > span.z)
        halves[0].max.x = halves[1].min.x = site_cell_box(middle).min.x;
    else
        halves[0].max.z = halves[1].min.z = site_cell_box(middle).min.z;
    for (int i = 0; i < 2; i++) {
        g_autoptr(PolygonSet) half = polygon_set_clip(set, halves[i]);
        add_to_cells(site, zone, half, heading);
    }
}

void zones_add(Site *site, Zone zone, const PolygonSet *set, double heading, Aabb limits)
{
    g_autoptr(PolygonSet) within = polygon_set_clip(set, limits);
    add_to_cells(site, zone, within, heading);
}

static PolygonSet *fringe_round(Aabb bounds)
{
    ConvexPolygon frame = convex_from_aabb(bounds);
    Vec2 *ring = NULL;
    for (int side = 0; side < frame.count; side++) {
        Vec2 from = frame.corners[side], to = frame.corners[(side + 1) % frame.count];
        int steps = 1 + (int)(vec2_distance(from, to) / FRINGE.step);
        for (int i = 0; i <= steps; i++) {
            Vec2 point = vec2_lerp(from, to, (double)i / steps);
            double width = FRINGE.width;
            for (int wave = 0; wave < 2; wave++)
                width +=
                    FRINGE.swings[wave] * sin(TAU * (point.x + point.z) / FRINGE.wavelengths[wave]);
            arrput(ring,
                   vec2_add_scaled(point, polygon_normal(frame.corners, frame.count, side), width));
        }
    }
    PolygonSet *fringe = polygon_set_from_corners(ring, (int)arrlen(ring));
    arrfree(ring);
    return fringe;
}

static void add_area(Site *site, const MappedArea *area, const PolygonSet *fringe)
{
    HoledPolygon simple = holed_polygon_simplified(&area->polygon, TOLERANCE);
    g_autoptr(PolygonSet) set = polygon_set_new(&simple);
    double heading =
        ZONES[area->zone].aligned ? vec2_heading(polygon_longest_edge(simple.outline)) : 0;
    holed_polygon_free(&simple);
    Aabb box = holed_polygon_bounds(&area->polygon);
    bool leaves =
        aabb_distance(site->bounds, box.min) > 0 || aabb_distance(site->bounds, box.max) > 0;
    // A wood that was cut off at the bounds would show where they are.
    g_autoptr(PolygonSet) kept = leaves && OPEN_LAND & BIT(area->zone)
                                     ? polygon_set_intersection(set, fringe)
                                     : polygon_set_clip(set, site->bounds);
    add_to_cells(site, area->zone, kept, heading);
}

static bool runs_through_park(const Site *site, const Vec2 *points)
{
    Zone zone = site_zone_at(site, polyline_pose(points, polyline_length(points) / 2).position);
    return zone == ZONE_PARK || zone == ZONE_GRASS;
}

void zones_add_mapped(Site *site, const TownFeatures *features)
{
    g_autoptr(PolygonSet) fringe = fringe_round(site->bounds);
    list_each (area, features->areas)
        if (area->zone != ZONE_WATER)
            add_area(site, area, fringe);
    // Chosen first, because a path hides the park from the next.
    const MappedLine **lines = NULL;
    list_each (line, features->lines)
        if (line->zone != ZONE_WATER &&
            (!line->parks_only || runs_through_park(site, line->points)))
            arrput(lines, line);
    list_each (line, lines) {
        g_autoptr(PolygonSet) set = polygon_set_stroke((*line)->points, (*line)->width / 2, false);
        zones_add(site, (*line)->zone, set, 0, site->bounds);
    }
    arrfree(lines);
}

// The union of the patches of some zones that touch a box, or NULL if there are none.
static PolygonSet *union_of(const ZonePatch *patches, unsigned zones, Aabb box)
{
    PolygonSet **sets = NULL;
    list_each (patch, patches)
        if (zones & BIT(patch->zone) && aabb_touches(patch->box, box))
            arrput(sets, polygon_set_new(&patch->polygon));
    return sets ? polygon_set_union(sets) : NULL;
}

static void fill_small_holes(HoledPolygon *polygon)
{
    for (ptrdiff_t i = arrlen(polygon->holes) - 1; i >= 0; i--) {
        if (-polygon_area(polygon->holes[i], (int)arrlen(polygon->holes[i])) < LEAST_GAP) {
            arrfree(polygon->holes[i]);
            arrdel(polygon->holes, i);
        }
    }
}

// Returns a list of a zone's patches in a cell, joined if they should be.
static ZonePatch *gather_zone(const SiteCell *cell, Zone zone, Aabb box)
{
    ZonePatch *patches = NULL;
    int count = 0;
    list_each (patch, cell->patches)
        count += patch->zone == zone;
    if (count > 1 && ZONES[zone].joined) {
        g_autoptr(PolygonSet) all = union_of(cell->patches, BIT(zone), box);
        add_patches(&patches, zone, all, 0);
        list_each (patch, patches)
            if (zone == ZONE_CENTRE)
                fill_small_holes(&patch->polygon);
        return patches;
    }
    list_each (patch, cell->patches) {
        if (patch->zone == zone) {
            arrput(patches, *patch);
            arrlast(patches).polygon = holed_polygon_copy(&patch->polygon);
        }
    }
    return patches;
}

static void finish_cell(SiteCell *cell, Aabb box)
{
    ZonePatch *finished = NULL;
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        ZonePatch *patches = gather_zone(cell, zone, box);
        list_each (patch, patches) {
            g_autoptr(PolygonSet) cuts = union_of(cell->patches, ZONES[zone].cut_by, patch->box);
            if (!cuts) {
                arrput(finished, *patch);
                continue;
            }
            g_autoptr(PolygonSet) whole = polygon_set_new(&patch->polygon);
            g_autoptr(PolygonSet) rest = polygon_set_difference(whole, cuts);
            add_patches(&finished, zone, rest, patch->heading);
            holed_polygon_free(&patch->polygon);
        }
        arrfree(patches);
    }
    list_each (patch, cell->patches)
        holed_polygon_free(&patch->polygon);
    arrfree(cell->patches);
    cell->patches = finished;
}

void zones_finish(Site *site)
{
    CellRange range = site_cells_touching(site, aabb_grow(site->bounds, WATER_REACH));
    cells_each (at, range)
        if (arrlen(site_cell(site, at)->patches) > 1)
            finish_cell(site_cell(site, at), site_cell_box(at));
}

Cover zone_cover(Zone zone)
{
    return ZONES[zone].cover;
}

CoverArea *zones_cover(const SiteCell *cell)
{
    CoverArea *areas = NULL;
    list_each (patch, cell->patches)
        if (ZONES[patch->zone].cover != NOT_DRAWN)
            arrput(areas, ((CoverArea){ZONES[patch->zone].cover,
                                       holed_polygon_copy(&patch->polygon), patch->heading}));
    return areas;
}
