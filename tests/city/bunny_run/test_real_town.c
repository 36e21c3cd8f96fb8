// The bunny run, and litter, in towns that have no blocks.
#include "../../world/osm/town_file.h"
#include "city/litter.h"
#include "playing.h"

#define ROUNDS 5

static World *open_town(TownFile *town)
{
    g_autofree char *path = town_file_save(town);
    World *world = world_open(path, (RealTownOptions){.add_rows = true}, NULL);
    g_remove(path);
    assert_non_null(world);
    return world;
}

// A quartered ring with a lake and a bridge, and a lane to the east that no road leads to.
static World *lake_town(void)
{
    TownFile town = town_file_new(400);
    town_way(
        &town, "highway=residential",
        "-250,-200 0,-200 130,-200 250,-200 250,0 250,200 130,200 0,200 -250,200 -250,0 -250,-200");
    town_way(&town, "highway=secondary", "-250,0 0,0 250,0");
    town_way(&town, "highway=residential|oneway=yes", "0,-200 0,0 0,200");
    town_way(&town, "highway=tertiary", "130,-200 130,-25");
    town_way(&town, "highway=tertiary|bridge=yes|layer=1", "130,-25 130,25");
    town_way(&town, "highway=tertiary", "130,25 130,200");
    town_way(&town, "highway=residential", "340,-180 340,180");
    town_way(&town, "natural=water", "-246,5 -4,5 -4,196 -246,196 -246,5");
    return open_town(&town);
}

static void assert_is_free_ground(World *world, Vec2 position)
{
    Ground ground = ground_at(world, position, INFINITY);
    assert_near(ground.height, 0, 0.05);
    assert_true(ground.material != GROUND_WATER && ground.material != GROUND_ROAD);
    Solid *solids = NULL;
    world_find_solids(world, aabb_around(position, 1), &solids);
    list_each (solid, solids)
        assert_true(vec2_distance(solid_nearest(solid, position), position) > 0.25);
    arrfree(solids);
}

TEST(places_are_dry_level_and_free_beside_streets_that_can_be_reached)
{
    World *world = lake_town();
    Job *jobs = plan_jobs(world, ROUNDS);
    list_each (job, jobs) {
        const Pose places[] = {job->bunny, job->burrow};
        for (int i = 0; i < 2; i++) {
            assert_is_free_ground(world, places[i].position);
            assert_true(places[i].position.x < 300);
            assert_int_equal(world_ground(world, pose_point(places[i], i ? 7.5 : 2, 0)),
                             GROUND_ROAD);
        }
        assert_between(job->carry, vec2_distance(job->bunny.position, job->burrow.position) - 1,
                       1500);
    }
    arrfree(jobs);
    world_free(world);
}

TEST(a_first_try_takes_some_bunnies_home_and_the_clock_still_runs_out)
{
    City *city = city_new(lake_town(), 0);
    BunnyRun run = {0};
    play_run(COURIER_FIRST_TRY, city, &run, 30);
    assert_between(run.deliveries, 2, 12);
    assert_true(run.in_real_town);
    bunny_run_stop(&run, city);
    city_free(city);
}

TEST(a_town_with_nowhere_to_stand_still_has_jobs_that_take_driving)
{
    const char *const roads[][2] = {{"highway=motorway", "-200,0 200,0"},
                                    {"highway=residential", "-10,0 10,0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(roads); i++) {
        TownFile town = town_file_new(300);
        town_way(&town, roads[i][0], roads[i][1]);
        City *city = city_new(open_town(&town), 0);
        BunnyRun run = {0};
        start_run(&run, city);
        while (run.phase != RUN_OVER && run.elapsed < 200) {
            city_step(city, (CityControls){0});
            bunny_run_step(&run, city);
        }
        assert_int_equal(run.phase, RUN_OVER);
        assert_int_equal(run.deliveries, 0);
        bunny_run_stop(&run, city);
        city_free(city);
    }
}

TEST(litter_stands_on_the_pavements)
{
    World *world = lake_town();
    FeatureId *cells = NULL;
    LitterPiece *pieces = NULL;
    world_find_parcels(world, aabb_around((Vec2){0}, 400), PARCEL_CELL, &cells);
    list_each (cell, cells)
        litter_place(world, *cell, &pieces);
    assert_between(arrlen(pieces), 20, 300);
    list_each (piece, pieces) {
        assert_is_free_ground(world, piece->now.pose.position);
        assert_true(ground_at(world, piece->now.pose.position, 0).kerb > 0);
    }
    arrfree(pieces);
    arrfree(cells);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_are_dry_level_and_free_beside_streets_that_can_be_reached),
        cmocka_unit_test(a_first_try_takes_some_bunnies_home_and_the_clock_still_runs_out),
        cmocka_unit_test(a_town_with_nowhere_to_stand_still_has_jobs_that_take_driving),
        cmocka_unit_test(litter_stands_on_the_pavements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
