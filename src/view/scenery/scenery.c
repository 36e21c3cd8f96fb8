#include "view/scenery/scenery.h"

#include "core/list.h"
#include "view/visibility.h"

#define CLIMB_WEIGHT 8.0 // relative to level movement, since height extends the view
#define MAX_STREET_MESHES 1024
#define LISTS_CACHED 3     // the one that is drawn, the next, and one that a cut has abandoned
#define MEADOW_RANGE 800.0 // metres at low quality: the range of its tallest tree

static const struct {
    gint64 usual, partial; // microseconds of meshing in a frame
    double cut;            // metres by which the eye may outrun the lists that are drawn
    double ring;           // metres by which a pass reaches beyond the nearest that is missing
} BUDGET = {.usual = 8000, .partial = 30000, .cut = 400, .ring = 150};

// Metres.
static const struct {
    double range; // beyond the finest terrain, at any quality
    double drift; // by which the eye may move before a coarse street could come near
} NEAR_STREETS = {.range = 600, .drift = 50};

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
        .chunk_cache = cache_new(LISTS_CACHED * SCENERY_MAX_CHUNKS, drop_chunk),
        .street_cache = cache_new(LISTS_CACHED * MAX_STREET_MESHES, drop_streets),
    };
}

void scenery_free(Scenery *scenery)
{
    font_free(scenery->font);
    cache_free(scenery->chunk_cache);
    cache_free(scenery->street_cache);
    arrfree(scenery->chunks);
    arrfree(scenery->streets);
    arrfree(scenery->next_chunks);
    arrfree(scenery->next_streets);
}

static bool is_cut(const Scenery *scenery, const Frame *frame)
{
    return !scenery->has_streamed ||
           vec2_distance(frame->viewpoint.pose.position, scenery->streamed_from.pose.position) >
               BUDGET.cut;
}

void scenery_start_clock(Scenery *scenery, const Frame *frame)
{
    scenery->is_deferring = frame->may_defer;
    scenery->is_partial |= frame->may_defer && is_cut(scenery, frame);
    scenery->deadline = 0;
}

bool scenery_begin_streaming(Scenery *scenery, const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint, *last = &scenery->streamed_from;
    double moved = vec2_distance(eye->pose.position, last->pose.position) +
                   CLIMB_WEIGHT * fabs(frame_altitude(frame) - last->height);
    bool unfinished = scenery->nearest_deferred > 0, cut = is_cut(scenery, frame);
    if (!cut && !unfinished && !scenery->is_waiting && moved < STREAMING_STEP &&
        frame->quality == scenery->streamed_quality)
        return false;
    // Lists that are being made keep their eye, or a fast one would never let them finish.
    if (!unfinished || scenery->is_partial || !scenery->is_deferring) {
        scenery->streamed_from = *eye;
        scenery->streamed_from.height = frame_altitude(frame);
    }
    scenery->has_streamed = true;
    scenery->streamed_quality = frame->quality;
    scenery->mesh_range =
        scenery->is_partial ? (cut ? 0 : scenery->nearest_deferred) + BUDGET.ring : INFINITY;
    scenery->nearest_deferred = 0;
    scenery->is_waiting = scenery->lacks_near_streets = false;
    list_clear(scenery->next_chunks);
    list_clear(scenery->next_streets);
    return true;
}

static bool has_time(Scenery *scenery)
{
    gint64 now = g_get_monotonic_time();
    if (!scenery->deadline)
        scenery->deadline = now + (scenery->is_partial ? BUDGET.partial : BUDGET.usual);
    return now < scenery->deadline;
}

bool scenery_may_mesh(Scenery *scenery, double distance)
{
    if (!scenery->is_deferring || (distance < scenery->mesh_range && has_time(scenery)))
        return true;
    distance = fmax(distance, 1);
    if (scenery->nearest_deferred == 0 || distance < scenery->nearest_deferred)
        scenery->nearest_deferred = distance;
    return false;
}

bool scenery_keep_chunk(Scenery *scenery, CacheKey key)
{
    if (arrlen(scenery->next_chunks) == SCENERY_MAX_CHUNKS)
        return true;
    Chunk *chunk = cache_find(scenery->chunk_cache, key);
    if (chunk && !chunk->is_empty)
        arrput(scenery->next_chunks, chunk);
    return chunk;
}

bool scenery_keep_streets(Scenery *scenery, CacheKey key)
{
    if (arrlen(scenery->next_streets) == MAX_STREET_MESHES)
        return true;
    StreetMesh *streets = cache_find(scenery->street_cache, key);
    if (streets)
        arrput(scenery->next_streets, streets);
    return streets;
}

void scenery_add_chunk(Scenery *scenery, CacheKey key, Chunk *chunk)
{
    cache_add(scenery->chunk_cache, key, chunk);
    scenery_keep_chunk(scenery, key);
}

void scenery_add_streets(Scenery *scenery, CacheKey key, StreetMesh *streets)
{
    arrput(scenery->next_streets, cache_add(scenery->street_cache, key, streets));
}

bool scenery_end_streaming(Scenery *scenery)
{
    bool whole = scenery->nearest_deferred == 0;
    if (whole || scenery->is_partial) {
        Scenery old = *scenery;
        scenery->chunks = old.next_chunks;
        scenery->streets = old.next_streets;
        scenery->next_chunks = old.chunks;
        scenery->next_streets = old.streets;
        scenery->has_near_streets = whole && !old.lacks_near_streets;
        scenery->listed_from = old.streamed_from.pose.position;
        cache_sweep(scenery->chunk_cache);
        cache_sweep(scenery->street_cache);
    }
    scenery->is_partial &= !whole;
    return !whole && has_time(scenery);
}

void scenery_wait_for_streets(Scenery *scenery, double distance)
{
    scenery->is_waiting = true;
    scenery->lacks_near_streets |= distance < NEAR_STREETS.range;
}

bool scenery_has_near_streets(const Scenery *scenery, const Frame *frame)
{
    return scenery->has_near_streets &&
           vec2_within(frame->viewpoint.pose.position, scenery->listed_from, NEAR_STREETS.drift);
}

double scenery_meadow_range(const Frame *frame)
{
    return fmin(MEADOW_RANGE * QUALITIES[frame->quality].detail, frustum_range(frame, 0));
}
