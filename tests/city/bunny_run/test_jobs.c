#include "city/bunny_run/jobs.h"

#include "core/list.h"
#include "core/random.h"
#include "testing.h"
#include "world/ground.h"

#define SEEDS 12
#define JOBS 16 // a long run's

static Job *plan(World *world)
{
    Job *jobs = NULL;
    for (int i = 0; i < JOBS; i++)
        jobs_extend(world, &jobs);
    return jobs;
}

// Walks the way that a place faces, with room for a car, and returns how far the tarmac is.
static double clear_way_to_street(World *world, Pose place)
{
    Solid *solids = NULL;
    int metres = 0;
    for (; metres < 40 && world_ground(world, pose_point(place, metres, 0)) != GROUND_ROAD;
         metres++)
        world_find_solids(world, aabb_around(pose_point(place, metres, 0), 2), &solids);
    assert_int_equal(arrlen(solids), 0);
    arrfree(solids);
    return metres;
}

TEST(bunnies_wait_at_the_kerb_and_burrows_lie_on_open_grass)
{
    int lawns = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = plan(world);
        list_each (job, jobs) {
            assert_int_equal(world_ground(world, job->bunny.position), GROUND_PAVEMENT);
            assert_between(clear_way_to_street(world, job->bunny), 1, 2);
            GroundMaterial ground = world_ground(world, job->burrow.position);
            assert_true(ground == GROUND_LAWN || ground == GROUND_MEADOW);
            assert_between(clear_way_to_street(world, job->burrow), 10, 18);
            lawns += ground == GROUND_LAWN;
        }
        arrfree(jobs);
        world_free(world);
    }
    assert_between(lawns, 0.1 * SEEDS * JOBS, 0.9 * SEEDS * JOBS);
}

TEST(no_place_comes_twice_and_no_job_is_trivial_or_endless)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = plan(world);
        for (Job *job = jobs; job < jobs + JOBS; job++) {
            assert_between(job->metres, 180, 1200);
            for (const Job *earlier = jobs; earlier < job; earlier++) {
                assert_true(vec2_distance(job->bunny.position, earlier->bunny.position) > 50);
                assert_true(vec2_distance(job->bunny.position, earlier->burrow.position) > 50);
                assert_true(vec2_distance(job->burrow.position, earlier->burrow.position) > 50);
            }
        }
        arrfree(jobs);
        world_free(world);
    }
}

TEST(the_first_bunny_waits_ahead_on_the_avenue_of_the_start)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = NULL;
        jobs_extend(world, &jobs);
        Vec2 way = vec2_sub(jobs->bunny.position, world_source(world)->start.position);
        assert_between(way.x, 0, 10);
        assert_between(-way.z, 50, 200);
        arrfree(jobs);
        world_free(world);
    }
}

static uint64_t hash_place(uint64_t hash, Pose place)
{
    const double figures[] = {place.position.x, place.position.z, sin(place.heading),
                              cos(place.heading)};
    for (int i = 0; i < 4; i++)
        hash = hash_combine(hash, (uint64_t)llround(figures[i] * 10));
    return hash;
}

// Stored scores are compared across releases, so a change here needs a new BUNNY_RUN_RULES.
TEST(seeds_keep_their_jobs)
{
    uint64_t all = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = plan(world);
        uint64_t hash = 0;
        list_each (job, jobs)
            hash = hash_combine(hash_place(hash_place(hash, job->bunny), job->burrow),
                                10 * (uint64_t)job->metres);
        all = hash_combine(all, hash);
        arrfree(jobs);
        world_free(world);
    }
    assert_int_equal(all, 0xf07289c878246d0eU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_keep_their_jobs),
        cmocka_unit_test(bunnies_wait_at_the_kerb_and_burrows_lie_on_open_grass),
        cmocka_unit_test(no_place_comes_twice_and_no_job_is_trivial_or_endless),
        cmocka_unit_test(the_first_bunny_waits_ahead_on_the_avenue_of_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
