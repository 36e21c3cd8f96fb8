#include "world/layout/infill.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/layout/massing.h"
#include "world/layout/neighbourhood.h"

// Lengths are in metres, and each pair is a range.
typedef struct {
    double frontage[2], depth[2];
    double gap[2];   // between neighbours
    double set_back; // from the pavement
    int run[2];      // how many stand together before an alley
    int storeys[2];
    BuildingUse use;
} RowStyle;

static const RowStyle VILLAS = {{9, 13}, {8, 10}, {6, 11}, 5, {1, 1}, {2, 2}, USE_HOUSE};
static const RowStyle TERRACE = {{7, 8}, {9, 11}, {3, 5}, 1.2, {5, 9}, {2, 3}, USE_HOUSE};
static const RowStyle HIGH_STREET = {{11, 17}, {11, 14}, {3, 5}, 0.3, {3, 6}, {3, 5}, USE_FLATS};

static const struct {
    double mapped;        // metres from a mapped house, within which nothing is added
    double other;         // metres from any other mapped building
    double added;         // metres from a house of another row
    double kerb, highway; // metres from any tarmac, and from a fast or a raised road
    double density;       // the share of land that is built on, above which nothing is added
    int neighbours; // mapped buildings: with more of them near, a street is taken to be complete
    double neighbourhood; // metres within which they are counted
    double reach;         // metres within which streets are measured
    double town, city;    // metres of street to a hectare: the least for villas, and for terraces
    double corner;        // metres from a junction's mouth
    double retry;         // metres further on, after a plot is refused
    double bend;          // radians: the most that a street may turn along one terrace
    double house;         // square metres: the most for a mapped building that may be a house
    int most;             // in a town
} INFILL = {.mapped = 32,
            .other = 5,
            .added = 1.5,
            .kerb = 0.8,
            .highway = 8,
            .density = 0.16,
            .neighbours = 10,
            .neighbourhood = 140,
            .reach = 150,
            .town = 60,
            .city = 115,
            .corner = 2,
            .retry = 3,
            .bend = 0.06,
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

static bool clear_of_roads(const Site *site, const HoledPolygon *plot, int **near)
{
    roadway_find(&site->roadway, aabb_grow(holed_polygon_bounds(plot), INFILL.highway), near);
    list_each (index, *near) {
        const RoadStrip *strip = &site->roadway.strips[*index];
        bool fast = strip->kind == ROAD_MOTORWAY || strip->kind == ROAD_SLIP || strip->high > 1;
        double margin = fast ? INFILL.highway
                             : fmax(INFILL.kerb, fmin(strip->pavements[0], strip->pavements[1]));
        if (holed_polygon_segment_distance(plot, strip->from, strip->to) < strip->radius + margin)
            return false;
    }
    return true;
}

// Buildings from `run` on are of its own terrace.
static bool clear_of_buildings(const Site *site, const HoledPolygon *plot, int run, int **near)
{
    Aabb box = holed_polygon_bounds(plot);
    site_find_buildings(site, aabb_grow(box, INFILL.mapped), near);
    list_each (index, *near) {
        const SiteBuilding *other = &site->buildings[*index];
        bool home = other->area < INFILL.house &&
                    (other->plan.use == USE_HOUSE || other->plan.use == USE_FLATS);
        double margin = other->plan.added ? INFILL.added : home ? INFILL.mapped : INFILL.other;
        if (*index >= run || !aabb_touches(aabb_grow(box, margin), other->box))
            continue;
        list_each (part, other->plan.parts)
            for (int i = 0; i < 4; i++)
                if (holed_polygon_segment_distance(&part->footprint, plot->outline[i],
                                                   plot->outline[(i + 1) % 4]) < margin)
                    return false;
        if (holed_polygon_contains(plot, aabb_centre(other->box)))
            return false;
    }
    return true;
}

// One side of a street, as it is built up.
typedef struct {
    Site *site;
    const RowStyle *style;
    Vec2 *line;  // a list: the centre line, with the houses on its right
    double edge; // metres from that to the back of the pavement
    Random random;
    int *near; // scratch
} StreetSide;

// `corner` is at the street's end of its first side wall, and faces along the street.
static bool add_house(StreetSide *side, Pose corner, Vec2 size, BuildingFacts facts, int run)
{
    Site *site = side->site;
    HoledPolygon plot = {0};
    const Vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.z}};
    bool fits = is_building_land(site, pose_point(corner, size.x / 2, size.z / 2));
    for (int i = 0; i < 4; i++) {
        arrput(plot.outline, pose_point(corner, corners[i].x, corners[i].z));
        fits = fits && is_building_land(site, plot.outline[i]);
    }
    if (!fits || !clear_of_buildings(site, &plot, run, &side->near) ||
        !clear_of_roads(site, &plot, &side->near)) {
        holed_polygon_free(&plot);
        return false;
    }
    SiteBuilding *house = site_add_building(site, plot, facts);
    house->plan.added = true;
    house->attached = side->style->run[1] > 1;
    house->heading = remainder(corner.heading - TAU / 4, TAU);
    house->fronts = 1;
    massing_choose(site, house);
    return true;
}

// Builds one straight terrace, or one villa. Returns the metres of street that it takes.
static double add_run(StreetSide *side, double from, double to)
{
    const RowStyle *style = side->style;
    Random *random = &side->random;
    int count = random_int(random, style->run[0], style->run[1]);
    double depth = random_real(random, style->depth[0], style->depth[1]);
    BuildingFacts facts = {.has_use = true, .use = style->use};
    int run = (int)arrlen(side->site->buildings);
    Pose start = polyline_pose(side->line, from);
    start.heading = polyline_pose(side->line, from + style->frontage[0] / 2).heading;
    double length = 0;
    for (int i = 0; i < count; i++) {
        double frontage = random_real(random, style->frontage[0], style->frontage[1]);
        if (i == 0 || style->use != USE_HOUSE)
            facts.storeys = random_int(random, style->storeys[0], style->storeys[1]);
        double turn =
            angle_between(start.heading, polyline_pose(side->line, from + length).heading);
        Pose corner = {pose_point(start, length, side->edge + style->set_back), start.heading};
        if (from + length + frontage > to || (i > 0 && fabs(turn) > INFILL.bend) ||
            !add_house(side, corner, (Vec2){frontage, depth}, facts, run))
            break;
        length += frontage;
    }
    return length > 0 ? length + random_real(random, style->gap[0], style->gap[1]) : INFILL.retry;
}

static void build_side(Site *site, const Tile *tile, DirectedRoad way, const RowStyle *style)
{
    const Road *road = tile_road(tile, way.id);
    StreetSide side = {.site = site,
                       .style = style,
                       .edge = road->width / 2 + fmax(1, road->pavements[way.reversed])};
    road_centre_line(road, way.reversed, &side.line);
    side.random = site_random(site, STREAM_ROW, vec2_lerp(side.line[0], side.line[1], 0.25));
    for (double along = INFILL.corner; along < road->length;)
        along += add_run(&side, along, road->length + style->frontage[0] / 2);
    arrfree(side.line);
    arrfree(side.near);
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
    int *near = NULL;
    list_each (street, streets) {
        const Road *road = *street;
        Vec2 middle = polyline_pose(road->points, road->length / 2).position;
        const RowStyle *style = choose_style(site, road, middle, &near);
        for (int reversed = 0; reversed < 2 && style && arrlen(site->buildings) < limit; reversed++)
            build_side(site, roads, (DirectedRoad){road->id, reversed}, style);
    }
    arrfree(near);
    arrfree(streets);
}
