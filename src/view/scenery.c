#include "view/scenery.h"

#include "core/list.h"
#include "view/frustum.h"

// Each survey makes whatever has come into range. Frequent ones keep each small.
#define SURVEY_EVERY 6.0 // metres that the eye moves
#define CLIMB_COUNTS 8.0 // times as much, since it thins the haze
#define CHUNKS_KEPT 4096
#define REGIONS_KEPT 64
#define MEADOW_RANGE 800.0 // metres at low quality: the range of its tallest tree

static void drop_chunk(void *chunk)
{
    chunk_free(chunk);
}

static void drop_streets(void *streets)
{
    streets_free(streets);
}

Scenery scenery_new(World *world)
{
    Scenery scenery = {
        .world = world,
        .font = font_new(true),
        .chunk_cache = cache_new(CHUNKS_KEPT, drop_chunk),
        .street_cache = cache_new(REGIONS_KEPT, drop_streets),
    };
    site_prepare_font(scenery.font);
    return scenery;
}

void scenery_free(Scenery *scenery)
{
    font_free(scenery->font);
    cache_free(scenery->chunk_cache);
    cache_free(scenery->street_cache);
    arrfree(scenery->chunks);
    arrfree(scenery->streets);
    arrfree(scenery->wanted);
}

static Chunk *fetch_chunk(Scenery *scenery, ParcelId id, bool detailed)
{
    CacheKey key = {id.place.x, id.place.z, 2 * id.block + detailed};
    Chunk *chunk = cache_find(scenery->chunk_cache, key);
    return chunk ? chunk
                 : cache_add(scenery->chunk_cache, key,
                             chunk_new(scenery->world, id, detailed, scenery->font));
}

static void survey_chunks(Scenery *scenery, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    Vec2 eye = frame->viewpoint.pose.position;
    double meadow_range = fmin(MEADOW_RANGE * quality->detail, frustum_range(frame, 0));
    list_clear(scenery->wanted);
    world_find_blocks(scenery->world, box_around(eye, quality->view_range), &scenery->wanted);
    world_find_patches(box_around(eye, meadow_range), &scenery->wanted);

    list_clear(scenery->chunks);
    list_each (id, scenery->wanted) {
        Core estimate = chunk_estimate(scenery->world, *id);
        double distance = box_distance(estimate.box, eye) - 2 * SURVEY_EVERY;
        double range = id->block == NO_BLOCK ? meadow_range : frustum_range(frame, estimate.height);
        if (distance < range && arrlen(scenery->chunks) < CHUNKS_KEPT)
            arrput(scenery->chunks, fetch_chunk(scenery, *id, distance < quality->trim_range));
    }
    cache_sweep(scenery->chunk_cache);
}

static void survey_streets(Scenery *scenery, const Frame *frame)
{
    // The regions to the west and the north send a road each into the nearer ones.
    Rect regions =
        world_regions(box_around(frame->viewpoint.pose.position, frustum_range(frame, 0)));
    list_clear(scenery->streets);
    for (int x = regions.min.x - 1; x <= regions.max.x; x++) {
        for (int z = regions.min.z - 1; z <= regions.max.z; z++) {
            Streets *streets = cache_find(scenery->street_cache, (CacheKey){x, z});
            if (!streets)
                streets = cache_add(scenery->street_cache, (CacheKey){x, z},
                                    streets_new(scenery->world, (Spot){{x, z}}));
            arrput(scenery->streets, streets);
        }
    }
    cache_sweep(scenery->street_cache);
}

void scenery_update(Scenery *scenery, const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint, *last = &scenery->surveyed_from;
    double moved = vec2_distance(eye->pose.position, last->pose.position) +
                   CLIMB_COUNTS * fabs(eye->height - last->height);
    if (scenery->chunks && moved < SURVEY_EVERY && frame->quality == scenery->surveyed_at)
        return;
    scenery->surveyed_from = *eye;
    scenery->surveyed_at = frame->quality;
    survey_chunks(scenery, frame);
    survey_streets(scenery, frame);
}
