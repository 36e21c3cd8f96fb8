#include "city/guide.h"

#include "core/list.h"
#include "core/random.h"
#include "testing.h"
#include "traffic/lanes.h"
#include "world/ground.h"

#define SEED 1841

static double grid_distance(Vec2 a, Vec2 b)
{
    return fabs(a.x - b.x) + fabs(a.z - b.z);
}

static Vec2 place_within(Random *random, int reach)
{
    Vec2 place = {random_int(random, -reach, reach)};
    place.z = random_int(random, -reach, reach);
    return place;
}

static Pose lane_near(World *world, Vec2 place)
{
    Pose in_lane;
    DirectedRoad road;
    assert_true(lane_nearest(world, (Pose){place}, 0, &road, &in_lane));
    return in_lane;
}

static Guide guide_from(World *world, Pose start, Vec2 destination)
{
    Guide guide = {0};
    guide_set(&guide, destination);
    guide_step(&guide, world, &(Car){.pose = start});
    return guide;
}

// Which way the route sets off, from 1 for straight ahead to -1 for straight back.
static double sets_off(const Guide *guide, Pose car)
{
    return cos(path_pose(&guide->lane, guide->from).heading - car.heading);
}

// Moves a car a few metres along the route as it is shown, and steps the guide.
static void follow_route(Guide *guide, World *world, Car *car)
{
    Vec2 *line = NULL;
    guide_line(guide, 5, &line);
    Vec2 way = vec2_sub(arrlast(line), car->pose.position);
    arrfree(line);
    car->pose =
        (Pose){vec2_add_scaled(car->pose.position, vec2_unit(way), fmin(vec2_length(way), 4)),
               vec2_heading(way)};
    guide_step(guide, world, car);
}

TEST(an_empty_guide_shows_nothing)
{
    World *world = world_new(SEED);
    Guide guide = guide_from(world, world_source(world)->start, (Vec2){300, -200});
    guide_clear(&guide);
    guide_step(&guide, world, &(Car){0});
    Vec2 *line = NULL;
    guide_line(&guide, INFINITY, &line);
    assert_null(line);
    assert_false(guide.has_destination || guide.arrived);
    world_free(world);
}

TEST(a_route_keeps_to_the_roads_until_its_last_leg)
{
    Random random = {1};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        World *world = world_new(seed);
        Pose start = lane_near(world, place_within(&random, 2500));
        Vec2 destination = place_within(&random, 2500), *line = NULL;
        Guide guide = guide_from(world, start, destination);
        guide_line(&guide, INFINITY, &line);
        double length = 0;
        for (ptrdiff_t i = 1; i < arrlen(line); i++) {
            assert_int_equal(world_ground(world, line[i - 1]), GROUND_ROAD);
            length += vec2_distance(line[i - 1], line[i]);
        }
        assert_between(vec2_distance(line[0], start.position), 0, 12);
        assert_near(vec2_distance(arrlast(line), destination), 0, 1e-9);
        assert_near(guide.left, length, 12);
        assert_between(length, 0, 1.5 * grid_distance(start.position, destination) + 3000);
        arrfree(line);
        guide_clear(&guide);
        world_free(world);
    }
}

TEST(a_route_within_a_town_is_little_longer_than_the_grid_allows)
{
    Random random = {2};
    World *world = world_new(SEED);
    for (int i = 0; i < 30; i++) {
        Pose start = lane_near(world, place_within(&random, 400));
        Vec2 destination = lane_near(world, place_within(&random, 400)).position;
        Guide guide = guide_from(world, start, destination);
        assert_between(guide.left, vec2_distance(start.position, destination) - 1,
                       grid_distance(start.position, destination) + 350);
        guide_clear(&guide);
    }
    world_free(world);
}

TEST(a_route_sets_off_ahead_and_turns_round_only_to_save_a_long_way)
{
    World *world = world_new(SEED);
    Pose start = world_source(world)->start, country = world_source(world)->country_start;
    Guide ahead = guide_from(world, start, pose_point(start, 0, 300));
    Guide back = guide_from(world, country, start.position);
    assert_near(sets_off(&ahead, start), 1, 0.01);
    assert_near(sets_off(&back, country), -1, 0.01);
    guide_clear(&ahead);
    guide_clear(&back);
    world_free(world);
}

TEST(a_car_that_follows_the_route_arrives_only_at_its_end)
{
    static const Vec2 DESTINATIONS[] = {{-310, 140}, {1900, -1850}, {850, 850}, {-21000, 4000}};
    for (size_t i = 0; i < sizeof DESTINATIONS / sizeof *DESTINATIONS; i++) {
        World *world = world_new(SEED);
        Car car = {.pose = world_source(world)->start};
        Guide guide = guide_from(world, car.pose, DESTINATIONS[i]);
        for (int steps = (int)(guide.left / 2); steps > 0; steps--) {
            guide_set(&guide, DESTINATIONS[i]);
            follow_route(&guide, world, &car);
            assert_true(!guide.arrived || guide.left < 100);
        }
        assert_true(guide.arrived);
        assert_near(guide.left, 0, 1);
        guide_clear(&guide);
        world_free(world);
    }
}

TEST(the_route_comes_to_a_car_that_strays)
{
    World *world = world_new(SEED);
    Guide guide = guide_from(world, world_source(world)->start, (Vec2){0, -1900});
    Car car = {.pose = lane_near(world, (Vec2){-300, 250})};
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        guide_step(&guide, world, &car);
    assert_between(vec2_distance(path_at(&guide.lane, guide.from).position, car.pose.position), 0,
                   12);
    guide_clear(&guide);
    world_free(world);
}

TEST(a_destination_far_away_gets_a_short_route_towards_it)
{
    World *world = world_new(SEED);
    Vec2 destination = {MAX_COORDINATE, -400000};
    Guide guide = guide_from(world, world_source(world)->start, destination);
    assert_true(guide.is_partial);
    assert_between(path_length(&guide.lane), 10000, 25000);
    assert_between(grid_distance(path_at(&guide.lane, guide.to).position, destination), 0,
                   grid_distance((Vec2){0}, destination) - 10000);
    assert_near(guide.left, grid_distance((Vec2){0}, destination), 15000);
    guide_clear(&guide);
    world_free(world);
}

// The first has a sound in the way, and the second a bay. Heading straight for them leads to the
// shore.
TEST(a_route_in_a_land_finds_its_way_round_the_sea)
{
    static const struct {
        uint64_t seed;
        Vec2 near;
    } TRIPS[] = {{1, {1350, -2680}}, {2, {5140, 1290}}};
    for (size_t i = 0; i < sizeof TRIPS / sizeof *TRIPS; i++) {
        World *world = world_generate(LAND_COAST, TRIPS[i].seed);
        Car car = {.pose = world_source(world)->start, .y = NAN};
        Guide guide = guide_from(world, car.pose, world_town_at(world, TRIPS[i].near)->centre);
        for (int steps = 0; steps < 12000 && !guide.arrived; steps++)
            follow_route(&guide, world, &car);
        assert_true(guide.arrived);
        guide_clear(&guide);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_guide_shows_nothing),
        cmocka_unit_test(a_route_keeps_to_the_roads_until_its_last_leg),
        cmocka_unit_test(a_route_within_a_town_is_little_longer_than_the_grid_allows),
        cmocka_unit_test(a_route_sets_off_ahead_and_turns_round_only_to_save_a_long_way),
        cmocka_unit_test(a_car_that_follows_the_route_arrives_only_at_its_end),
        cmocka_unit_test(the_route_comes_to_a_car_that_strays),
        cmocka_unit_test(a_destination_far_away_gets_a_short_route_towards_it),
        cmocka_unit_test(a_route_in_a_land_finds_its_way_round_the_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
