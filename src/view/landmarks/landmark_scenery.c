#include "view/landmarks/landmark_scenery.h"

#include "core/list.h"
#include "view/landmarks/cable_bridge.h"
#include "view/landmarks/dam.h"
#include "view/landmarks/docks.h"
#include "view/landmarks/fairground.h"
#include "view/landmarks/fort.h"
#include "view/landmarks/lighthouse.h"
#include "view/landmarks/monuments/monument.h"
#include "view/landmarks/platform_mesh.h"
#include "world/terrain.h"

// Each level of detail is seen out to twice as far as the one before, and has twice its gauge.
#define LEVELS 5
#define FINEST_RANGE 190.0 // metres, at a detail of 1
#define FINEST_GAUGE 0.2   // metres
#define VERTEX_LIT_LEVEL 2

#define PRECEDENCE 4.0    // they are meshed as soon as cells that are so many times nearer
#define FIRST_KEY (-1000) // cache keys run down from this, clear of those of parcels

// Streams one tile.
typedef struct {
    Scenery *scenery;
    World *world;
    const Frame *frame;
    const Tile *tile;
    int count; // of the things so far, which numbers their chunks
} Streamer;

// One of those things, at the level of detail that the eye calls for.
typedef struct {
    Chunk *chunk; // NULL if it need not be meshed
    CacheKey key;
    ChunkMark mark;
    Modeller modeller;
} Job;

static Job begin(Streamer *streamer, Aabb box)
{
    const QualitySpec *quality = &QUALITIES[streamer->frame->quality];
    double distance = aabb_distance(box, streamer->scenery->streamed_from.pose.position);
    int level = 0, number = streamer->count++;
    while (level < LEVELS - 1 && distance > FINEST_RANGE * quality->detail * (1 << level))
        level++;
    Vec2i coords = streamer->tile->coords;
    Job job = {.key = {coords.x, coords.z, FIRST_KEY - LEVELS * number - level}};
    if (distance > frustum_range(streamer->frame, 0) ||
        scenery_keep_chunk(streamer->scenery, job.key) ||
        !scenery_may_mesh(streamer->scenery, distance / PRECEDENCE))
        return job;
    Chunk *chunk = job.chunk = chunk_new_empty(box, (unsigned)number);
    chunk->distant = level >= VERTEX_LIT_LEVEL;
    job.mark = chunk_mark(chunk);
    job.modeller =
        (Modeller){&chunk->layers[LAYER_SHELL], &chunk->rigging, FINEST_GAUGE * (1 << level)};
    return job;
}

// Stands what has been meshed in the middle of its chunk.
static void finish(const Streamer *streamer, const Job *job, double heading, double lift)
{
    Chunk *chunk = job->chunk;
    chunk_place_building(chunk, job->mark, (Pose){chunk->origin, heading}, lift);
    rigging_transform(&chunk->rigging,
                      glms_rotate_y(glms_translate_make(v3(0, lift, 0)), (float)-heading));
    scenery_add_chunk(streamer->scenery, job->key, chunk_finish(chunk));
}

static void stream_platform(Streamer *streamer, const Platform *platform)
{
    Job job = begin(streamer, points_bounds(platform->outline.corners, platform->outline.count));
    if (!job.chunk)
        return;
    platform_build(&job.modeller, platform, streamer->tile->platforms, job.chunk->origin,
                   &job.chunk->ground.paving);
    job.chunk->floor = platform->height;
    finish(streamer, &job, 0, 0);
}

static void stream_landmark(Streamer *streamer, const Landmark *landmark)
{
    static void (*const BUILDERS[LANDMARK_KIND_COUNT])(const Modeller *, const Landmark *) = {
        [LANDMARK_LIGHTHOUSE] = lighthouse_build, [LANDMARK_BIG_WHEEL] = big_wheel_build,
        [LANDMARK_CRANE] = crane_build,           [LANDMARK_SHIP] = ship_build,
        [LANDMARK_PAVILION] = pavilion_build,     [LANDMARK_DAM] = dam_build,
    };
    if (landmark->kind == LANDMARK_HARBOUR || landmark->kind == LANDMARK_JETTY)
        return;
    Job job = begin(streamer, aabb_around(landmark->pose.position, landmark->radius));
    if (!job.chunk)
        return;
    if (landmark->kind == LANDMARK_FORT)
        fort_build(&job.modeller, landmark, streamer->world);
    else if (BUILDERS[landmark->kind])
        BUILDERS[landmark->kind](&job.modeller, landmark);
    else
        monument_build(&job.modeller, landmark, &job.chunk->props);
    model_aim_floodlights(&job.modeller, landmark->height);
    finish(streamer, &job, landmark->pose.heading, landmark->base);
}

static void stream_bridge(Streamer *streamer, const Landmark *bridge)
{
    Job job = begin(streamer, aabb_spanning(pose_point(bridge->pose, -bridge->radius, 0),
                                            pose_point(bridge->pose, bridge->radius, 0)));
    if (!job.chunk)
        return;
    job.chunk->origin = bridge->pose.position;
    cable_bridge_build(&job.modeller, bridge, world_source(streamer->world), streamer->tile);
    finish(streamer, &job, 0, 0);
}

Vec2i *landmark_tiles(World *world, const Frame *frame)
{
    if (!world_has_terrain(world))
        return NULL;
    double range = frustum_range(frame, 0);
    Vec2 eye = frame->viewpoint.pose.position;
    Vec2i *tiles = NULL;
    world_find_tiles(world, aabb_around(eye, range), &tiles);
    for (ptrdiff_t i = arrlen(tiles) - 1; i >= 0; i--)
        if (world_tile_distance(world, tiles[i], eye) > range ||
            (frame->may_defer && !world_tile_is_ready(world, tiles[i])))
            arrdel(tiles, i);
    return tiles;
}

void landmark_scenery_stream(Scenery *scenery, World *world, const Frame *frame)
{
    Vec2i *tiles = landmark_tiles(world, frame);
    list_each (coords, tiles) {
        Streamer streamer = {scenery, world, frame, world_tile(world, *coords)};
        list_each (platform, streamer.tile->platforms)
            stream_platform(&streamer, platform);
        list_each (landmark, streamer.tile->landmarks)
            (landmark->kind == LANDMARK_BRIDGE ? stream_bridge : stream_landmark)(&streamer,
                                                                                  landmark);
    }
    arrfree(tiles);
}
