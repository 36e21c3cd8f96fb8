#include "view/map/map_shapes.h"

#include <glib.h>

#include "core/cache.h"
#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "view/map/map_palette.h"
#include "world/ground.h"
#include "world/terrain.h"

#define TILES_KEPT 64      // more than the widest view covers
#define COVERS_KEPT 16384  // likewise, of cells
#define RELIEFS_KEPT 768   // likewise, of patches
#define DETAILS_KEPT 768   // more parcels than are in view when buildings show
#define RETEST_MARGIN 10.0 // metres that a view may move before the meadow is looked for again

#define PICTURE_BUDGET 12000 // microseconds for new shapes, if the cache must not wait

#define ROOF_INSET 0.3 // metres, which parts the buildings in a row
#define PATH_WIDTH 6.0 // metres

static const uint32_t PARK_PATH = 0xe4ecc8;

static const uint32_t PLATFORM_COLOURS[] = {[PLATFORM_QUAY] = 0xdcd4c8, [PLATFORM_PIER] = 0xd4b48c};

static const uint32_t DISTRICT_COLOURS[] = {
    [DISTRICT_TOWERS] = 0xd0d0dc,   [DISTRICT_SHOPS] = 0xecdcc8, [DISTRICT_HOUSES] = 0xd8e4b8,
    [DISTRICT_WORKS] = 0xd0ccc4,    [DISTRICT_PARK] = 0x94cc84,  [DISTRICT_SQUARE] = 0xf0e4b8,
    [DISTRICT_LANDMARK] = 0xe8ccd8,
};

static const uint32_t COVER_COLOURS[COVER_COUNT] = {
    [COVER_CROPS] = 0xe0e0a8,   [COVER_VINEYARD] = 0xc8d89c, [COVER_YARD] = 0xd8d4cc,
    [COVER_LAWN] = 0xb4d898,    [COVER_WOOD] = 0x88bc7c,     [COVER_SAND] = 0xf0e4b8,
    [COVER_WATER] = 0x94c8e8,   [COVER_PAVING] = 0xecdcc8,   [COVER_CAR_PARK] = 0xd0d0d4,
    [COVER_PASTURE] = 0xc0e09c, [COVER_GRAVEL] = 0xe4d4b8,   [COVER_FLOWERS] = 0xe8c0c8,
    [COVER_MARKET] = 0xe8c8b0,  [COVER_HEDGE] = 0x80b078,
};

static const struct {
    uint32_t colour;
    double radius; // metres
} DOTS[SOLID_KIND_COUNT] = {
    [SOLID_BUNNY] = {.colour = 0xe870a0, .radius = 2.5},
    [SOLID_ROBOT] = {.colour = 0x3878d8, .radius = 3.5},
    [SOLID_TREE] = {.colour = 0x58a058, .radius = 3},
    [SOLID_LAMP] = {.colour = 0x807860, .radius = 0.5},
    [SOLID_SIGNAL] = {.colour = 0xc04030, .radius = 0.6},
    [SOLID_FOUNTAIN] = {.colour = 0x58b0e0, .radius = 4},
    [SOLID_BENCH] = {.colour = 0x906848, .radius = 0.7},
    [SOLID_CONTAINER] = {.colour = 0xb07048, .radius = 2},
    [SOLID_SIGN] = {.colour = 0x246858, .radius = 2},
};

static const MapDetails NOTHING;

struct MapCache {
    World *world;
    Cache *tiles, *reliefs, *covers, *details;
    bool never_waits;
    int64_t deadline; // on the monotonic clock, after which no cover or details are made
    Aabb tested;      // the area last searched for meadow
    bool is_built_up; // whether it had none
};

// ---- Tiles

static MapBlock block_of(const Parcel *parcel)
{
    MapBlock block = {.bounds = parcel->extent,
                      .colour = colour_hex(DISTRICT_COLOURS[parcel->district])};
    parcel_outline_grown(parcel, 0.5, &block.outline);
    return block;
}

static MapBlock platform_block(const Platform *platform)
{
    const ConvexPolygon *outline = &platform->outline;
    MapBlock block = {.bounds = points_bounds(outline->corners, outline->count),
                      .colour = colour_hex(PLATFORM_COLOURS[platform->kind])};
    for (int i = 0; i < outline->count; i++)
        arrput(block.outline, outline->corners[i]);
    return block;
}

static River river_copy(const River *river)
{
    River copy = {0};
    list_each (point, river->points)
        arrput(copy.points, *point);
    return copy;
}

static MapTile *tile_shapes_new(const Tile *tile)
{
    MapTile *shapes = g_new0(MapTile, 1);
    list_each (parcel, tile->parcels) {
        shapes->has_cells |= parcel->kind == PARCEL_CELL;
        if (parcel->kind == PARCEL_BLOCK)
            arrput(shapes->blocks, block_of(parcel));
    }
    shapes->strokes = map_strokes_new(tile);
    Aabb *boxes = NULL;
    list_each (stroke, shapes->strokes)
        arrput(boxes, stroke->bounds);
    shapes->stroke_tree = aabb_tree_new(boxes);
    arrfree(boxes);
    list_each (town, tile->towns)
        arrput(shapes->towns, *town);
    list_each (platform, tile->platforms)
        arrput(shapes->platforms, platform_block(platform));
    list_each (river, tile->rivers)
        arrput(shapes->rivers, river_copy(river));
    list_each (landmark, tile->landmarks)
        if (landmark->name)
            arrput(shapes->landmarks, *landmark);
    return shapes;
}

static void blocks_free(MapBlock *blocks)
{
    list_each (block, blocks)
        arrfree(block->outline);
    arrfree(blocks);
}

static void tile_shapes_free(void *value)
{
    MapTile *shapes = value;
    blocks_free(shapes->blocks);
    blocks_free(shapes->platforms);
    list_each (river, shapes->rivers)
        arrfree(river->points);
    arrfree(shapes->rivers);
    arrfree(shapes->landmarks);
    map_strokes_free(shapes->strokes);
    aabb_tree_free(&shapes->stroke_tree);
    arrfree(shapes->towns);
    g_free(shapes);
}

// ---- Layers

static void layer_add(MapLayer *layer, const Vec2 *corners, int count, Colour colour)
{
    arrput(layer->polygons, ((MapPolygon){(int)arrlen(layer->corners), count, colour}));
    for (int i = 0; i < count; i++)
        arrput(layer->corners, corners[i]);
}

static void layer_add_holed(MapLayer *layer, const HoledPolygon *polygon, Colour colour)
{
    Vec2 *triangles = NULL;
    holed_polygon_triangulate(polygon, &triangles);
    for (ptrdiff_t i = 0; i < arrlen(triangles); i += 3)
        layer_add(layer, &triangles[i], 3, colour);
    arrfree(triangles);
}

static void layer_free(MapLayer *layer)
{
    arrfree(layer->corners);
    arrfree(layer->polygons);
}

static MapLayer *cover_new(const Parcel *cell)
{
    MapLayer *layer = g_new0(MapLayer, 1);
    for (Cover cover = 0; cover < COVER_COUNT; cover++)
        list_each (area, cell->areas)
            if (area->cover == cover)
                layer_add_holed(layer, &area->polygon, colour_hex(COVER_COLOURS[cover]));
    return layer;
}

static void cover_free(void *layer)
{
    layer_free(layer);
    g_free(layer);
}

// ---- Details

// Darker with height.
static void add_roof(MapLayer *roofs, const MapPalette *palette, const WorldObject *building)
{
    double tallness = clamp(log(building->solid.height / 6) / 3, 0, 1);
    Colour colour =
        colour_mix(colour_hex(palette->low_roof), colour_hex(palette->high_roof), tallness);
    if (building->plan) {
        list_each (part, building->plan->parts)
            layer_add_holed(roofs, &part->footprint, colour);
        return;
    }
    ConvexPolygon footprint = solid_footprint(&building->solid), roof = footprint;
    for (int i = 0; i < footprint.count; i++) {
        Vec2 normal = polygon_normal(footprint.corners, footprint.count, i);
        roof = convex_clip(&roof, normal, vec2_dot(footprint.corners[i], normal) - ROOF_INSET);
    }
    layer_add(roofs, roof.corners, roof.count, colour);
}

// One from the centre to the middle of each side.
static void add_park_paths(const Parcel *park, MapLayer *paths)
{
    int count = (int)arrlen(park->outline);
    Vec2 centre = polygon_centroid(park->outline, count);
    for (int i = 0; i < count; i++) {
        Vec2 gate = vec2_lerp(park->outline[i], park->outline[(i + 1) % count], 0.5);
        Vec2 right = vec2_scale(vec2_right(vec2_unit(vec2_sub(gate, centre))), PATH_WIDTH / 2);
        const Vec2 outline[] = {vec2_sub(gate, right), vec2_add(gate, right),
                                vec2_add(centre, right), vec2_sub(centre, right)};
        layer_add(paths, outline, 4, colour_hex(PARK_PATH));
    }
}

static MapDetails *details_new(World *world, FeatureId id)
{
    MapDetails *details = g_new0(MapDetails, 1);
    const Parcel *parcel = world_parcel(world, id);
    if (parcel->kind == PARCEL_BLOCK && parcel->district == DISTRICT_PARK)
        add_park_paths(parcel, &details->paths);
    const WorldObject *objects = world_objects(world, id);
    list_each (object, objects) {
        const Solid *solid = &object->solid;
        if (solid->kind == SOLID_BUILDING)
            add_roof(&details->roofs, &MAP_PALETTES[world_source(world)->biome], object);
        else if (DOTS[solid->kind].radius > 0)
            arrput(details->dots, ((MapDot){.centre = aabb_centre(solid->box),
                                            .radius = DOTS[solid->kind].radius,
                                            .colour = colour_hex(DOTS[solid->kind].colour)}));
    }
    return details;
}

static void details_free(void *value)
{
    MapDetails *details = value;
    layer_free(&details->paths);
    layer_free(&details->roofs);
    arrfree(details->dots);
    g_free(details);
}

// ---- The cache

static void relief_free(void *relief)
{
    map_relief_free(relief);
}

MapCache *map_cache_new(World *world)
{
    MapCache *cache = g_new(MapCache, 1);
    *cache = (MapCache){.world = world,
                        .tiles = cache_new(TILES_KEPT, tile_shapes_free),
                        .reliefs = cache_new(RELIEFS_KEPT, relief_free),
                        .covers = cache_new(COVERS_KEPT, cover_free),
                        .details = cache_new(DETAILS_KEPT, details_free)};
    return cache;
}

void map_cache_free(MapCache *cache)
{
    cache_free(cache->tiles);
    cache_free(cache->reliefs);
    cache_free(cache->covers);
    cache_free(cache->details);
    g_free(cache);
}

World *map_cache_world(const MapCache *cache)
{
    return cache->world;
}

void map_cache_set_waiting(MapCache *cache, bool waits)
{
    cache->never_waits = !waits && world_source(cache->world)->fills_slowly;
}

bool map_is_ready(const MapCache *cache, Aabb area)
{
    return !cache->never_waits || world_is_ready(cache->world, area);
}

// Tiles are asked for one at a time, so that none is filled only to be panned past.
Vec2i *map_cache_begin(MapCache *cache, Aabb area)
{
    cache->deadline = g_get_monotonic_time() + PICTURE_BUDGET;
    double nearest = INFINITY;
    Vec2 wanted = {0};
    Vec2i *all = NULL, *ready = NULL;
    world_find_tiles(cache->world, area, &all);
    list_each (coords, all) {
        Vec2 centre = map_tile_centre(cache->world, *coords);
        if (map_is_ready(cache, aabb_around(centre, 0))) {
            arrput(ready, *coords);
        } else if (vec2_distance(centre, aabb_centre(area)) < nearest) {
            nearest = vec2_distance(centre, aabb_centre(area));
            wanted = centre;
        }
    }
    // A request drops finished tiles, so they are taken first.
    list_each (coords, ready)
        if (cache->never_waits)
            world_tile(cache->world, *coords);
    if (isfinite(nearest))
        world_prefetch(cache->world, wanted, 0);
    arrfree(all);
    return ready;
}

static bool is_out_of_time(const MapCache *cache)
{
    return cache->never_waits && g_get_monotonic_time() > cache->deadline;
}

static bool encloses(Aabb outer, Aabb inner)
{
    return aabb_distance(outer, inner.min) == 0 && aabb_distance(outer, inner.max) == 0;
}

bool map_hides_meadow(MapCache *cache, Aabb area)
{
    if (!encloses(cache->tested, area)) {
        cache->tested = aabb_grow(area, RETEST_MARGIN);
        cache->is_built_up =
            encloses(world_town_at(cache->world, aabb_centre(area))->bounds, area) &&
            world_is_built_up(cache->world, cache->tested);
    }
    return cache->is_built_up;
}

const MapTile *map_tile(MapCache *cache, Vec2i coords)
{
    CacheKey key = {.x = coords.x, .z = coords.z};
    const MapTile *shapes = cache_find(cache->tiles, key);
    return shapes ? shapes
                  : cache_add(cache->tiles, key, tile_shapes_new(world_tile(cache->world, coords)));
}

const MapRelief *map_relief(MapCache *cache, Vec2i coords, int step)
{
    ReliefPlace place = {.coords = coords, .step = step};
    CacheKey key = {.x = coords.x, .z = coords.z, .index = step};
    const MapRelief *relief = cache_find(cache->reliefs, key);
    if (!relief && (is_out_of_time(cache) || !map_is_ready(cache, map_relief_bounds(place)))) {
        place.is_rough = true;
        key.index = -step;
        relief = cache_find(cache->reliefs, key);
    }
    return relief ? relief : cache_add(cache->reliefs, key, map_relief_new(cache->world, place));
}

const MapLayer *map_cover(MapCache *cache, FeatureId cell)
{
    CacheKey key = {.x = cell.tile.x, .z = cell.tile.z, .index = cell.number};
    const MapLayer *cover = cache_find(cache->covers, key);
    if (!cover && is_out_of_time(cache))
        return &NOTHING.paths;
    return cover ? cover
                 : cache_add(cache->covers, key, cover_new(world_parcel(cache->world, cell)));
}

const MapDetails *map_details(MapCache *cache, FeatureId parcel)
{
    CacheKey key = {.x = parcel.tile.x, .z = parcel.tile.z, .index = parcel.number};
    const MapDetails *details = cache_find(cache->details, key);
    if (!details && is_out_of_time(cache))
        return &NOTHING;
    return details ? details : cache_add(cache->details, key, details_new(cache->world, parcel));
}

void map_cache_fill(MapCache *cache, Aabb area, int relief_step)
{
    Vec2i *tiles = map_cache_begin(cache, area);
    list_each (coords, tiles)
        map_tile(cache, *coords);
    Vec2i *patches = world_has_terrain(cache->world) ? map_relief_patches(area, relief_step) : NULL;
    list_each (coords, patches)
        map_relief(cache, *coords, relief_step);
    FeatureId *cells = NULL;
    world_find_parcels(cache->world, area, PARCEL_CELL, &cells);
    list_each (cell, cells)
        map_cover(cache, *cell);
    arrfree(cells);
    arrfree(patches);
    arrfree(tiles);
}
