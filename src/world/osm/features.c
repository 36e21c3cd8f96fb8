#include "world/osm/features.h"

#include "core/geometry/aabb_tree.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/osm/buildings.h"

#define TREE_ROW_STEP 9.0 // metres
#define MAX_ROW_TREES 200
#define MAX_OUTLINES 16 // that are tried for one part of a building
#define MAX_WIDTH 150   // metres: a line that is wider is a mistake

// The first that matches counts.
static const struct {
    const char *key, *values;
    Zone zone;
} AREAS[] = {
    {"natural", "water", ZONE_WATER},
    {"waterway", "riverbank|dock", ZONE_WATER},
    {"landuse", "reservoir|basin", ZONE_WATER},
    {"leisure", "swimming_pool", ZONE_WATER},
    {"amenity", "parking", ZONE_CAR_PARK},
    {"man_made", "pier|breakwater|quay|groyne", ZONE_PATH},
    {"place", "square", ZONE_SQUARE},
    {"amenity", "marketplace", ZONE_SQUARE},
    {"natural", "beach|sand|shingle", ZONE_SAND},
    {"golf", "bunker", ZONE_SAND},
    {"natural", "wood", ZONE_WOOD},
    {"landuse", "forest", ZONE_WOOD},
    {"leisure", "pitch|track|stadium", ZONE_PITCH},
    {"leisure", "park|garden", ZONE_PARK},
    {"landuse", "cemetery|orchard|village_green", ZONE_PARK},
    {"amenity", "grave_yard", ZONE_PARK},
    {"landuse", "grass|recreation_ground|allotments|flowerbed", ZONE_GRASS},
    {"leisure", "playground|common|golf_course|dog_park|recreation_ground", ZONE_GRASS},
    {"natural", "scrub|heath|grassland|wetland|mud|bare_rock", ZONE_HEATH},
    {"landuse", "meadow|greenfield|brownfield|military", ZONE_HEATH},
    {"aeroway", "aerodrome", ZONE_HEATH},
    {"landuse", "railway", ZONE_RAILWAY},
    {"landuse", "retail", ZONE_CENTRE},
    {"landuse", "commercial", ZONE_OFFICES},
    {"amenity", "fuel|bus_station", ZONE_CENTRE},
    {"landuse", "industrial|construction|garages|farmyard|port|quarry|landfill|depot",
     ZONE_INDUSTRY},
    {"power", "substation|plant", ZONE_INDUSTRY},
    {"amenity", "school|college|kindergarten|hospital|university", ZONE_GROUNDS},
    {"leisure", "sports_centre", ZONE_GROUNDS},
    {"landuse", "residential", ZONE_GARDENS},
    {"landuse", "farmland|farm|vineyard|plant_nursery", ZONE_CROPS},
};

static const struct {
    const char *key, *values;
    Zone zone;
    double width; // metres, unless it gives its own
    bool parks_only, has_lamps;
} LINES[] = {
    {"waterway", "river", ZONE_WATER, 14},
    {"waterway", "canal", ZONE_WATER, 9},
    {"waterway", "stream", ZONE_WATER, 2.5},
    {"man_made", "pier", ZONE_PATH, 3},
    {"man_made", "breakwater|groyne", ZONE_PATH, 6},
    {"highway", "pedestrian", ZONE_PATH, 6, .has_lamps = true},
    {"highway", "footway|path|cycleway", ZONE_PATH, 2.4, .parks_only = true},
    {"railway", "rail|light_rail|narrow_gauge", ZONE_TRACKS, 5.5},
};

static const struct {
    const char *key, *value;
    SolidKind kind;
} PROPS[] = {
    {"natural", "tree", SOLID_TREE},
    {"amenity", "bench", SOLID_BENCH},
    {"amenity", "fountain", SOLID_FOUNTAIN},
};

static bool is_out_of_sight(OsmTags tags)
{
    return (osm_tag(tags, "tunnel") && !osm_tag_is(tags, "tunnel", "no|building_passage")) ||
           osm_tag_is(tags, "location", "underground|indoor|roof") ||
           osm_tag_is(tags, "covered", "yes") || osm_tag_is(tags, "indoor", "yes") ||
           osm_tag_is(tags, "parking", "underground|rooftop|multi-storey|lane");
}

static bool is_paved_area(OsmTags tags, bool is_relation)
{
    return osm_tag_is(tags, "highway", "pedestrian|footway") &&
           (is_relation || osm_tag_is(tags, "area", "yes"));
}

static Zone zone_of(const OsmArea *area)
{
    if (is_out_of_sight(area->tags))
        return ZONE_NONE;
    if (is_paved_area(area->tags, area->id < 0))
        return ZONE_SQUARE;
    for (size_t i = 0; i < G_N_ELEMENTS(AREAS); i++)
        if (osm_tag_is(area->tags, AREAS[i].key, AREAS[i].values))
            return AREAS[i].zone;
    return ZONE_NONE;
}

static Wares wares_of(OsmTags tags)
{
    static const char *const TRADES[WARES_NONE] = {
        [WARES_BOOKS] = "books|library|newsagent|stationery",
        [WARES_BOTTLES] = "alcohol|bar|beverages|chemist|cosmetics|perfumery|pharmacy|pub|wine",
        [WARES_BREAD] = "bakery|butcher|cheese|confectionery|deli|pastry",
        [WARES_PRODUCE] = "farm|greengrocer|supermarket",
        [WARES_FLOWERS] = "florist|garden_centre",
        [WARES_CLOTHES] = "boutique|charity|clothes|fashion|shoes|sports|tailor",
        [WARES_WHEELS] = "bicycle|car|car_parts|car_repair|motorcycle|music|tyres|watches",
        [WARES_MACHINES] = "appliance|dry_cleaning|laundry",
        [WARES_POSTERS] = "art|bank|beauty|cinema|estate_agent|hairdresser|theatre|travel_agency",
        [WARES_CAFE] = "cafe|fast_food|ice_cream|restaurant",
    };
    for (Wares wares = WARES_BOOKS; wares < WARES_NONE; wares++)
        if (osm_tag_is(tags, "shop", TRADES[wares]) || osm_tag_is(tags, "amenity", TRADES[wares]))
            return wares;
    return WARES_BOXES;
}

static void add_shop(TownFeatures *features, OsmTags tags, Vec2 position)
{
    if (!osm_is_shop(tags))
        return;
    const char *name = osm_tag(tags, osm_tag(tags, "name") ? "name" : "brand");
    name = name && *name ? g_string_chunk_insert_const(features->names, name) : NULL;
    arrput(features->shops, ((Shop){position, name, wares_of(tags)}));
}

static void add_prop(TownFeatures *features, OsmTags tags, Vec2 position)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PROPS); i++)
        if (osm_tag_is(tags, PROPS[i].key, PROPS[i].value))
            arrput(features->props, ((MappedProp){PROPS[i].kind, position,
                                                  fmax(0, osm_tag_metres(tags, "height"))}));
}

// Its middle if that is inside it, and otherwise a point just within a wall.
static Vec2 point_inside(const HoledPolygon *polygon)
{
    const Vec2 *ring = polygon->outline;
    Vec2 middle = aabb_centre(holed_polygon_bounds(polygon));
    if (holed_polygon_contains(polygon, middle))
        return middle;
    Vec2 inwards = vec2_right(vec2_unit(vec2_sub(ring[1], ring[0])));
    return vec2_add_scaled(vec2_lerp(ring[0], ring[1], 0.5), inwards, 0.5);
}

static void add_area(TownFeatures *features, const OsmArea *area)
{
    if (osm_is_building(area->tags)) {
        arrput(features->buildings, ((MappedBuilding){holed_polygon_copy(&area->polygon),
                                                      osm_building_facts(area->tags)}));
    } else if (!osm_tag(area->tags, "building")) {
        Zone zone = zone_of(area);
        bool flows = osm_tag(area->tags, "waterway") ||
                     osm_tag_is(area->tags, "water", "river|canal|stream");
        if (zone != ZONE_NONE)
            arrput(features->areas,
                   ((MappedArea){zone, holed_polygon_copy(&area->polygon), flows}));
    }
    Vec2 inside = point_inside(&area->polygon);
    add_shop(features, area->tags, inside);
    add_prop(features, area->tags, inside);
}

// Sums over those parts of a building that give a height, and over those that give storeys.
typedef struct {
    double volume, height_area;
    double floor_area, storeys_area;
} PartSums;

static void sum_part(PartSums *sums, const OsmArea *part)
{
    BuildingFacts facts = osm_building_facts(part->tags);
    double area = holed_polygon_area(&part->polygon);
    sums->volume += area * facts.height;
    sums->height_area += facts.height > 0 ? area : 0;
    sums->floor_area += area * facts.storeys;
    sums->storeys_area += facts.storeys > 0 ? area : 0;
}

// An outline that says nothing of its height takes the mean of its parts, if they cover half of it.
static void take_heights_from_parts(MappedBuilding *buildings, const OsmArea *areas)
{
    Aabb *boxes = NULL;
    list_each (building, buildings)
        arrput(boxes, holed_polygon_bounds(&building->footprint));
    AabbTree tree = aabb_tree_new(boxes);
    PartSums *sums = g_new0(PartSums, arrlenu(buildings) + 1);
    int *near = NULL;
    list_each (part, areas) {
        if (!osm_tag(part->tags, "building:part"))
            continue;
        Vec2 inside = point_inside(&part->polygon);
        aabb_tree_query(&tree, (Aabb){inside, inside}, MAX_OUTLINES, &near);
        list_each (index, near)
            if (holed_polygon_contains(&buildings[*index].footprint, inside))
                sum_part(&sums[*index], part);
    }
    list_each (building, buildings) {
        const PartSums *sum = &sums[building - buildings];
        double half = fmax(holed_polygon_area(&building->footprint) / 2, 0);
        if (building->facts.height > 0 || building->facts.storeys > 0)
            continue;
        if (sum->height_area > half)
            building->facts.height = sum->volume / sum->height_area;
        if (sum->storeys_area > half)
            building->facts.storeys = (int)lround(sum->floor_area / sum->storeys_area);
    }
    g_free(sums);
    arrfree(near);
    aabb_tree_free(&tree);
    arrfree(boxes);
}

// Returns a list.
static Vec2 *way_points(const OsmExtract *extract, const OsmWay *way)
{
    Vec2 *points = NULL;
    list_each (node, way->nodes)
        arrput(points, extract->nodes[*node].position);
    return points;
}

static void add_tree_row(TownFeatures *features, const Vec2 *points)
{
    double length = polyline_length(points);
    int gaps = (int)clamp(round(length / TREE_ROW_STEP), 1, MAX_ROW_TREES);
    for (int i = 0; i <= gaps; i++)
        arrput(features->props,
               ((MappedProp){SOLID_TREE, polyline_pose(points, length * i / gaps).position}));
}

static void add_line(TownFeatures *features, const OsmExtract *extract, const OsmWay *way)
{
    OsmTags tags = way->tags;
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        if (!osm_tag_is(tags, LINES[i].key, LINES[i].values))
            continue;
        bool bridge = osm_tag(tags, "bridge") && !osm_tag_is(tags, "bridge", "no");
        if (is_out_of_sight(tags) || is_paved_area(tags, false) ||
            osm_tag_is(tags, "footway", "sidewalk|crossing") ||
            (bridge && LINES[i].zone == ZONE_TRACKS))
            return;
        double width = osm_tag_metres(tags, "width");
        arrput(features->lines,
               ((MappedLine){LINES[i].zone, way_points(extract, way),
                             width >= 2 && width <= MAX_WIDTH ? width : LINES[i].width,
                             LINES[i].parks_only, LINES[i].has_lamps}));
        return;
    }
}

static void add_way(TownFeatures *features, const OsmExtract *extract, const OsmWay *way)
{
    if (osm_tag_is(way->tags, "natural", "coastline")) {
        arrput(features->coasts, way_points(extract, way));
    } else if (osm_tag_is(way->tags, "natural", "tree_row")) {
        Vec2 *points = way_points(extract, way);
        add_tree_row(features, points);
        arrfree(points);
    } else {
        add_line(features, extract, way);
    }
}

// Where a town's centre is roofed with tile and slate.
static bool is_northern_europe(LonLat place)
{
    return place.latitude > 44 && place.longitude > -25 && place.longitude < 45;
}

TownFeatures osm_features(const OsmExtract *extract)
{
    TownFeatures features = {.bounds = extract->bounds,
                             .flat_roofs = !is_northern_europe(extract->origin),
                             .names = g_string_chunk_new(4096)};
    list_each (area, extract->areas)
        add_area(&features, area);
    take_heights_from_parts(features.buildings, extract->areas);
    list_each (way, extract->ways)
        add_way(&features, extract, way);
    list_each (node, extract->nodes) {
        if (node->tags.count > 0) {
            add_shop(&features, node->tags, node->position);
            add_prop(&features, node->tags, node->position);
        }
    }
    return features;
}
