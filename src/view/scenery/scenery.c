#include "view/scenery/scenery.h"

#include "core/list.h"
#include "view/visibility.h"

#define CLIMB_WEIGHT 8.0 // relative to level movement, since height extends the view
#define MAX_STREET_MESHES 1024
#define MEADOW_RANGE 800.0 // metres at low quality: the range of its tallest tree

static void drop_chunk(void *chunk)
{
    chunk_free(chunk);
}

static void drop_streets(void *streets)
{
    streets_free(streets);
}

Scenery scenery_new(void)
{
    return (Scenery){
        .font = font_new(true),
        .chunk_cache = cache_new(SCENERY_MAX_CHUNKS, drop_chunk),
        .street_cache = cache_new(MAX_STREET_MESHES, drop_streets),
    };
}

void scenery_free(Scenery *scenery)
{
    font_free(scenery->font);
    cache_free(scenery->chunk_cache);
    cache_free(scenery->street_cache);
    arrfree(scenery->chunks);
    arrfree(scenery->streets);
}

bool scenery_begin_streaming(Scenery *scenery, const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint, *last = &scenery->streamed_from;
    double moved = vec2_distance(eye->pose.position, last->pose.position) +
                   CLIMB_WEIGHT * fabs(frame_altitude(frame) - last->height);
    if (scenery->chunks && moved < STREAMING_STEP && frame->quality == scenery->streamed_quality)
        return false;
    scenery->streamed_from = *eye;
    scenery->streamed_from.height = frame_altitude(frame);
    scenery->streamed_quality = frame->quality;
    list_clear(scenery->chunks);
    list_clear(scenery->streets);
    return true;
}

bool scenery_keep_chunk(Scenery *scenery, CacheKey key)
{
    if (arrlen(scenery->chunks) == SCENERY_MAX_CHUNKS)
        return true;
    Chunk *chunk = cache_find(scenery->chunk_cache, key);
    if (chunk)
        arrput(scenery->chunks, chunk);
    return chunk;
}

bool scenery_keep_streets(Scenery *scenery, CacheKey key)
{
    StreetMesh *streets = cache_find(scenery->street_cache, key);
    if (streets)
        arrput(scenery->streets, streets);
    return streets;
}

void scenery_add_chunk(Scenery *scenery, CacheKey key, Chunk *chunk)
{
    arrput(scenery->chunks, cache_add(scenery->chunk_cache, key, chunk));
}

void scenery_add_streets(Scenery *scenery, CacheKey key, StreetMesh *streets)
{
    arrput(scenery->streets, cache_add(scenery->street_cache, key, streets));
}

void scenery_end_streaming(Scenery *scenery)
{
    cache_sweep(scenery->chunk_cache);
    cache_sweep(scenery->street_cache);
}

double scenery_meadow_range(const Frame *frame)
{
    return fmin(MEADOW_RANGE * QUALITIES[frame->quality].detail, frustum_range(frame, 0));
}
