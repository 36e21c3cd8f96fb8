#include "../crashes.h"
#include "core/random.h"
#include "testing.h"

static void add_rocket(Scene *scene, Vec2 position, double heading, double speed)
{
    add_driver(scene, VEHICLE_ROCKET, position, heading, speed);
}

static double spring_length(const Playback *playback, int car, double time)
{
    CarSnapshot snapshot = playback_car(playback, car, time);
    return vec2_distance(snapshot.hulls[0], snapshot.hulls[1]);
}

TEST(circles_miss_where_the_corners_of_boxes_would_touch)
{
    Scene scene = scene_under(IMPACT_HULLS);
    add_rocket(&scene, (Vec2){0, 0}, 90, 0);
    add_rocket(&scene, (Vec2){3.8, 1.8}, 90, 0);
    Playback playback = play(&scene);
    assert_null(playback.collisions);
    assert_near(playback.closest.gap, hypot(1.8, 1.8) - 2, 1e-9);
    assert_near(spring_length(&playback, 0, 0), 2, 1e-9);
    playback_free(&playback);
}

TEST(a_circle_bounces_off_the_other_as_if_that_were_fixed)
{
    Scene scene = scene_under(IMPACT_HULLS);
    add_rocket(&scene, (Vec2){-4, 0}, 90, 10);
    add_rocket(&scene, (Vec2){0, 0}, 90, 0);
    Playback playback = play(&scene);
    assert_int_equal(arrlen(playback.collisions), 1);
    assert_near(playback.collisions[0].time, 1, 1e-6);
    Vec2 then = playback_car(&playback, 0, 1.0001).hulls[0];
    Vec2 now = playback_car(&playback, 0, 1.0002).hulls[0];
    assert_near((now.x - then.x) / 0.0001, -10, 0.1);
    assert_between(spring_length(&playback, 0, 1.04), 1, 1.9);
    assert_near(spring_length(&playback, 0, playback.duration), 2, 1e-9);
    assert_true(playback.collisions[0].delta_v[1] == 0);
    playback_free(&playback);
}

TEST(a_hit_on_the_front_circle_spins_the_car_away)
{
    Scene scene = scene_under(IMPACT_HULLS);
    add_rocket(&scene, (Vec2){-1, 0}, 90, 10);
    add_rocket(&scene, (Vec2){M_SQRT2, M_SQRT2 + 1}, 0, 0);
    Playback playback = play(&scene);
    assert_near(playback.collisions[0].time, 1, 1e-6);
    assert_near(kinematics_at(&playback, 0, 1.0001).yaw_rate, -5, 0.01);
    playback_free(&playback);
}

TEST(random_pile_ups_come_to_rest_without_a_car_gaining_speed)
{
    for (int trial = 0; trial < 100; trial++) {
        Random random = random_at(2, 0, trial, 0);
        Scene scene = scene_under(IMPACT_HULLS);
        for (int car = 0; car < 6; car++) {
            VehicleKind body = random_int(&random, VEHICLE_SALOON, VEHICLE_ROCKET);
            double heading = car * 60 + random_real(&random, -20, 20);
            add_driver(&scene, body, (Vec2){random_real(&random, -1, 1), 0}, heading, 30);
        }
        add_building(&scene, (Vec2){8, 8}, (Vec2){12, 12});
        Playback playback = play(&scene);
        assert_between(arrlen(playback.collisions), 1, 30);
        assert_between(playback.duration, 1, 10);
        for (int car = 0; car < 6; car++) {
            for (int i = 0; i < 50; i++)
                assert_between(vec2_length(kinematics_at(&playback, car, i * 0.05).velocity), 0,
                               30.001);
            assert_true(is_at_rest(&playback, car, playback.duration));
        }
        playback_free(&playback);
    }
}

TEST(cars_wedged_in_a_heap_do_not_rattle_on)
{
    Scene scene = scene_under(IMPACT_HULLS);
    for (int car = 0; car < 20; car++)
        add_car(&scene, (Vec2){car * 0.01, car * 0.002}, 90 + car * 0.1, 10);
    Playback playback = play(&scene);
    assert_between(playback.duration, 1, 4);
    playback_free(&playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_miss_where_the_corners_of_boxes_would_touch),
        cmocka_unit_test(a_circle_bounces_off_the_other_as_if_that_were_fixed),
        cmocka_unit_test(a_hit_on_the_front_circle_spins_the_car_away),
        cmocka_unit_test(random_pile_ups_come_to_rest_without_a_car_gaining_speed),
        cmocka_unit_test(cars_wedged_in_a_heap_do_not_rattle_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
