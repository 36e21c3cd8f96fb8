// Where flocks are, and how their birds fly.
#include "core/list.h"
#include "testing.h"
#include "view/city/flocks.h"
#include "world/terrain.h"

#define CELLS 6 // to each side of the origin

static bool is_in_building(World *world, Bird bird)
{
    Solid *solids = NULL;
    world_find_solids(world, aabb_around(bird.pose.position, 0.1), &solids);
    bool inside = false;
    list_each (solid, solids)
        inside |=
            solid->kind == SOLID_BUILDING && bird.height < solid->base + solid->height &&
            polygon_contains(solid->footprint.corners, solid->footprint.count, bird.pose.position);
    arrfree(solids);
    return inside;
}

static void check_flight(World *world, Vec2i cell, const Flock *flock)
{
    for (int second = 0; second < 40; second += 3) {
        Bird bird = flock_bird(flock, second % flock->count, second);
        Bird next = flock_bird(flock, second % flock->count, second + 0.01);
        Vec2 step = vec2_sub(next.pose.position, bird.pose.position);
        TerrainPoint ground = world_terrain_at(world, bird.pose.position);
        assert_between(vec2_distance(bird.pose.position, flock_cell_centre(cell)), 0, FLOCK_REACH);
        assert_between(vec2_length(step) / 0.01, 0.1, 16);
        assert_true(vec2_dot(step, vec2_from_heading(bird.pose.heading)) > 0);
        assert_between(bird.height, flock->height, flock->height + flock->rise);
        assert_true(bird.height > fmax(ground.height, ground.water) + 2);
        if (is_in_building(world, bird))
            fail_msg("A bird of kind %d is in a building at %.0f,%.0f", flock->kind,
                     bird.pose.position.x, bird.pose.position.z);
    }
}

TEST(every_land_has_its_own_birds_which_fly_forwards_and_in_the_open)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        World *world = world_generate(land, 2);
        int flocks[BIRD_KIND_COUNT] = {0};
        for (Vec2i cell = {-CELLS, -CELLS}; cell.z < CELLS; cell.z++) {
            for (cell.x = -CELLS; cell.x < CELLS; cell.x++) {
                Flock flock = flock_in(world, cell);
                flocks[flock.kind] += flock.count > 0;
                if (flock.count > 0)
                    check_flight(world, cell, &flock);
            }
        }
        print_message("# %s: %d of gulls, %d of pigeons, %d of rooks, %d of buzzards\n",
                      LAND_NAMES[land], flocks[BIRD_GULL], flocks[BIRD_PIGEON], flocks[BIRD_ROOK],
                      flocks[BIRD_BUZZARD]);
        assert_true(flocks[BIRD_PIGEON] > 2 && flocks[BIRD_ROOK] + flocks[BIRD_BUZZARD] > 2);
        assert_true(land != LAND_COAST || flocks[BIRD_GULL] > 5);
        assert_true(land != LAND_DESERT || flocks[BIRD_ROOK] == 0);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_land_has_its_own_birds_which_fly_forwards_and_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
