#include "view/city/world_scenery.h"

#include "core/list.h"
#include "view/city/world_chunk.h"
#include "view/city/world_streets.h"
#include "view/visibility.h"

// Times the range of trim.
#define SHELL_RANGE 1.4
#define DISTANT_RANGE 2.4

#define GROUP_SIDE 300.0 // metres: remote cells are meshed together in squares of this size
#define GROUP_KEY (-1)   // in a cache key, in place of a parcel's number

static ChunkDetail detail_at(const Parcel *parcel, double distance, const QualitySpec *quality)
{
    if (distance < quality->trim_range)
        return DETAIL_FULL;
    return parcel->kind == PARCEL_CELL && distance > SHELL_RANGE * quality->trim_range
               ? DETAIL_DISTANT
               : DETAIL_SHELL;
}

static void add_once(Vec2i **list, Vec2i coords)
{
    list_each (listed, *list)
        if (vec2i_equal(*listed, coords))
            return;
    arrput(*list, coords);
}

static Vec2i group_of(const Parcel *cell)
{
    Vec2 centre = aabb_centre(cell->extent);
    return (Vec2i){(int)floor(centre.x / GROUP_SIDE), (int)floor(centre.z / GROUP_SIDE)};
}

static Aabb group_square(Vec2i group)
{
    return aabb_around((Vec2){(group.x + 0.5) * GROUP_SIDE, (group.z + 0.5) * GROUP_SIDE},
                       GROUP_SIDE / 2);
}

static bool is_remote(const Parcel *parcel, const Frame *frame)
{
    return parcel->kind == PARCEL_CELL &&
           aabb_distance(group_square(group_of(parcel)), frame->viewpoint.pose.position) >
               DISTANT_RANGE * QUALITIES[frame->quality].trim_range;
}

static void stream_group(Scenery *scenery, World *world, Vec2i group)
{
    CacheKey key = {group.x, group.z, GROUP_KEY};
    if (scenery_keep_chunk(scenery, key))
        return;
    FeatureId *near = NULL, *cells = NULL;
    world_find_parcels(world, group_square(group), PARCEL_CELL, &near);
    list_each (id, near)
        if (vec2i_equal(group_of(world_parcel(world, *id)), group))
            arrput(cells, *id);
    if (cells)
        scenery_add_chunk(scenery, key, world_chunk_new_group(world, cells, scenery->font));
    arrfree(near);
    arrfree(cells);
}

static void stream_chunks(Scenery *scenery, World *world, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    Vec2 eye = frame->viewpoint.pose.position;
    double meadow_range = scenery_meadow_range(frame);
    FeatureId *wanted = NULL;
    Vec2i *groups = NULL;
    world_find_parcels(world, aabb_around(eye, quality->view_range), PARCEL_BLOCK, &wanted);
    world_find_parcels(world, aabb_around(eye, quality->view_range), PARCEL_CELL, &wanted);
    world_find_parcels(world, aabb_around(eye, meadow_range), PARCEL_FIELD, &wanted);

    list_each (id, wanted) {
        const Parcel *parcel = world_parcel(world, *id);
        double distance = aabb_distance(parcel->bounds, eye) - 2 * STREAMING_STEP;
        double range = parcel->kind == PARCEL_FIELD
                           ? meadow_range
                           : frustum_range(frame, parcel->base + parcel->max_height);
        ChunkDetail detail = detail_at(parcel, distance, quality);
        CacheKey key = {id->tile.x, id->tile.z, DETAIL_COUNT * id->number + (int)detail};
        if (distance >= range)
            continue;
        if (is_remote(parcel, frame))
            add_once(&groups, group_of(parcel));
        else if (!scenery_keep_chunk(scenery, key))
            scenery_add_chunk(scenery, key, world_chunk_new(world, *id, detail, scenery->font));
    }
    list_each (group, groups)
        stream_group(scenery, world, *group);
    arrfree(groups);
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
