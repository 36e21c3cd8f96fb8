#include "view/city/world_survey.h"

#include "core/list.h"
#include "view/visibility.h"

static void survey_chunks(Scenery *scenery, World *world, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    Vec2 eye = frame->viewpoint.pose.position;
    double meadow_range = scenery_meadow_range(frame);
    ParcelId *wanted = NULL;
    world_find_blocks(world, aabb_around(eye, quality->view_range), &wanted);
    world_find_patches(aabb_around(eye, meadow_range), &wanted);

    list_each (id, wanted) {
        CullBounds estimate = chunk_estimate(world, *id);
        double distance = aabb_distance(estimate.box, eye) - 2 * STREAMING_STEP;
        double range = id->block == NO_BLOCK ? meadow_range : frustum_range(frame, estimate.height);
        bool detailed = distance < quality->trim_range;
        CacheKey key = {id->place.x, id->place.z, 2 * id->block + detailed};
        if (distance < range && !scenery_keep_chunk(scenery, key))
            scenery_add_chunk(scenery, key, chunk_new(world, *id, detailed, scenery->font));
    }
    arrfree(wanted);
}

static void survey_streets(Scenery *scenery, World *world, const Frame *frame)
{
    // The regions to the west and the north send a road each into the nearer ones.
    Rect regions =
        world_regions(aabb_around(frame->viewpoint.pose.position, frustum_range(frame, 0)));
    for (int x = regions.min.x - 1; x <= regions.max.x; x++) {
        for (int z = regions.min.z - 1; z <= regions.max.z; z++) {
            if (!scenery_keep_streets(scenery, (CacheKey){x, z}))
                scenery_add_streets(scenery, (CacheKey){x, z}, streets_new(world, (Vec2i){{x, z}}));
        }
    }
}

void world_survey(Scenery *scenery, World *world, const Frame *frame)
{
    if (!scenery_begin_streaming(scenery, frame))
        return;
    survey_chunks(scenery, world, frame);
    survey_streets(scenery, world, frame);
    scenery_end_streaming(scenery);
}
