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

void world_scenery_stream(Scenery *scenery, World *world, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    stream_chunks(scenery, world, frame);
    world_streets_stream(scenery, world, frame);
    scenery_end_streaming(scenery);
}
