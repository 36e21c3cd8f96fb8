#include "race/racing.h"
#include "race/track/track_random.h"
#include "world/landscape/landscape.h"
#include "world/terrain.h"

static Race *race_in(Land land, uint64_t seed, RaceDef def)
{
    Track track = track_random(seed);
    track.land = land;
    Race *race = race_new(&track, def);
    track_free(&track);
    contest_skip_countdown(&race->contest);
    return race;
}

// Of those within so many metres of the road. Their order does not matter.
static double digest_of_solids(Race *race, double reach)
{
    const Course *course = &race->contest.course;
    Solids solids = race_solids(race, aabb_grow(course->bounds, reach));
    long digest = 0;
    for (size_t i = 0; i < solids.count; i++) {
        Vec2 centre = aabb_centre(solids.items[i].box);
        if (course_clearance(course, centre, reach) < reach)
            digest += lround(100 * (fabs(centre.x) + 3 * fabs(centre.z) + solids.items[i].height));
    }
    return (double)digest;
}

TEST(near_the_road_every_land_is_level_and_has_the_solids_of_classic)
{
    const double reach = 24; // metres, which is wider than any checkpoint
    for (Land land = LAND_COAST; land < LAND_COUNT; land++) {
        Race *classic = race_in(LAND_CLASSIC, land, RACE_DEF_DEFAULT);
        Race *race = race_in(land, land, RACE_DEF_DEFAULT);
        assert_true(digest_of_solids(classic, reach) > 0);
        assert_true(digest_of_solids(race, reach) == digest_of_solids(classic, reach));
        const Course *course = &race->contest.course;
        list_each (point, course->points) {
            for (int side = -1; side <= 1; side++) {
                Vec2 place = pose_point((Pose){point->position, point->heading}, 0,
                                        side * (point->width / 2 + reach));
                TerrainSurface ground =
                    world_terrain_surface(trackside_landscape(race->trackside), place);
                assert_true(fabs(ground.height) < 1e-9 && ground.water < 0);
            }
        }
        race_free(classic);
        race_free(race);
    }
}

TEST(every_land_has_hills_houses_and_landmarks_near_the_track)
{
    for (Land land = LAND_COAST; land < LAND_COUNT; land++) {
        Race *race = race_in(land, 10 + land, RACE_DEF_DEFAULT);
        World *landscape = trackside_landscape(race->trackside);
        Aabb area = aabb_grow(race->contest.course.bounds, 150);
        Solid *solids = NULL;
        world_find_solids(landscape, area, &solids);
        int houses = 0, wet = 0;
        list_each (solid, solids)
            houses += solid->kind == SOLID_BUILDING;
        double highest = 0;
        for (int i = 0; i < 400; i++) {
            Pose out = {aabb_centre(area), i};
            TerrainPoint ground = world_terrain_at(landscape, pose_point(out, 200 + 4 * i, 0));
            highest = fmax(highest, ground.height);
            wet += terrain_is_wet(ground);
        }
        assert_between(houses, 15, 1000);
        assert_between(arrlen(world_tile(landscape, (Vec2i){0, 0})->landmarks), 2, 10);
        assert_between(highest, land == LAND_ALPINE ? 300 : 30, TERRAIN_MAX_HEIGHT);
        assert_between(wet, land == LAND_COAST ? 100 : 0, land == LAND_DESERT ? 0 : 350);
        arrfree(solids);
        race_free(race);
    }
}

TEST(a_car_that_leaves_the_track_keeps_to_the_ground_and_comes_back_from_the_sea)
{
    Race *race = race_on("harbour", (RaceDef){.laps = 1});
    World *landscape = trackside_landscape(race->trackside);
    const RaceCar *player = race->contest.cars;
    double lowest = 0;
    while (player->resets == 0 && contest_time(&race->contest) < 60) {
        race_step(race, (RaceControls){{.throttle = 1}});
        TerrainSurface ground = world_terrain_surface(landscape, player->car.pose.position);
        assert_true(player->car.y > ground.height - 0.2);
        lowest = fmin(lowest, player->car.y);
    }
    assert_between(lowest - landscape_sea_level(landscape), -1, 0);
    assert_true(player->resets == 1 && player->location.on_road && player->car.y == 0);
    race_free(race);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_the_road_every_land_is_level_and_has_the_solids_of_classic),
        cmocka_unit_test(every_land_has_hills_houses_and_landmarks_near_the_track),
        cmocka_unit_test(
            a_car_that_leaves_the_track_keeps_to_the_ground_and_comes_back_from_the_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
