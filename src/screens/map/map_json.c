#include "screens/map/map_json.h"

#include <glib.h>
#include <string.h>

#include "city/events/town_events.h"
#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "world/ramps.h"
#include "world/terrain.h"
#include "world/world_def.h"

#define DIGITS 12          // a tenth of a millimetre, at the edge of the world
#define GROUND_SAMPLES 101 // along each side of the square
#define WATER_DEPTH 2.0    // metres, wherever a flat world has water

static const char *const ROAD_KIND_NAMES[ROAD_KIND_COUNT] = {
    [ROAD_STREET] = "street",     [ROAD_AVENUE] = "avenue", [ROAD_COUNTRY] = "country",
    [ROAD_MOTORWAY] = "motorway", [ROAD_SLIP] = "slip",     [ROAD_SERVICE] = "service",
    [ROAD_DIRT] = "dirt",
};

static const char *const LANDMARK_KIND_NAMES[LANDMARK_KIND_COUNT] = {
    [LANDMARK_LIGHTHOUSE] = "lighthouse",
    [LANDMARK_BIG_WHEEL] = "big-wheel",
    [LANDMARK_FORT] = "fort",
    [LANDMARK_HARBOUR] = "harbour",
    [LANDMARK_JETTY] = "jetty",
    [LANDMARK_CRANE] = "crane",
    [LANDMARK_SHIP] = "ship",
    [LANDMARK_PAVILION] = "pavilion",
    [LANDMARK_BRIDGE] = "bridge",
    [LANDMARK_DAM] = "dam",
    [LANDMARK_CATHEDRAL] = "cathedral",
    [LANDMARK_IRON_TOWER] = "iron-tower",
    [LANDMARK_TRIUMPHAL_ARCH] = "triumphal-arch",
    [LANDMARK_WINDMILL] = "windmill",
    [LANDMARK_ONION_SPIRE] = "onion-spire",
    [LANDMARK_CABLE_CAR] = "cable-car",
    [LANDMARK_CABLE_MAST] = "cable-mast",
    [LANDMARK_SKI_JUMP] = "ski-jump",
    [LANDMARK_PYRAMID] = "pyramid",
    [LANDMARK_ROCK_ARCH] = "rock-arch",
    [LANDMARK_RADIO_DISH] = "radio-dish",
    [LANDMARK_COWBOY] = "cowboy",
    [LANDMARK_WIND_TURBINE] = "wind-turbine",
    [LANDMARK_FILLING_STATION] = "filling-station",
    [LANDMARK_WATER_TANK] = "water-tank",
    [LANDMARK_BILLBOARD] = "billboard",
    [LANDMARK_HOODOOS] = "hoodoos",
    [LANDMARK_GIANT_ROBOT] = "giant-robot",
    [LANDMARK_GIANT_BUNNY] = "giant-bunny",
};

static const ParcelKind PARCEL_KINDS[] = {PARCEL_BLOCK, PARCEL_FIELD, PARCEL_CELL};

// A large map has a million items, which would take a gigabyte as a tree. So each becomes text as
// soon as it is made. Takes over the item.
static void append_item(GString *text, json_t *item)
{
    char *dumped = json_dumps(item, JSON_REAL_PRECISION(DIGITS));
    g_string_append(text, text->str[text->len - 1] == '[' ? "" : ", ");
    g_string_append(text, dumped);
    free(dumped);
    json_decref(item);
}

static json_t *point_json(Vec2 point)
{
    return json_pack("[f, f]", point.x, point.z);
}

static json_t *points_json(const Vec2 *points, int count)
{
    json_t *all = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(all, point_json(points[i]));
    return all;
}

static json_t *towns_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Town *towns = NULL;
    world_find_towns(world, area, &towns);
    list_each (town, towns)
        json_array_append_new(all, json_pack("{s:s, s:o, s:o}", "name", town->name, "min",
                                             point_json(town->bounds.min), "max",
                                             point_json(town->bounds.max)));
    arrfree(towns);
    return all;
}

static json_t *landmarks_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Vec2i *tiles = NULL;
    world_find_tiles(world, area, &tiles);
    list_each (coords, tiles) {
        const Tile *tile = world_tile(world, *coords);
        list_each (landmark, tile->landmarks) {
            Vec2 position = landmark->pose.position;
            if (aabb_distance(area, position) <= landmark->radius)
                json_array_append_new(all, json_pack("{s:s?, s:s?, s:f, s:f, s:f, s:f}", "kind",
                                                     LANDMARK_KIND_NAMES[landmark->kind], "name",
                                                     landmark->name, "x", position.x, "z",
                                                     position.z, "base", landmark->base, "height",
                                                     landmark->height));
        }
    }
    arrfree(tiles);
    return all;
}

static json_t *ramps_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Ramp *ramps = NULL;
    world_find_ramps(world, area, &ramps);
    list_each (ramp, ramps)
        json_array_append_new(all, json_pack("{s:f, s:f, s:f}", "x", ramp->toe.position.x, "z",
                                             ramp->toe.position.z, "heading",
                                             fmod(degrees(ramp->toe.heading) + 720, 360)));
    arrfree(ramps);
    return all;
}

static void add_events(json_t *all, World *world, Town town)
{
    TownEvents events = {.town = town};
    town_events_complete(&events, world);
    list_each (event, events.events)
        json_array_append_new(all,
                              json_pack("{s:s, s:s, s:s, s:f, s:f}", "id", event->id, "kind",
                                        EVENT_KINDS[event->kind].name, "name", event->name, "x",
                                        event->pose.position.x, "z", event->pose.position.z));
    town_events_free(&events);
}

// A tile at a time, since a large square has more than the world keeps.
static json_t *events_json(World *world, Aabb area)
{
    json_t *all = json_array();
    Vec2i *tiles = NULL;
    world_find_tiles(world, area, &tiles);
    list_each (coords, tiles) {
        for (int i = 0; i < arrlen(world_tile(world, *coords)->towns); i++) {
            Town town = world_tile(world, *coords)->towns[i];
            if (aabb_touches(town.bounds, area))
                add_events(all, world, town);
        }
    }
    arrfree(tiles);
    return all;
}

// ---- Roads

// Appends the stretch between two of a road's points, if they differ.
static void add_stretch(GString *text, const Road *road, int first, int last, const char *structure)
{
    if (last <= first)
        return;
    json_t *heights = json_array();
    for (int i = first; i <= last; i++)
        json_array_append_new(heights, json_real(road->heights ? road->heights[i] : 0));
    append_item(text,
                json_pack("{s:f, s:o, s:o, s:[i, i], s:s, s:s?, s:s?, s:b}", "width", road->width,
                          "points", points_json(road->points + first, last - first + 1), "heights",
                          heights, "lanes", road->lanes[0], road->lanes[1], "kind",
                          ROAD_KIND_NAMES[road->kind], "name", road->name, "structure", structure,
                          "roundabout", road->roundabout));
}

static void add_roads(GString *text, World *world, Aabb area)
{
    FeatureId *ids = NULL;
    world_find_roads(world, area, &ids);
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        int reached = 0;
        list_each (bridge, road->bridges) {
            add_stretch(text, road, reached, bridge->first, NULL);
            add_stretch(text, road, bridge->first, bridge->last, "bridge");
            reached = bridge->last;
        }
        add_stretch(text, road, reached, (int)arrlen(road->points) - 1, NULL);
    }
    arrfree(ids);
}

// ---- Solids

static json_t *prism_json(SolidKind kind, const Vec2 *outline, int corners, double base,
                          double height)
{
    Aabb box = points_bounds(outline, corners);
    return json_pack("{s:s, s:o, s:o, s:f, s:f, s:o, s:b}", "kind", SOLID_NAMES[kind], "min",
                     point_json(box.min), "max", point_json(box.max), "height", height, "base",
                     base, "outline", points_json(outline, corners), "breaks",
                     solid_breaks(&(Solid){.kind = kind}));
}

static json_t *solid_json(const Solid *solid)
{
    ConvexPolygon outline = solid_footprint(solid);
    return prism_json(solid->kind, outline.corners, outline.count, solid->base, solid->height);
}

// Appends outlines without holes to a list. A cut from north to south opens each courtyard.
static void cut_open(const HoledPolygon *polygon, Vec2 ***outlines)
{
    int corners = (int)arrlen(polygon->outline);
    if (arrlen(polygon->holes) == 0) {
        Vec2 *copy = NULL;
        memcpy(arraddnptr(copy, corners), polygon->outline, (size_t)corners * sizeof *copy);
        arrput(*outlines, copy);
        return;
    }
    const Vec2 *hole = polygon->holes[arrlen(polygon->holes) / 2];
    Aabb west = aabb_grow(points_bounds(polygon->outline, corners), 1), east = west;
    west.max.x = east.min.x = aabb_centre(points_bounds(hole, (int)arrlen(hole))).x;
    g_autoptr(PolygonSet) whole = polygon_set_new(polygon);
    for (int side = 0; side < 2; side++) {
        g_autoptr(PolygonSet) box = polygon_set_from_aabb(side ? east : west);
        g_autoptr(PolygonSet) half = polygon_set_intersection(whole, box);
        HoledPolygon *pieces = polygon_set_polygons(half);
        list_each (piece, pieces) {
            bool is_simpler = arrlen(piece->holes) < arrlen(polygon->holes);
            cut_open(is_simpler ? piece : &(HoledPolygon){.outline = piece->outline}, outlines);
        }
        holed_polygons_free(pieces);
    }
}

static void add_building(GString *text, const WorldObject *object)
{
    SolidKind kind = SOLID_BUILDING;
    list_each (part, object->plan->parts) {
        Vec2 **outlines = NULL;
        cut_open(&part->footprint, &outlines);
        list_each (outline, outlines) {
            json_t *piece =
                prism_json(kind, *outline, (int)arrlen(*outline), object->solid.base + part->base,
                           object->solid.height - part->base);
            json_object_set_new(piece, "added", json_boolean(object->plan->added));
            append_item(text, piece);
            arrfree(*outline);
            kind = SOLID_BUILDING_PART;
        }
        arrfree(outlines);
    }
}

static FeatureId *find_parcels(World *world, Aabb area)
{
    FeatureId *parcels = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(PARCEL_KINDS); i++)
        world_find_parcels(world, area, PARCEL_KINDS[i], &parcels);
    return parcels;
}

// From the objects, since the solids that cars hit are a building's convex pieces.
static void add_solids(GString *text, World *world, Aabb area)
{
    FeatureId *parcels = find_parcels(world, area);
    list_each (parcel, parcels) {
        const WorldObject *objects = world_objects(world, *parcel);
        list_each (object, objects) {
            if (!aabb_touches(object->solid.box, area))
                continue;
            if (object->plan)
                add_building(text, object);
            else
                append_item(text, solid_json(&object->solid));
        }
    }
    arrfree(parcels);
}

// ---- The ground

static double cover_depth(World *world, Vec2 point)
{
    int top = -1;
    FeatureId *parcels = find_parcels(world, aabb_around(point, 0));
    list_each (id, parcels) {
        const Parcel *parcel = world_parcel(world, *id);
        list_each (area, parcel->areas)
            if ((int)area->cover > top && holed_polygon_distance(&area->polygon, point) <= 0)
                top = (int)area->cover;
    }
    arrfree(parcels);
    return top == COVER_WATER ? WATER_DEPTH : 0;
}

// To the centimetre.
static json_t *ground_json(World *world, Aabb square)
{
    double step = aabb_size(square).x / (GROUND_SAMPLES - 1);
    json_t *heights = json_array(), *depths = json_array();
    for (int row = 0; row < GROUND_SAMPLES; row++) {
        json_t *height_row = json_array(), *depth_row = json_array();
        for (int column = 0; column < GROUND_SAMPLES; column++) {
            Vec2 point = vec2_add(square.min, (Vec2){column * step, row * step});
            TerrainPoint terrain = world_terrain_at(world, point);
            double depth = world_has_terrain(world) ? fmax(terrain.water - terrain.height, 0)
                                                    : cover_depth(world, point);
            json_array_append_new(height_row, json_real(round(100 * terrain.height) / 100));
            json_array_append_new(depth_row, json_real(ceil(100 * depth) / 100));
        }
        json_array_append_new(heights, height_row);
        json_array_append_new(depths, depth_row);
    }
    return json_pack("{s:o, s:f, s:o, s:o}", "origin", point_json(square.min), "step", step,
                     "heights", heights, "water", depths);
}

json_t *world_json(const World *world)
{
    const WorldSource *source = world_source(world);
    json_t *seed =
        world_is_real(world) ? json_null() : json_string(seed_code(world_seed(world)).text);
    return json_pack("{s:o, s:s?, s:s}", "seed", seed, "land", source->land, "side",
                     source->keeps_left ? "left" : "right");
}

char *map_json(World *world, Vec2 centre, double radius)
{
    const WorldSource *source = world_source(world);
    Aabb area = aabb_around(centre, radius);
    Pose start = source->start;

    json_t *map = world_json(world);
    json_object_set_new(map, "generator", json_integer(source->generator));
    if (source->credit)
        json_object_set_new(map, "credit", json_string(source->credit));
    if (world_is_real(world)) {
        json_object_set_new(map, "hash", json_sprintf("%016" G_GINT64_MODIFIER "x", source->seed));
        json_object_set_new(map, "place",
                            json_pack("{s:f, s:f}", "latitude", source->origin->latitude,
                                      "longitude", source->origin->longitude));
    }
    json_object_set_new(map, "start",
                        json_pack("{s:f, s:f, s:f}", "x", start.position.x, "z", start.position.z,
                                  "heading", degrees(start.heading)));
    json_object_set_new(map, "towns", towns_json(world, area));
    json_object_set_new(map, "landmarks", landmarks_json(world, area));
    json_object_set_new(map, "ramps", ramps_json(world, area));
    json_object_set_new(map, "events", events_json(world, area));
    json_object_set_new(map, "ground", ground_json(world, area));

    char *members = json_dumps(map, JSON_REAL_PRECISION(DIGITS) | JSON_EMBED);
    GString *text = g_string_new("{");
    g_string_append(g_string_append(text, members), ", \"roads\": [");
    free(members);
    json_decref(map);
    add_roads(text, world, area);
    g_string_append(text, "], \"solids\": [");
    add_solids(text, world, area);
    return g_string_free(g_string_append(text, "]}\n"), false);
}
