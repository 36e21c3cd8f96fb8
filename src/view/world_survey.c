#include "view/world_survey.h"

#include "core/list.h"
#include "view/frustum.h"

static Chunk *fetch_chunk(Scenery *scenery, World *world, ParcelId id, bool detailed)
{
    CacheKey key = {id.place.x, id.place.z, 2 * id.block + detailed};
    Chunk *chunk = cache_find(scenery->chunk_cache, key);
    return chunk ? chunk
                 : cache_add(scenery->chunk_cache, key,
                             chunk_new(world, id, detailed, scenery->font));
}

static void survey_chunks(Scenery *scenery, World *world, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    Vec2 eye = frame->viewpoint.pose.position;
    double meadow_range = scenery_meadow_range(frame);
    ParcelId *wanted = NULL;
    world_find_blocks(world, box_around(eye, quality->view_range), &wanted);
    world_find_patches(box_around(eye, meadow_range), &wanted);

    list_each (id, wanted) {
        Core estimate = chunk_estimate(world, *id);
        double distance = box_distance(estimate.box, eye) - 2 * SURVEY_EVERY;
        double range = id->block == NO_BLOCK ? meadow_range : frustum_range(frame, estimate.height);
        if (distance < range && arrlen(scenery->chunks) < SCENERY_MAX_CHUNKS)
            arrput(scenery->chunks,
                   fetch_chunk(scenery, world, *id, distance < quality->trim_range));
    }
    arrfree(wanted);
}

static void survey_streets(Scenery *scenery, World *world, const Frame *frame)
{
    // The regions to the west and the north send a road each into the nearer ones.
    Rect regions =
        world_regions(box_around(frame->viewpoint.pose.position, frustum_range(frame, 0)));
    for (int x = regions.min.x - 1; x <= regions.max.x; x++) {
        for (int z = regions.min.z - 1; z <= regions.max.z; z++) {
            Streets *streets = cache_find(scenery->street_cache, (CacheKey){x, z});
            if (!streets)
                streets = cache_add(scenery->street_cache, (CacheKey){x, z},
                                    streets_new(world, (Spot){{x, z}}));
            arrput(scenery->streets, streets);
        }
    }
}

void world_survey(Scenery *scenery, World *world, const Frame *frame)
{
    if (!scenery_begin_survey(scenery, frame))
        return;
    survey_chunks(scenery, world, frame);
    survey_streets(scenery, world, frame);
    scenery_end_survey(scenery);
}
