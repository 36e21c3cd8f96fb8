// The bunny run in a generated land. LAND_SEEDS tries more seeds.
#include "city/litter.h"
#include "playing.h"
#include "testing.h"
#include "world/lands/sample.h"
#include "world/terrain.h"

static void assert_stands_by_a_street(World *world, Pose place)
{
    Ground ground = ground_at(world, place.position, INFINITY);
    assert_true(ground.material != GROUND_WATER && ground.material != GROUND_ROAD);
    assert_near(ground.height, world_terrain_surface(world, place.position).height, 0.5);
}

TEST(a_first_try_delivers_some_bunnies_and_lasts_a_few_minutes)
{
    for (int seed = 1; seed <= sample_size(1); seed++) {
        City *city = city_new(world_generate(LAND_COAST, (uint64_t)seed), 0);
        BunnyRun run = {0};
        play_run(COURIER_FIRST_TRY, city, &run, INT_MAX);
        print_message("# seed %d: %d delivered in %.0f s\n", seed, run.deliveries, run.elapsed);
        assert_between(run.deliveries, 1, 12);
        assert_between(run.elapsed, 100, 300);
        list_each (job, run.jobs) {
            assert_stands_by_a_street(city->world, job->bunny);
            assert_stands_by_a_street(city->world, job->burrow);
        }

        Litter litter = {0};
        litter_reset(&litter, city);
        list_each (piece, litter.pieces)
            assert_near(piece->now.ground,
                        world_terrain_surface(city->world, piece->now.pose.position).height, 0.5);
        litter_free(&litter);
        bunny_run_stop(&run, city);
        city_free(city);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_try_delivers_some_bunnies_and_lasts_a_few_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
