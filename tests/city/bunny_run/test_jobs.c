#include "city/bunny_run/jobs.h"

#include "core/list.h"
#include "core/random.h"
#include "playing.h"
#include "world/ground.h"

#define SEEDS 8
#define ROUNDS 6
#define JOBS (ROUNDS * JOB_REACH_COUNT)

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
        Job *jobs = plan_jobs(world, ROUNDS);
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

TEST(bunnies_that_wait_together_stand_apart_and_each_lives_further_off)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = plan_jobs(world, ROUNDS);
        for (Job *job = jobs; job < jobs + JOBS; job++) {
            assert_between(job->fetch, 50, 500);
            assert_between(job->carry, 80, 900);
            for (const Job *other = job - (job - jobs) % JOB_REACH_COUNT; other < job; other++) {
                assert_true(vec2_distance(job->bunny.position, other->bunny.position) > 50);
                assert_true(vec2_distance(job->bunny.position, other->burrow.position) > 50);
                assert_true(vec2_distance(job->burrow.position, other->burrow.position) > 50);
            }
            if ((job - jobs) % JOB_REACH_COUNT == JOB_FAR)
                assert_true(job->carry > job[-JOB_FAR].carry + 100);
        }
        arrfree(jobs);
        world_free(world);
    }
}

TEST(the_first_bunny_waits_ahead_on_the_avenue_of_the_start)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Job *jobs = plan_jobs(world, 1);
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
        Job *jobs = plan_jobs(world, ROUNDS);
        uint64_t hash = 0;
        list_each (job, jobs)
            hash = hash_combine(hash_place(hash_place(hash, job->bunny), job->burrow),
                                (uint64_t)job->fetch + (uint64_t)job->carry);
        all = hash_combine(all, hash);
        arrfree(jobs);
        world_free(world);
    }
    assert_int_equal(all, 0x1af470b3deaf6fe9U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_keep_their_jobs),
        cmocka_unit_test(bunnies_wait_at_the_kerb_and_burrows_lie_on_open_grass),
        cmocka_unit_test(bunnies_that_wait_together_stand_apart_and_each_lives_further_off),
        cmocka_unit_test(the_first_bunny_waits_ahead_on_the_avenue_of_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
