#include "world/world.h"

#include <assert.h>
#include <glib.h>
#include <limits.h>

#include "core/cache.h"
#include "core/geometry/cell_range.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "physics/obb.h"
#include "world/classic/classic.h"
#include "world/lands/source.h"
#include "world/osm/source.h"
#include "world/tile_queue.h"

#define KEPT_WIDTH 9000.0 // metres, of the area whose tiles the cache holds
#define OBJECT_LISTS_KEPT 128
#define EXIT_LISTS_KEPT 128
#define NOWHERE (10 * MAX_COORDINATE)

typedef struct {
    FeatureId id;
    Vec2i group;
    Vec2 corner;
} FoundParcel;

// What stands on a parcel.
typedef struct {
    WorldObject *objects; // a list
    Solid **pieces;       // for each object that has a plan, a list that is made on first need
    Bridges bridges;
} ParcelContents;

struct World {
    WorldSource *source;
    bool owns_source;
    Cache *tiles, *objects, *exits;
    WorldObject *buildings; // a list: the last that `world_buildings` made
    TileQueue *queue;       // NULL unless the source fills slowly
    const Tile *last_tile;  // the newest in the cache; most queries ask for it again

    // Scratch.
    WorldScratch scratch;
    int *hits;
    FoundParcel *found_parcels;
    FeatureId *solid_parcels;
};

static void drop_tile(void *tile)
{
    tile_delete(tile);
}

static void free_objects(WorldObject *objects)
{
    list_each (object, objects)
        building_plan_free(object->plan);
    arrfree(objects);
}

static void drop_objects(void *value)
{
    ParcelContents *contents = value;
    for (ptrdiff_t i = 0; i < arrlen(contents->objects); i++)
        arrfree(contents->pieces[i]);
    free_objects(contents->objects);
    g_free((void *)contents->pieces);
    bridges_free(&contents->bridges);
    g_free(contents);
}

static void drop_exits(void *value)
{
    TileExit **exits = (TileExit **)value;
    arrfree(*exits);
    g_free(value);
}

World *world_new(uint64_t seed)
{
    return world_from_source(classic_source_new(seed));
}

World *world_generate(Land land, uint64_t seed)
{
    return land == LAND_CLASSIC ? world_new(seed) : world_from_source(land_source_new(land, seed));
}

World *world_open(const char *path, RealTownOptions options, GError **error)
{
    WorldSource *source = osm_source_new(path, options, error);
    return source ? world_from_source(source) : NULL;
}

// A drive needs only a circle of tiles, and a map needs a square.
static World *world_with_cache(WorldSource *source, bool holds_square)
{
    int across = (int)ceil(KEPT_WIDTH / source->tile_size) + 1;
    int corners = across > 3 && !holds_square ? 4 : 0;
    World *world = g_new(World, 1);
    *world = (World){.source = source,
                     .queue = source->fills_slowly ? tile_queue_new(source) : NULL,
                     .tiles = cache_new(across * across - corners, drop_tile),
                     .objects = cache_new(OBJECT_LISTS_KEPT, drop_objects),
                     .exits = cache_new(EXIT_LISTS_KEPT, drop_exits)};
    return world;
}

World *world_from_source(WorldSource *source)
{
    World *world = world_with_cache(source, false);
    world->owns_source = true;
    if (source->place_starts)
        source->place_starts(source, world_tile(world, (Vec2i){0, 0}));
    return world;
}

World *world_with_own_cache(World *world)
{
    return world_with_cache(world->source, true);
}

void world_free(World *world)
{
    g_clear_pointer(&world->queue, tile_queue_free);
    cache_free(world->tiles);
    cache_free(world->objects);
    cache_free(world->exits);
    free_objects(world->buildings);
    if (world->owns_source && world->source->free)
        world->source->free(world->source);
    arrfree(world->scratch.ids);
    arrfree(world->scratch.points);
    g_free(world->scratch.lattice);
    g_clear_pointer(&world->scratch.ramps, cache_free);
    g_clear_pointer(&world->scratch.parking, cache_free);
    g_clear_pointer(&world->scratch.footways, cache_free);
    arrfree(world->hits);
    arrfree(world->found_parcels);
    arrfree(world->solid_parcels);
    g_free(world);
}

WorldScratch *world_scratch(World *world)
{
    return &world->scratch;
}

const WorldSource *world_source(const World *world)
{
    return world->source;
}

const Tile *world_tile(World *world, Vec2i coords)
{
    if (world->last_tile && vec2i_equal(world->last_tile->coords, coords))
        return world->last_tile;
    CacheKey key = {coords.x, coords.z};
    Tile *tile = cache_find(world->tiles, key);
    if (!tile)
        tile = cache_add(world->tiles, key,
                         world->queue ? tile_queue_take(world->queue, coords)
                                      : tile_new(world->source, coords));
    world->last_tile = tile;
    return tile;
}

const TileExit *world_tile_exits(World *world, Vec2i coords)
{
    CacheKey key = {coords.x, coords.z};
    TileExit **exits = (TileExit **)cache_find(world->exits, key);
    if (!exits) {
        exits = g_new(TileExit *, 1);
        *exits = world->source->find_exits(world->source, coords);
        cache_add(world->exits, key, (void *)exits);
    }
    return *exits;
}

const Junction *world_junction(World *world, FeatureId id)
{
    const Junction *junction = tile_junction(world_tile(world, id.tile), id);
    assert(junction);
    return junction;
}

const Road *world_road(World *world, FeatureId id)
{
    const Road *road = tile_road(world_tile(world, id.tile), id);
    assert(road);
    return road;
}

const Parcel *world_parcel(World *world, FeatureId id)
{
    const Parcel *parcel = tile_parcel(world_tile(world, id.tile), id);
    assert(parcel);
    return parcel;
}

static ParcelContents *parcel_contents(World *world, FeatureId id)
{
    CacheKey key = {id.tile.x, id.tile.z, id.number};
    ParcelContents *contents = cache_find(world->objects, key);
    if (contents)
        return contents;
    const Parcel *parcel = world_parcel(world, id);
    contents = g_new0(ParcelContents, 1);
    if (world->source->make_objects)
        contents->objects =
            world->source->make_objects(world->source, world_tile(world, id.tile), parcel);
    if (parcel->kind == PARCEL_CELL) {
        Aabb square = points_bounds(parcel->outline, (int)arrlen(parcel->outline));
        contents->bridges = bridges_derive(world->source, world_tile(world, id.tile), square);
        bridges_add_objects(&contents->bridges, &contents->objects);
    }
    contents->pieces = g_new0(Solid *, arrlenu(contents->objects));
    return cache_add(world->objects, key, contents);
}

const Bridges *world_bridges(World *world, FeatureId parcel)
{
    return &parcel_contents(world, parcel)->bridges;
}

const WorldObject *world_objects(World *world, FeatureId parcel)
{
    return parcel_contents(world, parcel)->objects;
}

const WorldObject *world_buildings(World *world, FeatureId parcel)
{
    WorldSource *source = world->source;
    if (!source->make_buildings)
        return world_objects(world, parcel);
    free_objects(world->buildings);
    world->buildings =
        source->make_buildings(source, world_tile(world, parcel.tile), world_parcel(world, parcel));
    return world->buildings;
}

const Junction *world_road_start(World *world, DirectedRoad road)
{
    const Road *whole = world_road(world, road.id);
    return world_junction(world, road.reversed ? whole->to : whole->from);
}

const Junction *world_road_end(World *world, DirectedRoad road)
{
    return world_road_start(world, road_reverse(road));
}

Vec2i world_tile_coords(const World *world, Vec2 position)
{
    double size = world->source->tile_size;
    return (Vec2i){(int)floor(position.x / size + 0.5), (int)floor(position.z / size + 0.5)};
}

static CellRange tiles_touching(const World *world, Aabb area)
{
    return (CellRange){world_tile_coords(world, area.min), world_tile_coords(world, area.max)};
}

const Tile *world_tile_at(World *world, Vec2 position)
{
    return world_tile(world, world_tile_coords(world, position));
}

static bool has_tile(World *world, Vec2i coords)
{
    world->last_tile = NULL; // finding another makes that the newest
    return cache_find(world->tiles, (CacheKey){coords.x, coords.z}) != NULL;
}

double world_tile_distance(const World *world, Vec2i coords, Vec2 point)
{
    double size = world->source->tile_size;
    return aabb_distance(aabb_around((Vec2){coords.x * size, coords.z * size}, size / 2), point);
}

void world_prefetch(World *world, Vec2 centre, double reach)
{
    if (!world->queue)
        return;
    Vec2i *wanted = NULL;
    CellRange range = tiles_touching(world, aabb_around(centre, reach));
    cells_each (coords, range) {
        double distance = world_tile_distance(world, coords, centre);
        if (distance > reach || has_tile(world, coords))
            continue;
        ptrdiff_t place = 0;
        while (place < arrlen(wanted) &&
               world_tile_distance(world, wanted[place], centre) < distance)
            place++;
        arrins(wanted, (size_t)place, coords);
    }
    tile_queue_request(world->queue, wanted);
    arrfree(wanted);
}

bool world_tile_is_ready(World *world, Vec2i coords)
{
    return !world->queue || has_tile(world, coords) || tile_queue_has(world->queue, coords);
}

bool world_is_ready(World *world, Aabb area)
{
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range) {
        if (!world_tile_is_ready(world, coords))
            return false;
    }
    return true;
}

const Town *world_town_at(World *world, Vec2 position)
{
    static const Town NO_TOWN = {.id.number = -1,
                                 .bounds = {{NOWHERE, NOWHERE}, {NOWHERE + 1, NOWHERE + 1}},
                                 .centre = {NOWHERE, NOWHERE}};
    const Town *nearest = &NO_TOWN;
    const Tile *tile = world_tile_at(world, position);
    list_each (town, tile->towns)
        if (aabb_distance(town->bounds, position) < aabb_distance(nearest->bounds, position))
            nearest = town;
    return nearest;
}

const Junction *world_nearest_junction(World *world, Vec2 position, double reach)
{
    FeatureId *ids = NULL;
    world_find_junctions(world, aabb_around(position, reach), &ids);
    const Junction *nearest = NULL;
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        if (!nearest || vec2_distance(junction->position, position) <
                            vec2_distance(nearest->position, position))
            nearest = junction;
    }
    arrfree(ids);
    return nearest;
}

void world_find_tiles(const World *world, Aabb area, Vec2i **list)
{
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range)
        arrput(*list, coords);
}

void world_find_towns(World *world, Aabb area, Town **list)
{
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range) {
        const Tile *tile = world_tile(world, coords);
        list_each (town, tile->towns)
            if (aabb_touches(town->bounds, area))
                arrput(*list, *town);
    }
}

// Sorts the end of a list, from `first` on, and removes repeats there.
static void sort_unique(FeatureId **list, size_t first)
{
    size_t count = arrlenu(*list), kept = first + 1;
    if (count <= first)
        return;
    qsort(*list + first, count - first, sizeof **list, feature_compare);
    for (size_t i = kept; i < count; i++)
        if (!feature_id_equal((*list)[i], (*list)[kept - 1]))
            (*list)[kept++] = (*list)[i];
    arrsetlen(*list, kept);
}

void world_find_junctions(World *world, Aabb area, FeatureId **list)
{
    size_t first = arrlenu(*list);
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range) {
        const Tile *tile = world_tile(world, coords);
        aabb_tree_query(&tile->junction_tree, area, INT_MAX, &world->hits);
        list_each (hit, world->hits)
            arrput(*list, tile->junctions[*hit].id);
    }
    sort_unique(list, first);
}

void world_find_roads(World *world, Aabb area, FeatureId **list)
{
    size_t first = arrlenu(*list);
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range) {
        const Tile *tile = world_tile(world, coords);
        aabb_tree_query(&tile->road_tree, area, INT_MAX, &world->hits);
        list_each (hit, world->hits) {
            const Road *road = &tile->roads[*hit];
            if (polyline_touches(road->points, aabb_grow(area, road->width / 2)))
                arrput(*list, road->id);
        }
    }
    sort_unique(list, first);
}

static int compare_parcels(const void *first, const void *second)
{
    const FoundParcel *a = first, *b = second;
    if (!vec2i_equal(a->group, b->group))
        return feature_id_compare(a->id, b->id);
    if (a->corner.x != b->corner.x)
        return a->corner.x < b->corner.x ? -1 : 1;
    if (a->corner.z != b->corner.z)
        return a->corner.z < b->corner.z ? -1 : 1;
    return feature_id_compare(a->id, b->id);
}

// The order is the one that `warren map` prints: in columns from the west, each from the north, as
// a scan of the area would meet them. Blocks go a tile at a time.
void world_find_parcels(World *world, Aabb area, ParcelKind kind, FeatureId **list)
{
    list_clear(world->found_parcels);
    CellRange range = tiles_touching(world, area);
    cells_each (coords, range) {
        const Tile *tile = world_tile(world, coords);
        aabb_tree_query(&tile->parcel_tree, area, INT_MAX, &world->hits);
        list_each (hit, world->hits) {
            const Parcel *parcel = &tile->parcels[*hit];
            FoundParcel found = {.id = parcel->id,
                                 .group = kind == PARCEL_BLOCK ? coords : range.min,
                                 .corner = aabb_nearest(area, parcel->extent.min)};
            if (parcel->kind == kind)
                arrput(world->found_parcels, found);
        }
    }
    list_sort(world->found_parcels, compare_parcels);
    list_each (found, world->found_parcels)
        arrput(*list, found->id);
}

void world_find_solids(World *world, Aabb area, Solid **list)
{
    list_clear(world->solid_parcels);
    world_find_parcels(world, area, PARCEL_BLOCK, &world->solid_parcels);
    world_find_parcels(world, area, PARCEL_FIELD, &world->solid_parcels);
    world_find_parcels(world, area, PARCEL_CELL, &world->solid_parcels);
    list_each (parcel, world->solid_parcels) {
        ParcelContents *contents = parcel_contents(world, *parcel);
        list_each (object, contents->objects) {
            if (!aabb_touches(object->solid.box, area))
                continue;
            Solid **pieces = &contents->pieces[object - contents->objects];
            if (!object->plan)
                arrput(*list, object->solid);
            else if (!*pieces)
                building_plan_solids(object->plan, &object->solid, pieces);
            list_each (piece, *pieces)
                if (aabb_touches(piece->box, area))
                    arrput(*list, *piece);
        }
    }
}

void world_find_decks(World *world, Aabb area, Solid **list)
{
    list_clear(world->solid_parcels);
    world_find_parcels(world, area, PARCEL_CELL, &world->solid_parcels);
    list_each (parcel, world->solid_parcels) {
        const Bridges *bridges = world_bridges(world, *parcel);
        list_each (deck, bridges->decks)
            if (aabb_touches(deck->bounds, area))
                arrput(*list, bridge_deck_solid(deck));
    }
}

bool world_strip_is_clear(World *world, Vec2 from, Vec2 to, Vec2 along, double room)
{
    const double rounding = 0.01; // metres
    Solid *solids = NULL;
    world_find_solids(world, aabb_grow(aabb_spanning(from, to), room), &solids);
    Obb strip = {.centre = vec2_lerp(from, to, 0.5),
                 .forward = along,
                 .half_length = vec2_distance(from, to) / 2 + room,
                 .half_width = room};
    bool clear = true;
    list_each (solid, solids)
        clear &= obb_solid_contact(strip, solid).depth < -rounding;
    arrfree(solids);
    return clear;
}
