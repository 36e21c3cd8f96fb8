#include "view/map/map_shapes.h"

#include <glib.h>

#include "core/cache.h"
#include "core/list.h"
#include "world/ground.h"

#define TILES_KEPT 64      // more than the widest view covers
#define DETAILS_KEPT 768   // more parcels than are in view when buildings show
#define RETEST_MARGIN 10.0 // metres that a view may move before the meadow is looked for again

#define STRAIGHT_ON 0.9 // the cosine of the sharpest bend that a stroke takes at a junction
#define IN_LINE 1e-6    // the sine of a bend that is none
#define ROOF_INSET 0.3  // metres, which parts the buildings in a row
#define PATH_WIDTH 6.0  // metres

static const uint32_t LOW_ROOF = 0xc49c84, HIGH_ROOF = 0x3c4c78, PARK_PATH = 0xe4ecc8;

static const uint32_t DISTRICT_COLOURS[] = {
    [DISTRICT_TOWERS] = 0xd0d0dc,   [DISTRICT_SHOPS] = 0xecdcc8, [DISTRICT_HOUSES] = 0xd8e4b8,
    [DISTRICT_WORKS] = 0xd0ccc4,    [DISTRICT_PARK] = 0x94cc84,  [DISTRICT_SQUARE] = 0xf0e4b8,
    [DISTRICT_LANDMARK] = 0xe8ccd8,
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

struct MapCache {
    World *world;
    Cache *tiles, *details;
    Aabb tested;      // the area last searched for meadow
    bool is_built_up; // whether it had none
};

// ---- Joining roads into strokes

typedef struct {
    const Tile *tile;
    bool *used;   // for each of the tile's roads, whether a stroke has it
    Vec2 *points; // a list: the stroke so far
} StrokeBuilder;

static bool tile_owns(const Tile *tile, const Road *road)
{
    return vec2i_equal(road->id.tile, tile->coords);
}

// Replaces the last point if that lies on the way.
static void append_point(Vec2 **points, Vec2 point)
{
    ptrdiff_t count = arrlen(*points);
    if (count >= 2) {
        Vec2 in = vec2_unit(vec2_sub((*points)[count - 1], (*points)[count - 2]));
        Vec2 out = vec2_unit(vec2_sub(point, (*points)[count - 1]));
        if (fabs(vec2_cross(in, out)) < IN_LINE && vec2_dot(in, out) > 0)
            (void)arrpop(*points);
    }
    arrput(*points, point);
}

// All but its first point, which the stroke already ends at.
static void append_road(StrokeBuilder *builder, const Road *road, bool reversed)
{
    builder->used[road - builder->tile->roads] = true;
    ptrdiff_t last = arrlen(road->points) - 1;
    for (ptrdiff_t i = 1; i <= last; i++)
        append_point(&builder->points, road->points[reversed ? last - i : i]);
}

// The arm by which an unused road of the same look carries straight on, or NULL.
static const JunctionArm *straight_on(const StrokeBuilder *builder, const Junction *junction,
                                      const JunctionArm *entry)
{
    const Tile *tile = builder->tile;
    const Road *road = tile_road(tile, entry->road.id);
    list_each (arm, junction->arms) {
        const Road *next = tile_road(tile, arm->road.id);
        if (vec2_dot(arm->direction, entry->direction) < -STRAIGHT_ON &&
            !builder->used[next - tile->roads] && tile_owns(tile, road) && tile_owns(tile, next) &&
            next->width == road->width && next->kind == road->kind)
            return arm;
    }
    return NULL;
}

// Metres past a junction's centre at which a square end meets the far kerb of a neighbouring road.
// Only the outside of a corner needs any: elsewhere, other roads cover the end.
static double corner_overhang(const Tile *tile, const Junction *junction, const JunctionArm *entry)
{
    ptrdiff_t count = arrlen(junction->arms), index = entry - junction->arms;
    double half_width = tile_road(tile, entry->road.id)->width / 2;
    if (count < 2) // a dead end
        return half_width;
    for (int side = -1; side <= 1; side += 2) {
        const JunctionArm *neighbour = &junction->arms[(index + count + side) % count];
        double sine = side * vec2_cross(neighbour->direction, entry->direction);
        double cosine = fabs(vec2_dot(neighbour->direction, entry->direction));
        double far_kerb = tile_road(tile, neighbour->road.id)->width / 2;
        if (sine > IN_LINE)
            return clamp((far_kerb - half_width * cosine) / sine, 0, far_kerb);
    }
    return 0;
}

// Continues a stroke, which ends with this road, for as long as another runs straight on.
static void extend_stroke(StrokeBuilder *builder, DirectedRoad last)
{
    const Tile *tile = builder->tile;
    double overhang = 0;
    for (;;) {
        const Road *road = tile_road(tile, last.id);
        const Junction *junction = tile_junction(tile, last.reversed ? road->from : road->to);
        if (!junction) { // it is in another tile
            overhang = road->width / 2;
            break;
        }
        const JunctionArm *entry = junction_arm(junction, road_reverse(last));
        const JunctionArm *exit = straight_on(builder, junction, entry);
        if (!exit) {
            overhang = corner_overhang(tile, junction, entry);
            break;
        }
        last = exit->road;
        append_road(builder, tile_road(tile, last.id), last.reversed);
    }
    Vec2 *end = &arrlast(builder->points);
    *end = vec2_add_scaled(*end, vec2_unit(vec2_sub(*end, end[-1])), overhang);
}

static void reverse_points(Vec2 *points)
{
    for (Vec2 *first = points, *last = &arrlast(points); first < last; first++, last--) {
        Vec2 kept = *first;
        *first = *last;
        *last = kept;
    }
}

static MapStroke stroke_through(StrokeBuilder *builder, const Road *road)
{
    builder->points = NULL;
    arrput(builder->points, road->points[0]);
    append_road(builder, road, false);
    extend_stroke(builder, (DirectedRoad){.id = road->id});
    reverse_points(builder->points);
    extend_stroke(builder, (DirectedRoad){.id = road->id, .reversed = true});
    Aabb bounds = points_bounds(builder->points, (int)arrlen(builder->points));
    return (MapStroke){.points = builder->points,
                       .width = road->width,
                       .is_country_road = road->kind == ROAD_COUNTRY,
                       .bounds = aabb_grow(bounds, road->width / 2),
                       .owner = road->id.tile};
}

// ---- Tiles

static MapBlock block_of(const Parcel *parcel)
{
    MapBlock block = {.bounds = parcel->extent,
                      .colour = colour_hex(DISTRICT_COLOURS[parcel->district])};
    parcel_outline_grown(parcel, 0.5, &block.outline);
    return block;
}

static MapTile *tile_shapes_new(const Tile *tile)
{
    MapTile *shapes = g_new0(MapTile, 1);
    list_each (parcel, tile->parcels)
        if (parcel->kind == PARCEL_BLOCK)
            arrput(shapes->blocks, block_of(parcel));
    StrokeBuilder builder = {.tile = tile, .used = g_new0(bool, arrlenu(tile->roads))};
    list_each (road, tile->roads)
        if (!builder.used[road - tile->roads])
            arrput(shapes->strokes, stroke_through(&builder, road));
    g_free(builder.used);
    list_each (town, tile->towns)
        arrput(shapes->towns, *town);
    return shapes;
}

static void tile_shapes_free(void *value)
{
    MapTile *shapes = value;
    list_each (block, shapes->blocks)
        arrfree(block->outline);
    list_each (stroke, shapes->strokes)
        arrfree(stroke->points);
    arrfree(shapes->blocks);
    arrfree(shapes->strokes);
    arrfree(shapes->towns);
    g_free(shapes);
}

// ---- Details

// Darker and bluer with height.
static MapPolygon roof_of(const Solid *building)
{
    ConvexPolygon footprint = solid_footprint(building), roof = footprint;
    for (int i = 0; i < footprint.count; i++) {
        Vec2 normal = polygon_normal(footprint.corners, footprint.count, i);
        roof = convex_clip(&roof, normal, vec2_dot(footprint.corners[i], normal) - ROOF_INSET);
    }
    double tallness = clamp(log(building->height / 6) / 3, 0, 1);
    return (MapPolygon){.outline = roof,
                        .colour =
                            colour_mix(colour_hex(LOW_ROOF), colour_hex(HIGH_ROOF), tallness)};
}

// One from the centre to the middle of each side.
static void add_park_paths(const Parcel *park, MapPolygon **paths)
{
    int count = (int)arrlen(park->outline);
    Vec2 centre = polygon_centroid(park->outline, count);
    for (int i = 0; i < count; i++) {
        Vec2 gate = vec2_lerp(park->outline[i], park->outline[(i + 1) % count], 0.5);
        Vec2 right = vec2_scale(vec2_right(vec2_unit(vec2_sub(gate, centre))), PATH_WIDTH / 2);
        ConvexPolygon outline = {.corners = {vec2_sub(gate, right), vec2_add(gate, right),
                                             vec2_add(centre, right), vec2_sub(centre, right)},
                                 .count = 4};
        arrput(*paths, ((MapPolygon){.outline = outline, .colour = colour_hex(PARK_PATH)}));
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
            arrput(details->roofs, roof_of(solid));
        else
            arrput(details->dots, ((MapDot){.centre = aabb_centre(solid->box),
                                            .radius = DOTS[solid->kind].radius,
                                            .colour = colour_hex(DOTS[solid->kind].colour)}));
    }
    return details;
}

static void details_free(void *value)
{
    MapDetails *details = value;
    arrfree(details->paths);
    arrfree(details->roofs);
    arrfree(details->dots);
    g_free(details);
}

// ---- The cache

MapCache *map_cache_new(World *world)
{
    MapCache *cache = g_new(MapCache, 1);
    *cache = (MapCache){.world = world,
                        .tiles = cache_new(TILES_KEPT, tile_shapes_free),
                        .details = cache_new(DETAILS_KEPT, details_free)};
    return cache;
}

void map_cache_free(MapCache *cache)
{
    cache_free(cache->tiles);
    cache_free(cache->details);
    g_free(cache);
}

World *map_cache_world(const MapCache *cache)
{
    return cache->world;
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

const MapDetails *map_details(MapCache *cache, FeatureId parcel)
{
    CacheKey key = {.x = parcel.tile.x, .z = parcel.tile.z, .index = parcel.number};
    const MapDetails *details = cache_find(cache->details, key);
    return details ? details : cache_add(cache->details, key, details_new(cache->world, parcel));
}
