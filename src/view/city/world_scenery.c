#include "view/city/world_scenery.h"

#include "core/list.h"
#include "view/city/world_chunk.h"
#include "view/city/world_streets.h"
#include "view/landmarks/landmark_scenery.h"
#include "view/visibility.h"
#include "world/terrain.h"

#define SHELL_RANGE 1.4     // times the range of trim
#define PREFETCH_LEAD 300.0 // metres beyond the view
#define CELL_REACH 128.0    // metres beyond a cell, within which meshing it reads the world
#define BEARINGS 16         // from each of which a group on terrain has its own mesh

// Remote cells are meshed together, in a quadtree of squares. A land's tiles and cells fit them.
static const struct {
    double side;  // metres
    double range; // times the range of trim, within which it is split
    ChunkDetail detail;
} GROUPS[] = {
    {.side = 1024, .range = 8.0, .detail = DETAIL_SPECKS},
    {.side = 512, .range = 4.0, .detail = DETAIL_CARDS},
    {.side = 256, .range = 2.2, .detail = DETAIL_REMOTE}, // flat land, lost in haze, needs no more
};

#define LAST_GROUP ((int)G_N_ELEMENTS(GROUPS) - 1)

typedef struct {
    Scenery *scenery;
    World *world;
    const Frame *frame;
    Vec2 eye;
    double trim_range;         // metres
    double range;              // metres, from which the highest thing could be seen
    const SceneryGuest *guest; // or NULL
} Streamer;

// For choosing detail. The eye's altitude counts for less close by, where a group would be seen
// from too many sides.
static double detail_distance(const Streamer *streamer, double distance)
{
    double altitude = streamer->scenery->streamed_from.height;
    return hypot(fmax(distance, 0), fmin(altitude, distance + streamer->trim_range));
}

static ChunkDetail detail_at(const Streamer *streamer, const Parcel *parcel, double distance)
{
    double ranges = detail_distance(streamer, distance) / streamer->trim_range;
    if (ranges < 1)
        return parcel->kind == PARCEL_CELL && distance > FINE_RANGE_FRACTION * streamer->trim_range
                   ? DETAIL_TRIM
                   : DETAIL_FULL;
    return parcel->kind == PARCEL_CELL && ranges > SHELL_RANGE ? DETAIL_DISTANT : DETAIL_SHELL;
}

static Chunk *weeded(Chunk *chunk, const SceneryGuest *guest)
{
    for (ptrdiff_t i = arrlen(chunk->plants) - 1; guest && i >= 0; i--)
        if (guest->covers(guest->context, chunk->plants[i].pose.position))
            arrdelswap(chunk->plants, i);
    return chunk;
}

static void stream_parcel(const Streamer *streamer, FeatureId id)
{
    Scenery *scenery = streamer->scenery;
    const Parcel *parcel = world_parcel(streamer->world, id);
    double distance = aabb_distance(parcel->bounds, streamer->eye) - 2 * STREAMING_STEP;
    double range = parcel->kind == PARCEL_FIELD
                       ? scenery_meadow_range(streamer->frame)
                       : frustum_range(streamer->frame, parcel->base + parcel->max_height);
    ChunkDetail detail = detail_at(streamer, parcel, distance);
    CacheKey key = {id.tile.x, id.tile.z, DETAIL_COUNT * id.number + (int)detail};
    if (distance < range && !scenery_keep_chunk(scenery, key) &&
        scenery_may_mesh(scenery, distance))
        scenery_add_chunk(
            scenery, key,
            weeded(world_chunk_new(streamer->world, id, detail, scenery->font), streamer->guest));
}

// A new list of the cells whose middles are in a square.
static FeatureId *cells_in(const Streamer *streamer, Aabb square)
{
    Aabb inside = {square.min, vec2_sub(square.max, (Vec2){1e-3, 1e-3})};
    FeatureId *near = NULL, *cells = NULL;
    world_find_parcels(streamer->world, inside, PARCEL_CELL, &near);
    list_each (id, near)
        if (aabb_distance(inside, aabb_centre(world_parcel(streamer->world, *id)->extent)) == 0)
            arrput(cells, *id);
    arrfree(near);
    return cells;
}

// Whether meshing a square would stall the frame, for a tile that is still being filled. The
// furthest levels read only their own.
static bool must_wait(const Streamer *streamer, Aabb square, ChunkDetail detail)
{
    Aabb needed = aabb_grow(square, detail > DETAIL_CARDS ? CELL_REACH : -1e-3);
    bool waits = streamer->scenery->is_deferring && !world_is_ready(streamer->world, needed);
    streamer->scenery->is_waiting |= waits;
    return waits;
}

static double top_of(World *world, const FeatureId *cells)
{
    double top = 0;
    list_each (id, cells) {
        const Parcel *cell = world_parcel(world, *id);
        top = fmax(top, cell->base + cell->max_height);
    }
    return top;
}

// It is meshed for the middle of a sector of bearings, so it does not depend on the eye's path.
static void stream_group(const Streamer *streamer, Vec2i at, int level, Aabb square)
{
    Scenery *scenery = streamer->scenery;
    Vec2 centre = aabb_centre(square);
    double turns = vec2_heading(vec2_sub(streamer->eye, centre)) / TAU + 1;
    int bearing = world_has_terrain(streamer->world) ? (int)lround(turns * BEARINGS) % BEARINGS : 0;
    CacheKey key = {at.x, at.z, -1 - level * BEARINGS - bearing};
    double distance = aabb_distance(square, streamer->eye);
    if (scenery_keep_chunk(scenery, key) || must_wait(streamer, square, GROUPS[level].detail) ||
        !scenery_may_mesh(scenery, distance))
        return;
    FeatureId *cells = cells_in(streamer, square);
    Vec2 eye =
        vec2_add_scaled(centre, vec2_from_heading(TAU * bearing / BEARINGS),
                        1.3 * GROUPS[level].range * streamer->trim_range + GROUPS[level].side / 2);
    if (!cells || distance < frustum_range(streamer->frame, top_of(streamer->world, cells)))
        scenery_add_chunk(scenery, key,
                          world_chunk_new_group(streamer->world, cells, GROUPS[level].detail, eye,
                                                scenery->font));
    arrfree(cells);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the levels
static void stream_square(const Streamer *streamer, Vec2i at, int level)
{
    double side = GROUPS[level].side;
    Aabb square = aabb_around((Vec2){(at.x + 0.5) * side, (at.z + 0.5) * side}, side / 2);
    double distance = aabb_distance(square, streamer->eye);
    if (distance > streamer->range)
        return;
    if (detail_distance(streamer, distance) > GROUPS[level].range * streamer->trim_range) {
        stream_group(streamer, at, level, square);
    } else if (level < LAST_GROUP) {
        for (int i = 0; i < 4; i++)
            stream_square(streamer, (Vec2i){2 * at.x + i / 2, 2 * at.z + i % 2}, level + 1);
    } else if (!must_wait(streamer, square, DETAIL_FULL)) {
        FeatureId *cells = cells_in(streamer, square);
        list_each (id, cells)
            stream_parcel(streamer, *id);
        arrfree(cells);
    }
}

static void stream_cells(const Streamer *streamer)
{
    int level = world_has_terrain(streamer->world) ? 0 : LAST_GROUP;
    double side = GROUPS[level].side;
    Aabb area = aabb_around(streamer->eye, streamer->range);
    for (int x = (int)floor(area.min.x / side); x * side < area.max.x; x++)
        for (int z = (int)floor(area.min.z / side); z * side < area.max.z; z++)
            stream_square(streamer, (Vec2i){x, z}, level);
}

static void stream_blocks_and_fields(const Streamer *streamer)
{
    FeatureId *ids = NULL;
    world_find_parcels(streamer->world, aabb_around(streamer->eye, streamer->range), PARCEL_BLOCK,
                       &ids);
    world_find_parcels(streamer->world,
                       aabb_around(streamer->eye, scenery_meadow_range(streamer->frame)),
                       PARCEL_FIELD, &ids);
    list_each (id, ids)
        stream_parcel(streamer, *id);
    arrfree(ids);
}

// Asks for the tiles round the eye, and returns whether any is still being filled.
static bool prefetch(const Streamer *streamer)
{
    World *world = streamer->world;
    double reach = streamer->range + PREFETCH_LEAD;
    world_prefetch(world, streamer->eye, reach);
    Vec2i *tiles = NULL;
    world_find_tiles(world, aabb_around(streamer->eye, reach), &tiles);
    bool pending = false;
    list_each (tile, tiles)
        pending |= world_tile_distance(world, *tile, streamer->eye) <= reach &&
                   !world_tile_is_ready(world, *tile);
    arrfree(tiles);
    return pending;
}

void world_scenery_stream(Scenery *scenery, World *world, const Frame *frame)
{
    world_scenery_stream_with(scenery, world, frame, NULL);
}

void world_scenery_stream_with(Scenery *scenery, World *world, const Frame *frame,
                               const SceneryGuest *guest)
{
    Streamer streamer = {scenery,
                         world,
                         frame,
                         .trim_range = QUALITIES[frame->quality].trim_range,
                         .range = frustum_range(frame, TERRAIN_MAX_HEIGHT),
                         .guest = guest};
    if (world_source(world)->fills_slowly || guest)
        scenery_start_clock(scenery, frame);
    for (bool more = true; more && scenery_begin_streaming(scenery, frame);) {
        streamer.eye = scenery->streamed_from.pose.position;
        bool pending = prefetch(&streamer);
        if (guest)
            guest->stream(guest->context, scenery, frame);
        world_streets_stream(scenery, world, frame);
        if (!world_has_terrain(world)) // they are level
            stream_blocks_and_fields(&streamer);
        landmark_scenery_stream(scenery, world, frame);
        stream_cells(&streamer);
        scenery->is_waiting &= pending; // a tile that is out of reach comes only as the eye moves
        more = scenery_end_streaming(scenery);
    }
}
