#include "city/city.h"

#include "core/list.h"
#include "physics/obb.h"
#include "testing.h"
#include "traffic/signals.h"

static double depth_in_solids(City *city)
{
    Pose pose = city->car.pose;
    Obb outline = {pose.position, vec2_from_heading(pose.heading), city->spec.length / 2,
                   city->spec.width / 2};
    Solids solids = city_solids(city, aabb_around(pose.position, 10));
    double depth = 0;
    for (size_t i = 0; i < solids.count; i++)
        depth = fmax(depth, obb_solid_contact(outline, &solids.items[i]).depth);
    return depth;
}

static void drive_at_random(uint64_t seed, Vec2 place)
{
    City *city = city_new(world_new(seed), seed == 1 ? 1 : 0);
    city_place_car(city, (Pose){world_town_at(city->world, place)->centre});
    Random random = {seed};
    CityControls controls = {0};
    int hits = 0;
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND; tick++) {
        if (random_chance(&random, 1)) {
            controls.car.throttle = random_chance(&random, 80) ? 1 : -1;
            controls.car.steering = random_chance(&random, 50) ? random_int(&random, -1, 1) : 0;
            controls.car.boost = random_chance(&random, 60);
            controls.car.handbrake = random_chance(&random, 10);
        }
        controls.reset = tick % (15 * TICKS_PER_SECOND) == 0;
        city_step(city, controls);
        hits += city->impact.hit;
        assert_between(depth_in_solids(city), 0, 0.05);
    }
    assert_true(hits > 0);
    city_free(city);
}

TEST(random_drivers_never_end_up_inside_a_solid)
{
    for (uint64_t seed = 1; seed <= 8; seed++)
        drive_at_random(seed, (Vec2){0});
}

TEST(nor_do_they_9000_km_from_the_origin)
{
    for (uint64_t seed = 1; seed <= 8; seed++)
        drive_at_random(seed, (Vec2){-9000000, 9000000});
}

TEST(the_autopilot_tours_downtown_then_reaches_another_town_untouched)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 0);
        city_start_autopilot(city);
        bool arrived = false;
        while (!arrived && city_time(city) < 400) {
            city_step(city, (CityControls){0});
            assert_false(city->impact.hit || city->teleported);
            Vec2 position = city->car.pose.position;
            assert_int_equal(world_ground(city->world, position), GROUND_ROAD);
            if (city_time(city) < 25)
                assert_between(vec2_length(position), 0, 480);
            const Town *town = world_town_at(city->world, position);
            arrived = (town->id.tile.x || town->id.tile.z) &&
                      aabb_distance(aabb_grow(town->bounds, -100), position) == 0;
        }
        assert_true(arrived);
        city_free(city);
    }
}

TEST(the_autopilot_takes_over_anywhere)
{
    Random random = {4};
    for (uint64_t seed = 0; seed < 24; seed++) {
        City *city = city_new(world_new(seed), 0);
        Pose pose = {.heading = random_real(&random, 0, TAU)};
        pose.position.x = random_real(&random, -1100, 1100);
        pose.position.z = random_real(&random, -1100, 1100);
        city_place_car(city, pose);
        city_start_autopilot(city);
        int ticks_driving = 0;
        while (city_time(city) < 60 && ticks_driving < 10 * TICKS_PER_SECOND) {
            city_step(city, (CityControls){0});
            ticks_driving += !city->car.off_road && car_speed(&city->car) > 8;
        }
        assert_int_equal(ticks_driving, 10 * TICKS_PER_SECOND);
        city_free(city);
    }
}

TEST(a_driving_key_ends_the_autopilot)
{
    City *city = city_new(world_new(1), 0);
    city_start_autopilot(city);
    city_step(city, (CityControls){0});
    assert_true(city->on_autopilot);
    city_step(city, (CityControls){.car.steering = 1});
    assert_false(city->on_autopilot);
    city_free(city);
}

TEST(from_anywhere_the_car_is_stood_clear_and_a_reset_finds_the_right_hand_lane)
{
    City *city = city_new(world_new(11), 0);
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        Pose pose = {.heading = random_real(&random, 0, TAU)};
        pose.position.x = random_real(&random, -900, 900);
        pose.position.z = random_real(&random, -900, 900);
        city_place_car(city, pose);
        assert_near(depth_in_solids(city), 0, 0);
        assert_between(vec2_distance(city->car.pose.position, pose.position), 0, 25);

        city_step(city, (CityControls){.reset = true});
        assert_true(cos(city->car.pose.heading - pose.heading) >= 0);
        assert_int_equal(world_ground(city->world, pose_point(city->car.pose, 0, 2)), GROUND_ROAD);
        assert_int_equal(world_ground(city->world, pose_point(city->car.pose, 0, -6)), GROUND_ROAD);
    }
    city_free(city);
}

TEST(crossing_streets_never_both_go)
{
    World *world = world_new(7);
    const Junction *junction = world_nearest_junction(world, (Vec2){0}, 1);
    int greens[2] = {0};
    for (int second = 0; second < 60; second++) {
        SignalLight lights[4];
        for (int arm = 0; arm < 4; arm++)
            lights[arm] = signal_light(signal_phase(junction, &junction->arms[arm]), second);
        assert_true(lights[0] == lights[2] && lights[1] == lights[3]);
        assert_true(lights[0] == LIGHT_RED || lights[1] == LIGHT_RED);
        greens[0] += lights[0] == LIGHT_GREEN;
        greens[1] += lights[1] == LIGHT_GREEN;
    }
    assert_true(greens[0] == 22 && greens[1] == 22);
    world_free(world);
}

TEST(each_post_shows_the_light_of_the_junction_ahead_of_it)
{
    City *city = city_new(world_new(7), 0);
    FeatureId *ids = NULL;
    world_find_junctions(city->world, (Aabb){{-700, -1}, {700, 1}}, &ids);
    int posts = 0;
    list_each (id, ids) {
        const Junction *junction = world_junction(city->world, *id);
        Solids solids = city_solids(city, aabb_around(junction->position, 17));
        for (size_t i = 0; i < solids.count; i++) {
            if (solids.items[i].kind != SOLID_SIGNAL)
                continue;
            Pose eastbound = {aabb_centre(solids.items[i].box), M_PI_2};
            assert_int_equal(signal_phase_of_post(city->world, eastbound),
                             signal_phase(junction, &junction->arms[3]));
            posts++;
        }
    }
    assert_true(posts >= 12);
    arrfree(ids);
    city_free(city);
}

TEST(the_autopilot_pulls_up_at_a_destination_given_at_any_moment)
{
    Random random = {5};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        City *city = city_new(world_new(seed), 0);
        city_start_autopilot(city);
        for (int ticks = random_int(&random, 0, 30 * TICKS_PER_SECOND); ticks > 0; ticks--)
            city_step(city, (CityControls){0});
        int reach = seed % 3 == 0 ? 2000 : seed % 3 == 1 ? 300 : 20;
        Pose wanted = city->car.pose;
        wanted.position.x += random_int(&random, -reach, reach);
        wanted.position.z += random_int(&random, -reach, reach);
        DirectedRoad road;
        assert_true(lane_nearest(city->world, wanted, 0, &road, &wanted));
        while (city->on_autopilot && city_time(city) < 600) {
            city_step(city, (CityControls){.destination = &wanted.position});
            assert_false(city->impact.hit || city->teleported);
        }
        assert_false(city->on_autopilot);
        // It stops clear of any junction that the destination lies in.
        assert_between(vec2_distance(city->car.pose.position, wanted.position), 0, 40);
        assert_near(car_speed(&city->car), 0, 0.1);
        city_free(city);
    }
}

TEST(the_autopilot_drives_on_when_its_destination_is_cleared)
{
    City *city = city_new(world_new(1841), 0);
    city_start_autopilot(city);
    Vec2 destination = pose_point(city->car.pose, 150, 0);
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++)
        city_step(city,
                  (CityControls){.destination = tick < TICKS_PER_SECOND ? &destination : NULL});
    assert_true(city->on_autopilot);
    assert_true(vec2_distance(city->car.pose.position, destination) > 400);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_drivers_never_end_up_inside_a_solid),
        cmocka_unit_test(nor_do_they_9000_km_from_the_origin),
        cmocka_unit_test(the_autopilot_tours_downtown_then_reaches_another_town_untouched),
        cmocka_unit_test(the_autopilot_takes_over_anywhere),
        cmocka_unit_test(a_driving_key_ends_the_autopilot),
        cmocka_unit_test(
            from_anywhere_the_car_is_stood_clear_and_a_reset_finds_the_right_hand_lane),
        cmocka_unit_test(crossing_streets_never_both_go),
        cmocka_unit_test(each_post_shows_the_light_of_the_junction_ahead_of_it),
        cmocka_unit_test(the_autopilot_pulls_up_at_a_destination_given_at_any_moment),
        cmocka_unit_test(the_autopilot_drives_on_when_its_destination_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
