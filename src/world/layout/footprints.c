#include "world/layout/footprints.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/layout/massing.h"

#define SAME_AREA 0.05 // square metres

static const struct {
    double tolerance;  // metres by which a wall may move, to lose a corner
    int corners;       // the most in a ring; a coarser tolerance loses the rest
    int court_corners; // the most in all its courtyards
    int parts;         // whatever is cut into more is a district that was mapped as a building
    double area;       // square metres: the least for a building
    double remnant;    // square metres: the least for what a cut leaves, or for a courtyard
    double thickness;  // metres: anything thinner is a sliver
    double extent;     // metres: anything longer is a mistake
    double overlap;    // metres by which two buildings may overlap unnoticed
    int crowd;         // the most buildings in a cell
    int heap;          // the most whose boxes cover one point
    int rivals;        // the most buildings that one is cut by
} OUTLINE = {.tolerance = 0.25,
             .corners = 200,
             .court_corners = 400,
             .parts = 64,
             .area = 2,
             .remnant = 6,
             .thickness = 1.2,
             .extent = 1500,
             .overlap = 0.3,
             .crowd = 600,
             .heap = 12,
             .rivals = 64};

// All in metres.
static const struct {
    double kerb;    // kept clear beside the tarmac
    double slack;   // of that, what a wall may take up and not be cut
    double passage; // how deep in a building a centre line must be, to pass through it
    double deck;    // from the surface of a bridge down to a roof beneath it
    double ramp;    // the greatest height of a road that can pass through an arch
} CLEARANCE = {.kerb = 1, .slack = 0.5, .passage = 1.5, .deck = 2, .ramp = 1};

static Vec2 *tidy_ring(const Vec2 *ring, bool clockwise)
{
    Vec2 *tidy = NULL;
    double tolerance = OUTLINE.tolerance;
    polygon_simplify(ring, (int)arrlen(ring), tolerance, &tidy);
    while (arrlen(tidy) > OUTLINE.corners) {
        Vec2 *coarser = NULL;
        tolerance *= 2;
        polygon_simplify(tidy, (int)arrlen(tidy), tolerance, &coarser);
        arrfree(tidy);
        tidy = coarser;
    }
    if ((polygon_area(tidy, (int)arrlen(tidy)) > 0) != clockwise)
        polyline_reverse(tidy);
    return tidy;
}

static HoledPolygon tidy_polygon(const HoledPolygon *polygon)
{
    HoledPolygon tidy = {.outline = tidy_ring(polygon->outline, true)};
    ptrdiff_t corners = 0;
    list_each (hole, polygon->holes) {
        if (corners < OUTLINE.court_corners &&
            fabs(polygon_area(*hole, (int)arrlen(*hole))) >= OUTLINE.remnant) {
            arrput(tidy.holes, tidy_ring(*hole, false));
            corners += arrlen(arrlast(tidy.holes));
        }
    }
    return tidy;
}

static int larger_part_first(const void *first, const void *second)
{
    double a = holed_polygon_area(&((const BuildingPart *)first)->footprint);
    double b = holed_polygon_area(&((const BuildingPart *)second)->footprint);
    return (a < b) - (a > b);
}

// Shrinks a set and grows it again, which loses whatever is thin, and then simplifies it.
static PolygonSet *without_slivers(const PolygonSet *set)
{
    g_autoptr(PolygonSet) core = polygon_set_offset(set, -OUTLINE.thickness / 2, CORNERS_MITRED);
    g_autoptr(PolygonSet) opened = polygon_set_offset(core, OUTLINE.thickness / 2, CORNERS_MITRED);
    if (fabs(polygon_set_area(opened) - polygon_set_area(set)) < SAME_AREA)
        return polygon_set_simplify(set, OUTLINE.tolerance);
    // A mitre can reach past a corner that was cut off.
    g_autoptr(PolygonSet) kept = polygon_set_intersection(opened, set);
    return polygon_set_simplify(kept, OUTLINE.tolerance);
}

// Appends the polygons of a set to a list of parts, largest first and without their slivers.
static void add_parts(const PolygonSet *set, double base, BuildingPart **parts)
{
    g_autoptr(PolygonSet) simple = without_slivers(set);
    HoledPolygon *polygons = polygon_set_polygons(simple);
    size_t first = arrlenu(*parts);
    list_each (polygon, polygons) {
        if (holed_polygon_area(polygon) >= OUTLINE.remnant)
            arrput(*parts, ((BuildingPart){*polygon, base}));
        else
            holed_polygon_free(polygon);
    }
    arrfree(polygons);
    if (arrlenu(*parts) > first)
        qsort(*parts + first, arrlenu(*parts) - first, sizeof **parts, larger_part_first);
}

static PolygonSet *building_shape(const SiteBuilding *building)
{
    const BuildingPart *parts = building->plan.parts;
    if (arrlen(parts) == 1)
        return polygon_set_new(&parts->footprint);
    PolygonSet **sets = NULL;
    list_each (part, parts)
        arrput(sets, polygon_set_new(&part->footprint));
    return polygon_set_union(sets);
}

// Whether buildings are heaped at a place, beyond any that could stand there.
static bool is_overfull(const Site *site, Vec2 place)
{
    const SiteCell *cell = site_cell(site, site_cell_at(site, place));
    int depth = 0;
    list_each (index, cell->buildings)
        depth += aabb_touches(site->buildings[*index].box, (Aabb){place, place});
    return arrlen(cell->buildings) >= OUTLINE.crowd || depth >= OUTLINE.heap;
}

static void add_building(Site *site, const MappedBuilding *mapped)
{
    if (arrlen(mapped->footprint.outline) < 3)
        return;
    Aabb box = holed_polygon_bounds(&mapped->footprint);
    if (!aabb_touches(site->bounds, box) || vec2_length(aabb_size(box)) > OUTLINE.extent ||
        is_overfull(site, aabb_centre(box)))
        return;
    HoledPolygon tidy = tidy_polygon(&mapped->footprint);
    bool sound = !tidy.holes && polygon_is_simple(tidy.outline, (int)arrlen(tidy.outline));
    if (arrlen(tidy.outline) < 3 || (sound && holed_polygon_area(&tidy) < OUTLINE.area)) {
        holed_polygon_free(&tidy);
        return;
    }
    SiteBuilding *building = site_add_building(site, tidy, mapped->facts);
    if (!sound) {
        g_autoptr(PolygonSet) repaired = building_shape(building);
        BuildingPart *parts = NULL;
        add_parts(repaired, 0, &parts);
        site_building_set_parts(building, parts);
    }
}

// Whether a point a little inside one of the first's walls or corners is within the second.
static bool reaches_into(const SiteBuilding *building, const SiteBuilding *other)
{
    list_each (part, building->plan.parts) {
        const Vec2 *ring = part->footprint.outline;
        for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
            Vec2 inside = vec2_add_scaled(vec2_lerp(ring[i], ring[(i + 1) % count], 0.5),
                                          polygon_normal(ring, count, i), -OUTLINE.overlap);
            if ((aabb_touches(other->box, (Aabb){inside, inside}) &&
                 site_building_distance(other, inside) < 0) ||
                (aabb_touches(other->box, (Aabb){ring[i], ring[i]}) &&
                 site_building_distance(other, ring[i]) < -OUTLINE.overlap))
                return true;
        }
    }
    return false;
}

// A tower stands in its podium, and a shop under its canopy. Otherwise the smaller keeps its
// ground, because the larger is often an outline round several.
static bool takes_precedence(const SiteBuilding *building, const SiteBuilding *other)
{
    bool open = building->facts.use == USE_CANOPY, other_open = other->facts.use == USE_CANOPY;
    if (open != other_open)
        return other_open;
    if (building->area != other->area)
        return building->area < other->area;
    return building < other;
}

static void remove_overlaps(Site *site, SiteBuilding *building, int **near)
{
    PolygonSet **taken = NULL;
    site_find_buildings(site, building->box, near);
    for (int i = 0; i < arrlen(*near) && arrlen(taken) < OUTLINE.rivals; i++) {
        const SiteBuilding *other = &site->buildings[(*near)[i]];
        if (other->plan.parts && takes_precedence(other, building) &&
            (reaches_into(building, other) || reaches_into(other, building)))
            arrput(taken, building_shape(other));
    }
    if (!taken)
        return;
    g_autoptr(PolygonSet) shape = building_shape(building);
    g_autoptr(PolygonSet) others = polygon_set_union(taken);
    g_autoptr(PolygonSet) rest = polygon_set_difference(shape, others);
    BuildingPart *parts = NULL;
    add_parts(rest, 0, &parts);
    site_building_set_parts(building, parts);
}

void footprints_add(Site *site, const MappedBuilding *buildings)
{
    list_each (mapped, buildings)
        add_building(site, mapped);
    int *near = NULL;
    list_each (building, site->buildings)
        if (building->plan.parts)
            remove_overlaps(site, building, &near);
    arrfree(near);
}

static bool stands_in(const SiteBuilding *building, const RoadStrip *strip)
{
    double reach = strip->radius + CLEARANCE.kerb - CLEARANCE.slack;
    if (!aabb_touches(building->box, aabb_grow(aabb_spanning(strip->from, strip->to), reach)))
        return false;
    list_each (part, building->plan.parts)
        if (part->base < strip->high + ARCH_HEIGHT &&
            holed_polygon_segment_distance(&part->footprint, strip->from, strip->to) < reach)
            return true;
    return false;
}

static bool may_pass_through(const SiteBuilding *building, const RoadStrip *strip)
{
    if (strip->high > CLEARANCE.ramp || building->plan.use == USE_SHED ||
        building->plan.use == USE_CANOPY)
        return false;
    int steps = 1 + (int)vec2_distance(strip->from, strip->to);
    for (int i = 0; i <= steps; i++) {
        Vec2 point = vec2_lerp(strip->from, strip->to, (double)i / steps);
        if (aabb_touches(building->box, (Aabb){point, point}) &&
            site_building_distance(building, point) < -CLEARANCE.passage)
            return true;
    }
    return false;
}

// The ground that roads take from one building.
typedef struct {
    PolygonSet **cuts, **passages; // lists
    double level;                  // metres: of the highest road in a passage
} RoadClaims;

// Takes `count` strips that follow each other.
static void claim(RoadClaims *claims, const SiteBuilding *building, const RoadStrip *strips,
                  int count)
{
    Vec2 *line = NULL;
    arrput(line, strips->from);
    double level = 0;
    bool through = false;
    for (int i = 0; i < count; i++) {
        arrput(line, strips[i].to);
        level = fmax(level, strips[i].high);
        through = through || may_pass_through(building, &strips[i]);
    }
    PolygonSet *stroke = polygon_set_stroke(line, strips->radius + CLEARANCE.kerb, true);
    arrfree(line);
    if (through && level <= CLEARANCE.ramp) {
        arrput(claims->passages, stroke);
        claims->level = fmax(claims->level, level);
    } else {
        arrput(claims->cuts, stroke);
    }
}

// Joins strips into runs, because one stroke is far quicker than the union of many.
static RoadClaims find_claims(const Site *site, SiteBuilding *building, int **near)
{
    RoadClaims claims = {0};
    const RoadStrip *run = NULL;
    int count = 0;
    roadway_find(&site->roadway, aabb_grow(building->box, CLEARANCE.kerb), near);
    list_sort(*near, compare_ints);
    // An arch may yet raise it, so it cannot also be lowered beneath a bridge.
    bool may_arch = false;
    list_each (index, *near)
        may_arch = may_arch || may_pass_through(building, &site->roadway.strips[*index]);
    list_each (index, *near) {
        const RoadStrip *strip = &site->roadway.strips[*index];
        if (!stands_in(building, strip) ||
            (!may_arch && massing_fit_under(building, strip->low - CLEARANCE.deck)))
            continue;
        if (run && (strip != run + count || strip->radius != run->radius ||
                    vec2_distance(strip[-1].to, strip->from) > 0)) {
            claim(&claims, building, run, count);
            count = 0;
        }
        if (count++ == 0)
            run = strip;
    }
    if (run)
        claim(&claims, building, run, count);
    return claims;
}

static void clear_roads(const Site *site, SiteBuilding *building, int **near)
{
    RoadClaims claims = find_claims(site, building, near);
    if (!claims.cuts && !claims.passages)
        return;
    double base = building->plan.parts->base;
    bool has_arch = claims.passages != NULL;
    g_autoptr(PolygonSet) shape = building_shape(building);
    g_autoptr(PolygonSet) cuts = polygon_set_union(claims.cuts);
    g_autoptr(PolygonSet) trimmed = polygon_set_difference(shape, cuts);
    BuildingPart *parts = NULL;
    if (has_arch) {
        g_autoptr(PolygonSet) passages = polygon_set_union(claims.passages);
        g_autoptr(PolygonSet) beside = polygon_set_difference(trimmed, passages);
        g_autoptr(PolygonSet) over = polygon_set_intersection(trimmed, passages);
        add_parts(beside, base, &parts);
        add_parts(over, claims.level + ARCH_HEIGHT, &parts);
        massing_raise_over(building, claims.level + ARCH_HEIGHT);
    } else {
        add_parts(trimmed, base, &parts);
    }
    site_building_set_parts(building, parts);
    if (arrlen(parts) > OUTLINE.parts)
        site_building_set_parts(building, NULL);
}

void footprints_clear_roads(Site *site)
{
    int *near = NULL;
    list_each (building, site->buildings)
        if (building->plan.parts)
            clear_roads(site, building, &near);
    arrfree(near);
}
