#include "view/map/map_relief.h"

#include "core/list.h"
#include "testing.h"
#include "view/map/map_shapes.h"
#include "world/terrain.h"

#define STEP 32

TEST(patches_are_covered_exactly_and_their_shores_part_land_from_water)
{
    World *world = world_generate(LAND_COAST, 7);
    Vec2i *patches = map_relief_patches(aabb_around((Vec2){0}, 1500), STEP);
    int shore_points = 0, true_points = 0;
    list_each (coords, patches) {
        MapRelief *relief = map_relief_new(world, (ReliefPlace){.coords = *coords, .step = STEP});
        double area = 0;
        for (const int *at = relief->indices; at < relief->indices + arrlen(relief->indices);
             at += 3)
            area += fabs(polygon_area(
                (Vec2[]){relief->corners[at[0]], relief->corners[at[1]], relief->corners[at[2]]},
                3));
        assert_true(fabs(sqrt(area) - RELIEF_CELLS * STEP) < 1e-6);
        list_each (shore, relief->shores) {
            list_each (point, *shore) {
                const int reach = 2;
                int wet = 0, all = 0;
                for (int i = -reach; i <= reach; i++)
                    for (int k = -reach; k <= reach; k++, all++)
                        wet += terrain_is_wet(
                            world_terrain_at(world, vec2_add(*point, (Vec2){i / 2.0, k / 2.0})));
                true_points += wet > 0 && wet < all;
                shore_points++;
            }
        }
        map_relief_free(relief);
    }
    assert_true(true_points > 0.98 * shore_points); // a sliver of water may slip between samples
    arrfree(patches);
    world_free(world);
}

TEST(a_cache_that_must_not_wait_shows_the_landform_until_the_tile_is_filled)
{
    World *world = world_generate(LAND_COAST, 7), *far = world_with_own_cache(world);
    MapCache *cache = map_cache_new(far);
    map_cache_set_waiting(cache, false);
    Aabb view = aabb_around((Vec2){0}, 100);
    assert_non_null(map_relief(cache, (Vec2i){0}, STEP)->indices);
    assert_false(world_is_ready(far, view));
    Vec2i *tiles = map_cache_begin(cache, view);
    assert_null(tiles);
    for (; !tiles; tiles = map_cache_begin(cache, view))
        g_usleep(1000);
    assert_non_null(map_tile(cache, *tiles)->strokes);
    arrfree(tiles);
    map_cache_free(cache);
    world_free(far);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patches_are_covered_exactly_and_their_shores_part_land_from_water),
        cmocka_unit_test(a_cache_that_must_not_wait_shows_the_landform_until_the_tile_is_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
