#include "world/ground.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "core/seed.h"
#include "testing.h"

#define SEEDS 12

static const Vec2 FAR_AWAY = {9000000, -9000000};

static uint64_t hash_point(uint64_t hash, Vec2 point)
{
    hash = hash_combine(hash, (uint64_t)llround(point.x * 100));
    return hash_combine(hash, (uint64_t)llround(point.z * 100));
}

// All that a seed fixes in an area. Sums, so that the order of listing is free to change.
static uint64_t hash_layout(World *world, Aabb area)
{
    uint64_t sum = 0;
    Solid *solids = NULL;
    world_find_solids(world, area, &solids);
    list_each (solid, solids)
        sum += hash_point(hash_point((uint64_t)llround(solid->height * 100), solid->box.min),
                          solid->box.max);
    arrfree(solids);

    FeatureId *roads = NULL;
    world_find_roads(world, area, &roads);
    list_each (id, roads) {
        const Road *road = world_road(world, *id);
        uint64_t hash = (uint64_t)road->width;
        list_each (point, road->points)
            hash = hash_point(hash, *point);
        for (const char *letter = world_town_at(world, road->points[0])->name; *letter; letter++)
            hash = hash_combine(hash, (uint64_t)*letter);
        sum += hash;
    }
    arrfree(roads);
    return sum;
}

// CI runs this under gcc and under clang.
TEST(layouts_are_the_same_on_every_machine)
{
    static const struct {
        const char *seed;
        uint64_t hash;
    } PINNED[] = {
        {"0", 0x4c8a1f49f9576fd9U},
        {"1841", 0x2a28a2b6b18c6c95U},
        {"18446744073709551615", 0x12bf1be7bf8563f6U},
        {"Zürich by night", 0xbd9dffd615f0447U},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PINNED); i++) {
        uint64_t seed = 0;
        assert_true(seed_parse(PINNED[i].seed, &seed, NULL));
        World *world = world_new(seed);
        uint64_t hash = hash_layout(world, aabb_around((Vec2){0}, 2600)) +
                        hash_layout(world, aabb_around(FAR_AWAY, 1000));
        assert_int_equal(hash_point(hash, world_source(world)->start.position), PINNED[i].hash);
        world_free(world);
    }
}

// What `warren map` tells besides: each solid's kind, and the town's name and bounds.
static uint64_t hash_labels(World *world, Vec2 centre)
{
    const Town *town = world_town_at(world, centre);
    Aabb bounds = town->bounds;
    uint64_t sum = hash_point(hash_point(g_str_hash(town->name), bounds.min), bounds.max);
    Solid *solids = NULL;
    world_find_solids(world, bounds, &solids);
    list_each (solid, solids)
        sum += hash_point(g_str_hash(SOLID_NAMES[solid->kind]), solid->box.min);
    arrfree(solids);
    return sum;
}

TEST(seeds_keep_their_numbers_and_their_towns_out_to_each_edge_of_the_world)
{
    static const struct {
        const char *seed;
        uint64_t number;
        Vec2 place;
        uint64_t hash;
    } PINNED[] = {
        {"1841", 1841, {0, 0}, 0x59e1af564ed77a23U},
        {"42", 42, {1e7, 1e7}, 0x8f3884f2a8d43c6U},
        {"9223372036854775808", 0x8000000000000000U, {-1e7, -1e7}, 0xcdbcc803b8541433U},
        {"warren", 0x491d3ace672138f6U, {-1e7, 1e7}, 0x147845a2943520e1U},
        {"  Watership DOWN ", 0x3fa6490be23c8e8dU, {1e7, -1e7}, 0xddae11c98cf4bca8U},
        {"東京 2020", 0xb54b47a045721a0dU, {-123456, 54321}, 0x521a5e279f5fc2a7U},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PINNED); i++) {
        uint64_t seed = 0;
        assert_true(seed_parse(PINNED[i].seed, &seed, NULL));
        assert_int_equal(seed, PINNED[i].number);
        World *world = world_new(seed);
        uint64_t hash = hash_labels(world, PINNED[i].place) +
                        hash_layout(world, aabb_around(PINNED[i].place, 1000));
        assert_int_equal(hash, PINNED[i].hash);
        assert_near(world_source(world)->start.heading, 0, 0);
        world_free(world);
    }
}

TEST(the_order_of_visits_changes_nothing)
{
    enum { PLACES = 60 };
    Random random = {5};
    Aabb areas[PLACES];
    uint64_t first[PLACES];
    World *forwards = world_new(77), *shuffled = world_new(77);
    for (int i = 0; i < PLACES; i++) {
        Vec2 centre = {random_real(&random, -9000, 9000)};
        centre.z = random_real(&random, -9000, 9000);
        areas[i] = aabb_around(centre, 250);
        first[i] = hash_layout(forwards, areas[i]);
    }
    for (int visit = 0; visit < 2 * PLACES; visit++) {
        int i = random_int(&random, 0, PLACES - 1);
        assert_int_equal(hash_layout(shuffled, areas[i]), first[i]);
    }
    world_free(forwards);
    world_free(shuffled);
}

static Aabb area_of(uint64_t seed)
{
    return aabb_around(seed % 3 ? (Vec2){(double)seed * 500, 0} : FAR_AWAY, 1000);
}

TEST(no_solid_overlaps_another)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Solid *all = NULL, *near = NULL;
        world_find_solids(world, area_of(seed), &all);
        assert_true(arrlen(all) > 1000);
        list_each (solid, all) {
            list_clear(near);
            world_find_solids(world, aabb_grow(solid->box, -0.01), &near);
            assert_int_equal(arrlen(near), 1);
        }
        arrfree(all);
        arrfree(near);
        world_free(world);
    }
}

static void assert_clear(World *world, Vec2 from, Vec2 to, double half_width)
{
    Solid *solids = NULL;
    world_find_solids(world, aabb_grow(aabb_spanning(from, to), half_width), &solids);
    int steps = (int)vec2_distance(from, to) + 1;
    list_each (solid, solids)
        for (int i = 0; i <= steps; i++)
            assert_true(aabb_distance(solid->box, vec2_lerp(from, to, (double)i / steps)) >
                        half_width + 0.5);
    arrfree(solids);
}

TEST(nothing_stands_on_a_road)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        FeatureId *roads = NULL;
        world_find_roads(world, area_of(seed), &roads);
        assert_true(arrlen(roads) > 20);
        list_each (id, roads) {
            const Road *road = world_road(world, *id);
            const Vec2 *points = road->points;
            for (ptrdiff_t i = 1; i < arrlen(points); i++) {
                assert_clear(world, points[i - 1], points[i], road->width / 2);
                assert_int_equal(world_ground(world, vec2_lerp(points[i - 1], points[i], 0.5)),
                                 GROUND_ROAD);
            }
        }
        arrfree(roads);
        world_free(world);
    }
}

TEST(a_search_finds_exactly_what_a_scan_does)
{
    World *world = world_new(3);
    Solid *all = NULL, *found = NULL;
    world_find_solids(world, aabb_around((Vec2){0}, 1300), &all);
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        Vec2 centre = {random_real(&random, -1000, 1000)};
        centre.z = random_real(&random, -1000, 1000);
        Aabb area = aabb_around(centre, random_real(&random, 1, 150));
        int touching = 0;
        list_each (solid, all)
            touching += aabb_touches(solid->box, area);
        list_clear(found);
        world_find_solids(world, area, &found);
        assert_int_equal(arrlen(found), touching);
    }
    arrfree(all);
    arrfree(found);
    world_free(world);
}

TEST(the_fly_in_opens_among_bunnies_and_robots)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        World *world = world_new(seed);
        Vec2 opening = world_source(world)->fly_in_start.position;
        Solid *solids = NULL;
        world_find_solids(world, (Aabb){{-15, opening.z - 75}, {15, opening.z}}, &solids);
        int counts[SOLID_KIND_COUNT] = {0};
        list_each (solid, solids)
            counts[solid->kind]++;
        assert_true(counts[SOLID_BUNNY] >= 5 && counts[SOLID_ROBOT] >= 2);
        arrfree(solids);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_are_the_same_on_every_machine),
        cmocka_unit_test(seeds_keep_their_numbers_and_their_towns_out_to_each_edge_of_the_world),
        cmocka_unit_test(the_order_of_visits_changes_nothing),
        cmocka_unit_test(no_solid_overlaps_another),
        cmocka_unit_test(nothing_stands_on_a_road),
        cmocka_unit_test(a_search_finds_exactly_what_a_scan_does),
        cmocka_unit_test(the_fly_in_opens_among_bunnies_and_robots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
