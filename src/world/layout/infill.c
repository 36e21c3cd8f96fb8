#include "world/layout/infill.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/layout/massing.h"
#include "world/layout/neighbourhood.h"
#include "world/layout/plots/rows.h"

typedef struct {
    RowShape shape;
    int storeys[2]; // a range
    BuildingUse use;
} RowStyle;

static const RowStyle VILLAS = {{{9, 13}, {8, 10}, 5, {1, 1}, {6, 11}}, {2, 2}, USE_HOUSE};
static const RowStyle TERRACE = {{{7, 8}, {9, 11}, 1.2, {5, 9}, {3, 5}}, {2, 3}, USE_HOUSE};
static const RowStyle HIGH_STREET = {{{11, 17}, {11, 14}, 0.3, {3, 6}, {3, 5}}, {3, 5}, USE_FLATS};

static const struct {
    double mapped;  // metres from a mapped house, within which nothing is added
    double other;   // metres from any other mapped building
    double highway; // metres from a fast or a raised road
    double density; // the share of land that is built on, above which nothing is added
    int neighbours; // mapped buildings: with more of them near, a street is taken to be complete
    double neighbourhood; // metres within which they are counted
    double reach;         // metres within which streets are measured
    double town, city;    // metres of street to a hectare: the least for villas, and for terraces
    double house;         // square metres: the most for a mapped building that may be a house
    int most;             // in a town
} INFILL = {.mapped = 32,
            .other = 5,
            .highway = 8,
            .density = 0.16,
            .neighbours = 10,
            .neighbourhood = 140,
            .reach = 150,
            .town = 60,
            .city = 115,
            .house = 400,
            .most = 40000};

// Metres of street to a hectare. Avenues count for less, since many have two carriageways.
static double street_density(const Site *site, Vec2 point, int **near)
{
    double length = 0;
    Aabb box = aabb_around(point, INFILL.reach);
    roadway_find(&site->roadway, box, near);
    list_each (index, *near) {
        const RoadStrip *strip = &site->roadway.strips[*index];
        if (!strip->is_corner && (strip->kind == ROAD_STREET || strip->kind == ROAD_AVENUE))
            length += vec2_distance(strip->from, strip->to) / (strip->kind == ROAD_AVENUE ? 3 : 1);
    }
    return 1e4 * length / fmax(site_area_within(site, box), INFILL.reach * INFILL.reach);
}

static int mapped_neighbours(const Site *site, Vec2 point, int **near)
{
    int count = 0;
    site_find_buildings(site, aabb_around(point, INFILL.neighbourhood), near);
    list_each (index, *near)
        count += !site->buildings[*index].plan.added;
    return count;
}

// NULL where a street is likely to have no houses, or has its own.
static const RowStyle *choose_style(const Site *site, const Road *road, Vec2 point, int **near)
{
    double streets = street_density(site, point, near);
    // A side street among houses is surely lived in. A main road may only be passing by.
    bool residential = road->kind == ROAD_STREET && site_zone_at(site, point) == ZONE_GARDENS;
    if (neighbourhood_at(site, point).density > INFILL.density ||
        (!residential && mapped_neighbours(site, point, near) > INFILL.neighbours))
        return NULL;
    if (streets > INFILL.city)
        return road->kind == ROAD_AVENUE ? &HIGH_STREET : &TERRACE;
    return streets > INFILL.town || residential ? &VILLAS : NULL;
}

static bool is_building_land(const Site *site, Vec2 point)
{
    Zone zone = site_zone_at(site, point);
    return aabb_distance(site->bounds, point) == 0 && (zone == ZONE_NONE || zone == ZONE_GARDENS);
}

static bool clear_of_highways(const Site *site, const HoledPolygon *plot, int **near)
{
    roadway_find(&site->roadway, aabb_grow(holed_polygon_bounds(plot), INFILL.highway), near);
    list_each (index, *near) {
        const RoadStrip *strip = &site->roadway.strips[*index];
        bool fast = strip->kind == ROAD_MOTORWAY || strip->kind == ROAD_SLIP || strip->high > 1;
        if (holed_polygon_segment_distance(plot, strip->from, strip->to) <
            strip->radius + (fast ? INFILL.highway : 0))
            return false;
    }
    return true;
}

static bool clear_of_mapped(const Site *site, const HoledPolygon *plot, int **near)
{
    Aabb box = holed_polygon_bounds(plot);
    site_find_buildings(site, aabb_grow(box, INFILL.mapped), near);
    list_each (index, *near) {
        const SiteBuilding *other = &site->buildings[*index];
        bool home = other->area < INFILL.house &&
                    (other->plan.use == USE_HOUSE || other->plan.use == USE_FLATS);
        double margin = home ? INFILL.mapped : INFILL.other;
        if (other->plan.added || !aabb_touches(aabb_grow(box, margin), other->box))
            continue;
        list_each (part, other->plan.parts)
            for (ptrdiff_t i = 0, count = arrlen(plot->outline); i < count; i++)
                if (holed_polygon_segment_distance(&part->footprint, plot->outline[i],
                                                   plot->outline[(i + 1) % count]) < margin)
                    return false;
        if (holed_polygon_contains(plot, aabb_centre(other->box)))
            return false;
    }
    return true;
}

// The street that is being built up.
typedef struct {
    Site *site;
    Occupancy *occupancy; // NULL until a street needs it
    const RowStyle *style;
    Random random;
    int storeys; // of the present terrace
    int *near;   // scratch
} Infill;

static bool add_house(void *context, const RowPlot *plot)
{
    Infill *infill = context;
    Site *site = infill->site;
    const RowStyle *style = infill->style;
    if (plot->place == 0 || infill->storeys == 0 || style->use != USE_HOUSE)
        infill->storeys = random_int(&infill->random, style->storeys[0], style->storeys[1]);
    HoledPolygon footprint = footprint_from_convex(&plot->footprint);
    bool fits = is_building_land(site, aabb_centre(holed_polygon_bounds(&footprint)));
    list_each (corner, footprint.outline)
        fits = fits && is_building_land(site, *corner);
    if (!fits || !clear_of_mapped(site, &footprint, &infill->near) ||
        !clear_of_highways(site, &footprint, &infill->near)) {
        holed_polygon_free(&footprint);
        return false;
    }
    SiteBuilding *house = site_add_building(
        site, footprint,
        (BuildingFacts){.has_use = true, .use = style->use, .storeys = infill->storeys});
    house->plan.added = true;
    house->attached = style->shape.run[1] > 1;
    house->heading = vec2_heading(row_plot_facing(plot));
    house->fronts = 1;
    massing_choose(site, house);
    return true;
}

static void build_side(Infill *infill, const Tile *roads, const Road *road, bool reversed)
{
    if (!infill->occupancy)
        infill->occupancy = occupancy_new(infill->site->bounds, roads->roads);
    Vec2 *line = NULL;
    road_centre_line(road, reversed, &line);
    infill->random = site_random(infill->site, STREAM_ROW, vec2_lerp(line[0], line[1], 0.25));
    infill->storeys = 0;
    rows_cut(
        &(RowCutter){infill->occupancy, &infill->style->shape, &infill->random, add_house, infill},
        line, occupancy_road_reach(road, reversed));
    arrfree(line);
}

// Avenues and long streets get the corner plots.
static int more_important_first(const void *first, const void *second)
{
    const Road *a = *(const Road *const *)first, *b = *(const Road *const *)second;
    if (a->kind != b->kind)
        return a->kind == ROAD_AVENUE ? -1 : 1;
    return a->length != b->length ? (a->length > b->length ? -1 : 1) : (a > b) - (a < b);
}

void infill_add_rows(Site *site, const Tile *roads)
{
    const Road **streets = NULL;
    list_each (road, roads->roads)
        if ((road->kind == ROAD_STREET || road->kind == ROAD_AVENUE) && !road->roundabout)
            arrput(streets, road);
    list_sort(streets, more_important_first);
    ptrdiff_t limit = arrlen(site->buildings) + INFILL.most;
    Infill infill = {site};
    list_each (street, streets) {
        const Road *road = *street;
        infill.style =
            choose_style(site, road, polyline_point(road->points, road->length / 2), &infill.near);
        for (int reversed = 0; reversed < 2 && infill.style && arrlen(site->buildings) < limit;
             reversed++)
            build_side(&infill, roads, road, reversed);
    }
    g_clear_pointer(&infill.occupancy, occupancy_free);
    arrfree(infill.near);
    arrfree(streets);
}
