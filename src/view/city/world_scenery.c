#include "view/city/world_scenery.h"

#include "core/list.h"
#include "view/city/world_chunk.h"
#include "view/city/world_streets.h"
#include "view/visibility.h"

#define SHELL_RANGE 1.7 // times the range of trim

static ChunkDetail detail_at(const Parcel *parcel, double distance, const QualitySpec *quality)
{
    if (distance < quality->trim_range)
        return DETAIL_FULL;
    return parcel->kind == PARCEL_CELL && distance > SHELL_RANGE * quality->trim_range
               ? DETAIL_DISTANT
               : DETAIL_SHELL;
}

static void stream_chunks(Scenery *scenery, World *world, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    Vec2 eye = frame->viewpoint.pose.position;
    double meadow_range = scenery_meadow_range(frame);
    FeatureId *wanted = NULL;
    world_find_parcels(world, aabb_around(eye, quality->view_range), PARCEL_BLOCK, &wanted);
    world_find_parcels(world, aabb_around(eye, quality->view_range), PARCEL_CELL, &wanted);
    world_find_parcels(world, aabb_around(eye, meadow_range), PARCEL_FIELD, &wanted);

    list_each (id, wanted) {
        const Parcel *parcel = world_parcel(world, *id);
        double distance = aabb_distance(parcel->bounds, eye) - 2 * STREAMING_STEP;
        double range =
            parcel->kind == PARCEL_FIELD ? meadow_range : frustum_range(frame, parcel->max_height);
        ChunkDetail detail = detail_at(parcel, distance, quality);
        CacheKey key = {id->tile.x, id->tile.z, DETAIL_COUNT * id->number + (int)detail};
        if (distance < range && !scenery_keep_chunk(scenery, key))
            scenery_add_chunk(scenery, key, world_chunk_new(world, *id, detail, scenery->font));
    }
    arrfree(wanted);
}

static void add_once(Vec2i **tiles, Vec2i coords)
{
    list_each (listed, *tiles)
        if (vec2i_equal(*listed, coords))
            return;
    arrput(*tiles, coords);
}

static void stream_streets(Scenery *scenery, World *world, const Frame *frame)
{
    Aabb area = aabb_around(frame->viewpoint.pose.position, frustum_range(frame, 0));
    Vec2i *tiles = NULL;
    world_find_tiles(world, area, &tiles);
    // A road that reaches into the area is meshed by the tile that owns it.
    for (ptrdiff_t i = 0, count = arrlen(tiles); i < count; i++) {
        const Tile *tile = world_tile(world, tiles[i]);
        list_each (road, tile->roads)
            if (aabb_touches(road->bounds, area))
                add_once(&tiles, road->id.tile);
    }
    list_each (coords, tiles) {
        CacheKey key = {coords->x, coords->z};
        if (!scenery_keep_streets(scenery, key))
            scenery_add_streets(scenery, key, world_streets_new(world, *coords));
    }
    arrfree(tiles);
}

void world_scenery_stream(Scenery *scenery, World *world, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    stream_chunks(scenery, world, frame);
    stream_streets(scenery, world, frame);
    scenery_end_streaming(scenery);
}
