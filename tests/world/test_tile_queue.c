#include "world/tile_queue.h"

#include <glib.h>

#include "core/list.h"
#include "testing.h"
#include "world/world.h"

#define SIDE 4000.0 // metres, of a tile

typedef struct {
    WorldSource source;
    GThread *caller;
    int fills, fills_by_caller;
} CountingSource;

static void fill_tile(WorldSource *source, Tile *tile)
{
    CountingSource *self = (CountingSource *)source;
    g_atomic_int_inc(&self->fills);
    if (g_thread_self() == self->caller)
        self->fills_by_caller++;
    arrput(tile->towns, ((Town){.id.tile = tile->coords}));
}

static World *open_world(CountingSource *source)
{
    *source = (CountingSource){{.tile_size = SIDE, .fills_slowly = true, .fill_tile = fill_tile},
                               g_thread_self()};
    return world_from_source(&source->source);
}

TEST(prefetched_tiles_are_filled_once_and_on_another_thread)
{
    CountingSource source;
    World *world = open_world(&source);
    Aabb area = aabb_around((Vec2){0, 0}, SIDE);
    assert_false(world_is_ready(world, area));
    while (!world_is_ready(world, area)) {
        world_prefetch(world, (Vec2){0, 0}, SIDE);
        g_thread_yield();
    }
    for (int i = 0; i < 9; i++) {
        Vec2i coords = {i % 3 - 1, i / 3 - 1};
        assert_true(vec2i_equal(world_tile(world, coords)->towns[0].id.tile, coords));
    }
    world_free(world);
    assert_int_equal(source.fills, 9);
    assert_int_equal(source.fills_by_caller, 0);
}

TEST(a_query_gets_its_tile_whatever_the_thread_is_doing)
{
    CountingSource source;
    World *world = open_world(&source);
    for (int step = 0; step < 300; step++) {
        world_prefetch(world, (Vec2){step * SIDE, 0}, SIDE);
        Vec2i coords = {step + step % 3 - 1, step % 5 - 2};
        assert_true(vec2i_equal(world_tile(world, coords)->towns[0].id.tile, coords));
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prefetched_tiles_are_filled_once_and_on_another_thread),
        cmocka_unit_test(a_query_gets_its_tile_whatever_the_thread_is_doing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
