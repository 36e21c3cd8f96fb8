// Rows of houses that climb a slope, as they are meshed and streamed.
#include <glib.h>

#include "core/list.h"
#include "testing.h"
#include "view/city/world_chunk.h"
#include "view/city/world_scenery.h"
#include "view/ray.h"
#include "view/visibility.h"

#define CELL 128.0
#define TOWN_CELLS 4 // each way, from the origin
#define HOUSES 10    // in each cell's row
#define FRONTAGE 10.0
#define EAVES 9.0

static double hill_height(double x)
{
    return 300 + 0.24 * clamp(x, -200, 800);
}

static TerrainPoint terrain_at(const WorldSource *source G_GNUC_UNUSED,
                               const Tile *tile G_GNUC_UNUSED, Vec2 position)
{
    return (TerrainPoint){hill_height(position.x)};
}

#define TILE 4096.0

static _Thread_local int tiles_filled;

static void add_cell(Tile *tile, Vec2 corner)
{
    Aabb square = aabb_moved((Aabb){.max = {CELL, CELL}}, corner);
    Parcel cell = {.id.number = (int)arrlen(tile->parcels),
                   .kind = PARCEL_CELL,
                   .base = hill_height(square.min.x),
                   .max_height = 60};
    for (int i = 0; i < 4; i++)
        arrput(cell.outline, shape_corner(square, i));
    arrput(tile->parcels, cell);
}

// The home tile has a town, and one more row at its eastern edge.
static void fill_tile(WorldSource *source G_GNUC_UNUSED, Tile *tile)
{
    tiles_filled++;
    if (tile->coords.x || tile->coords.z)
        return;
    for (int row = 0; row < TOWN_CELLS; row++)
        for (int column = 0; column < TOWN_CELLS; column++)
            add_cell(tile, vec2_scale((Vec2){column, row}, CELL));
    add_cell(tile, (Vec2){TILE / 2 - CELL, 0});
}

// Each faces north, and has its floor at the highest ground along its front.
static WorldObject *make_row(WorldSource *source G_GNUC_UNUSED, const Tile *tile G_GNUC_UNUSED,
                             const Parcel *cell)
{
    WorldObject *objects = NULL;
    for (int i = 0; i < HOUSES; i++) {
        Aabb box =
            aabb_moved((Aabb){{i * FRONTAGE, 20}, {(i + 1) * FRONTAGE, 30}}, cell->outline[0]);
        double base = hill_height(box.min.x);
        BuildingPlan *plan = g_new(BuildingPlan, 1);
        *plan = (BuildingPlan){.plinth = hill_height(box.max.x) - base,
                               .eaves = EAVES,
                               .storeys = 3,
                               .use = USE_FLATS};
        arrput(plan->parts, ((BuildingPart){site_box_polygon(box)}));
        arrput(objects, ((WorldObject){{box, plan->plinth + EAVES, .base = base},
                                       .appearance = (uint64_t)i,
                                       .plan = plan}));
    }
    return objects;
}

static World *hillside_new(void)
{
    static WorldSource source = {.tile_size = TILE,
                                 .fills_slowly = true,
                                 .fill_tile = fill_tile,
                                 .make_objects = make_row,
                                 .terrain_at = terrain_at};
    return world_from_source(&source);
}

static bool is_hit(const Chunk *chunk, Vec2 position, double height, Vec2 way)
{
    vec3s from = at_height(vec2_sub(position, chunk->origin), height);
    return isfinite(cast_ray(chunk, from, at_height(way, 0)));
}

static ptrdiff_t triangles_of(const Chunk *chunk)
{
    ptrdiff_t count = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        count += arrlen(chunk->layers[layer].indices) / 3;
    return count;
}

TEST(at_every_detail_a_row_meets_the_ground_and_steps_up_it)
{
    World *world = hillside_new();
    Font *font = font_new(true);
    FeatureId *first_cell = NULL;
    arrput(first_cell, (FeatureId){0});
    ptrdiff_t coarser = 0;
    for (ChunkDetail detail = 0; detail < DETAIL_COUNT; detail++) {
        Chunk *chunk = detail <= DETAIL_REMOTE ? world_chunk_new_group(world, first_cell, detail,
                                                                       (Vec2){50, -2000}, font)
                                               : world_chunk_new(world, *first_cell, detail, font);
        for (int house = 0; house < HOUSES; house++) {
            Vec2 front = {(house + 0.2) * FRONTAGE, 0}, south = {0, 1};
            double ground = hill_height(front.x);
            assert_true(is_hit(chunk, front, ground + 0.05, south));
            assert_true(is_hit(chunk, front, ground + EAVES / 2, south));
            assert_false(is_hit(chunk, front, ground + 2 * EAVES, south));
        }
        assert_between(chunk->bounds.base, hill_height(0) - 10, hill_height(0));
        assert_true(triangles_of(chunk) >= coarser);
        coarser = triangles_of(chunk);
        chunk_free(chunk);
    }
    arrfree(first_cell);
    font_free(font);
    world_free(world);
}

TEST(a_party_wall_shows_above_the_house_below)
{
    World *world = hillside_new();
    Font *font = font_new(true);
    Chunk *chunk = world_chunk_new(world, (FeatureId){0}, DETAIL_SHELL, font);
    double roof = hill_height((HOUSES - 1) * FRONTAGE) + EAVES;
    assert_true(is_hit(chunk, (Vec2){(HOUSES - 1.5) * FRONTAGE, 24}, roof + 1, (Vec2){1, 0}));
    chunk_free(chunk);
    font_free(font);
    world_free(world);
}

static Frame *frame_from(Vec2 position, double altitude, double pitch)
{
    Frame *frame = frame_new();
    frame_begin(frame, 1280, 720, QUALITY_LOW);
    frame->terrain.present = true;
    frame->ground = hill_height(position.x);
    frame->viewpoint = (Viewpoint){{position, M_PI_2}, frame->ground + altitude, pitch, 1};
    return frame;
}

static ptrdiff_t triangles_listed(const Scenery *scenery)
{
    ptrdiff_t count = 0;
    list_each (chunk, scenery->chunks)
        count += triangles_of(*chunk);
    return count;
}

TEST(streaming_that_is_spread_over_frames_ends_as_it_would_have_at_once)
{
    World *world = hillside_new();
    Scenery live = scenery_new();
    for (int step = 0; step < 12; step++) {
        Frame *frame = frame_from((Vec2){-2400 + 250 * step, 100}, 3, 0);
        frame->may_defer = true;
        do
            world_scenery_stream(&live, world, frame);
        while (live.is_waiting || live.nearest_deferred > 0);

        Scenery at_once = scenery_new();
        frame->may_defer = false;
        world_scenery_stream(&at_once, world, frame);
        assert_true(triangles_listed(&at_once) > 0);
        assert_int_equal(triangles_listed(&live), triangles_listed(&at_once));
        assert_false(live.is_partial);
        scenery_free(&at_once);
        frame_free(frame);
    }
    scenery_free(&live);
    world_free(world);
}

TEST(live_streaming_leaves_every_tile_to_the_other_thread)
{
    World *world = hillside_new();
    Scenery scenery = scenery_new();
    tiles_filled = 0;
    for (int x = -2100; x < 3000; x += 250) {
        Frame *frame = frame_from((Vec2){x, 100}, 3, 0);
        frame->may_defer = true;
        for (int i = 0; i < 3 || scenery.nearest_deferred > 0 || !scenery.chunks; i++)
            world_scenery_stream(&scenery, world, frame);
        frame_free(frame);
    }
    assert_int_equal(tiles_filled, 0);
    scenery_free(&scenery);
    world_free(world);
}

TEST(the_old_lists_are_drawn_until_the_new_ones_are_whole)
{
    Scenery scenery = scenery_new();
    Frame *frame = frame_from((Vec2){0}, 3, 0);
    assert_true(scenery_begin_streaming(&scenery, frame));
    scenery_add_chunk(&scenery, (CacheKey){1}, chunk_new_empty(aabb_around((Vec2){0}, 1), 1));
    scenery_end_streaming(&scenery);

    frame->may_defer = true;
    frame->viewpoint.pose.position.x += 2 * STREAMING_STEP;
    scenery_start_clock(&scenery, frame);
    scenery.deadline = 1; // long past
    assert_true(scenery_begin_streaming(&scenery, frame));
    assert_false(scenery_may_mesh(&scenery, 10));
    assert_false(scenery_end_streaming(&scenery));
    assert_int_equal(scenery.chunks[0]->slice_key, 1);

    scenery_start_clock(&scenery, frame);
    assert_true(scenery_begin_streaming(&scenery, frame));
    scenery_add_chunk(&scenery, (CacheKey){2}, chunk_new_empty(aabb_around((Vec2){0}, 1), 2));
    scenery_end_streaming(&scenery);
    assert_int_equal(arrlen(scenery.chunks), 1);
    assert_int_equal(scenery.chunks[0]->slice_key, 2);
    assert_null(cache_find(scenery.chunk_cache, (CacheKey){1}));
    frame_free(frame);
    scenery_free(&scenery);
}

TEST(a_box_is_culled_by_its_bottom_as_well_as_its_top)
{
    Frame *frame = frame_from((Vec2){0}, 3, 0);
    Frustum frustum = frustum_of(frame);
    Aabb ahead = aabb_around((Vec2){100, 0}, 5);
    assert_true(frustum_includes(&frustum, (CullBounds){ahead, .base = 300, .height = 310}));
    assert_false(frustum_includes(&frustum, (CullBounds){ahead, .base = 400, .height = 410}));
    assert_false(frustum_includes(&frustum, (CullBounds){ahead, .base = 200, .height = 210}));
    frame_free(frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_every_detail_a_row_meets_the_ground_and_steps_up_it),
        cmocka_unit_test(a_party_wall_shows_above_the_house_below),
        cmocka_unit_test(streaming_that_is_spread_over_frames_ends_as_it_would_have_at_once),
        cmocka_unit_test(live_streaming_leaves_every_tile_to_the_other_thread),
        cmocka_unit_test(the_old_lists_are_drawn_until_the_new_ones_are_whole),
        cmocka_unit_test(a_box_is_culled_by_its_bottom_as_well_as_its_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
