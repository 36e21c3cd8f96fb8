#include "accident/crashes.h"
#include "accident/xml_scenes.h"
#include "core/random.h"

static Playback rear_end(AfterImpact striker, AfterImpact struck, RoadSurface surface)
{
    Scene scene = scene_under(IMPACT_RIGID);
    scene.surface = surface;
    add_driver(&scene, VEHICLE_SALOON, (Vec2){-4.5, 0}, 90, 10)->after_impact = striker;
    add_driver(&scene, VEHICLE_SALOON, (Vec2){0, 0}, 90, 0)->after_impact = struck;
    return play(&scene);
}

// The struck car leaves at 5.5 m/s.
TEST(a_car_skids_as_far_as_its_surface_lets_it_or_rolls_on_at_a_twentieth_of_g)
{
    static const struct {
        AfterImpact after;
        RoadSurface surface;
        double g;
    } CASES[] = {{AFTER_IMPACT_BRAKED, ROAD_DRY, 0.7},
                 {AFTER_IMPACT_BRAKED, ROAD_ICE, 0.1},
                 {AFTER_IMPACT_ROLLING, ROAD_DRY, 0.05}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Playback playback = rear_end(CASES[i].after, CASES[i].after, CASES[i].surface);
        assert_near(playback.collisions->delta_v[1], 5.5, 0.01);
        assert_near(resting_pose(&playback, 1).position.x, 5.5 * 5.5 / (2 * CASES[i].g * 9.81),
                    0.15);
        assert_int_equal(playback_car(&playback, 1, 1.5).sliding,
                         CASES[i].after == AFTER_IMPACT_BRAKED);
        playback_free(&playback);
    }
}

TEST(free_wheels_stop_a_sideways_slide_as_locked_ones_do)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-3.15, 0}, 90, 10);
    add_driver(&scene, VEHICLE_SALOON, (Vec2){0, 0}, 0, 0)->after_impact = AFTER_IMPACT_ROLLING;
    Playback playback = play(&scene);
    assert_near(resting_pose(&playback, 1).position.x, 5.5 * 5.5 / (2 * 0.7 * 9.81), 0.15);
    playback_free(&playback);
}

TEST(a_car_that_keeps_to_its_keyframes_reports_the_same_delta_v)
{
    for (int i = 1; i < 4; i++) {
        Playback playback =
            rear_end(i & 1 ? AFTER_IMPACT_KEYFRAMES : AFTER_IMPACT_BRAKED,
                     i & 2 ? AFTER_IMPACT_KEYFRAMES : AFTER_IMPACT_BRAKED, ROAD_DRY);
        assert_near(playback.collisions->delta_v[0], 5.5, 0.01);
        assert_near(playback.collisions->delta_v[1], 5.5, 0.01);
        for (int car = 0; car < 2; car++) {
            double from_path =
                vec2_distance(resting_pose(&playback, car).position, (Vec2){car ? 0 : 5.5, 0});
            assert_int_equal(from_path < 1e-9, (i >> car) & 1);
        }
        playback_free(&playback);
    }
}

// Searle's formula, with the road's friction, gives the longest throw from a speed.
TEST(a_pedestrian_is_thrown_about_as_far_as_searles_formula_says)
{
    for (int speed = 6; speed <= 18; speed += 4) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){-2.5, 0}, 90, speed);
        add_driver(&scene, VEHICLE_PEDESTRIAN, (Vec2){0, 0}, 0, 1.4);
        Playback playback = play(&scene);
        double longest = speed * speed * (1 + 0.7 * 0.7) / (2 * 0.7 * 9.81);
        assert_between(playback_thrown(&playback, 1), 0.65 * longest, longest);
        assert_true(playback_thrown(&playback, 0) < 0);
        assert_near(playback_car(&playback, 1, 0.9).fallen, 0, 0);
        assert_near(playback_car(&playback, 1, playback.duration).fallen, 1, 1e-9);
        assert_between(fabs(resting_pose(&playback, 1).heading), 0, 1.1);
        playback_free(&playback);
    }
}

TEST(any_mix_of_road_users_comes_to_rest_with_no_jump_and_no_gain_of_energy)
{
    Random random = random_at(22, 0, 0, 0);
    for (int round = 0; round < 60; round++) {
        Scene scene = scene_under(IMPACT_RIGID);
        scene.surface = (RoadSurface)random_int(&random, ROAD_DRY, ROAD_ICE);
        for (int i = 0; i < 3; i++) {
            Vec2 position = {random_real(&random, -2, 2), random_real(&random, -2, 2)};
            VehicleKind body = random_int(&random, VEHICLE_SALOON, VEHICLE_CHILD);
            double heading = 120 * i + random_real(&random, -40, 40);
            add_driver(&scene, body, position, heading, random_real(&random, 10, 18))
                ->after_impact = random_int(&random, AFTER_IMPACT_BRAKED, AFTER_IMPACT_ROLLING);
        }
        Playback playback = playback_new(&scene);
        double before = INFINITY;
        for (int step = 0; step * 0.05 < playback.duration; step++) {
            double energy = 0;
            for (int car = 0; car < 3; car++) {
                Kinematics now = kinematics_at(&playback, car, step * 0.05);
                energy += scene.cars[car].mass * vec2_dot(now.velocity, now.velocity) +
                          scene_car_inertia(&scene.cars[car]) * now.yaw_rate * now.yaw_rate;
                assert_between(
                    vec2_distance(now.pose.position,
                                  kinematics_at(&playback, car, step * 0.05 + TICK).pose.position),
                    0, 0.6);
            }
            assert_between(energy, 0, before * (1 + 1e-6));
            before = energy;
        }
        for (int car = 0; car < 3; car++)
            assert_true(is_at_rest(&playback, car, playback.duration));
        playback_free(&playback);
        scene_free(&scene);
    }
}

TEST(a_car_that_does_not_brake_throws_a_person_aside_and_never_pushes_them)
{
    for (AfterImpact after = AFTER_IMPACT_ROLLING; after <= AFTER_IMPACT_KEYFRAMES; after++)
        for (VehicleKind body = VEHICLE_BICYCLE; body <= VEHICLE_CHILD; body++) {
            Scene scene = scene_of(ONE_CAR(KEY(0, "-14,0", "") KEY(10, "126,0", "")));
            scene.cars->after_impact = after;
            add_driver(&scene, body, (Vec2){0, 0.1}, 0, 0);
            Playback playback = play(&scene);
            assert_int_equal(arrlen(playback.collisions), 1);
            assert_between(playback.collisions->delta_v[1], 14, 15.4);
            assert_between(playback_thrown(&playback, 1), 14, 18);
            assert_between(resting_pose(&playback, 1).position.z, 3, 3.5);
            playback_free(&playback);
        }
}

TEST(someone_who_runs_across_is_thrown_to_the_side_that_they_were_making_for)
{
    for (int north = -1; north <= 1; north += 2) {
        Scene scene = scene_of(ONE_CAR(KEY(0, "-10.4,0", "") KEY(10, "69.6,0", "")));
        scene.cars->after_impact = AFTER_IMPACT_ROLLING;
        add_driver(&scene, VEHICLE_CHILD, (Vec2){0, 0.3 * north}, north > 0 ? 0 : 180, 2.5);
        Playback playback = play(&scene);
        assert_between(playback.collisions->point.z * north, 0, 0.9); // short of the middle
        assert_between(resting_pose(&playback, 1).position.z * -north, 3, 3.5);
        playback_free(&playback);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_skids_as_far_as_its_surface_lets_it_or_rolls_on_at_a_twentieth_of_g),
        cmocka_unit_test(free_wheels_stop_a_sideways_slide_as_locked_ones_do),
        cmocka_unit_test(a_car_that_keeps_to_its_keyframes_reports_the_same_delta_v),
        cmocka_unit_test(a_pedestrian_is_thrown_about_as_far_as_searles_formula_says),
        cmocka_unit_test(any_mix_of_road_users_comes_to_rest_with_no_jump_and_no_gain_of_energy),
        cmocka_unit_test(a_car_that_does_not_brake_throws_a_person_aside_and_never_pushes_them),
        cmocka_unit_test(someone_who_runs_across_is_thrown_to_the_side_that_they_were_making_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
