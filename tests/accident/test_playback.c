#include "accident/scene_report.h"
#include "core/random.h"
#include "crashes.h"
#include "testing.h"

TEST(nothing_is_passed_through_at_100_metres_a_second)
{
    for (ImpactModel model = IMPACT_RIGID; model <= IMPACT_NONE; model++)
        for (int i = 0; i < 10; i++) {
            Scene scene = scene_under(model);
            add_car(&scene, (Vec2){-2.25 - i * 0.2, 0}, 90, 100);
            add_car(&scene, (Vec2){2.25, 0}, 270, 100);
            Playback playback = play(&scene);
            assert_int_equal(arrlen(playback.collisions), 1);
            assert_near(playback.collisions[0].time, 1 + i * 0.001, 1e-6);
            bool passed =
                resting_pose(&playback, 0).position.x > resting_pose(&playback, 1).position.x;
            assert_int_equal(passed, model == IMPACT_NONE);
            playback_free(&playback);
        }
}

TEST(a_leg_of_any_speed_hits_a_car_in_its_way_even_there_and_back_within_a_tick)
{
    for (ImpactModel model = IMPACT_RIGID; model <= IMPACT_NONE; model++)
        for (int i = 0; i < 24; i++) {
            double reach = 7 * pow(10, i / 4.0), seconds = i % 2 ? 0.5 : 0.001;
            Scene scene = scene_under(model);
            add_car(&scene, (Vec2){0, 0}, 90, 0);
            SceneCar *car = add_driver(&scene, VEHICLE_SALOON, (Vec2){-reach, 0}, 90, 0);
            for (int leg = 0; leg < 3; leg++)
                arrput(car->keyframes,
                       ((Keyframe){.time = 1.001 + leg * seconds,
                                   .position = {leg == 1 ? 1.37 * reach : -reach, 0},
                                   .interpolation =
                                       i & 2 ? INTERPOLATION_LINEAR : INTERPOLATION_BEZIER}));
            Playback playback = play(&scene);
            assert_true(arrlen(playback.collisions) > 0);
            assert_true(playback.collisions->time < 1.001 + seconds);
            playback_free(&playback);
        }
}

TEST(with_no_impact_model_cars_keep_to_their_paths_and_have_no_delta_v)
{
    Scene scene = scene_under(IMPACT_NONE);
    add_car(&scene, (Vec2){-4.5, 0}, 90, 20);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    add_building(&scene, (Vec2){10, -5}, (Vec2){12, 5});
    Playback playback = play(&scene);
    assert_int_equal(arrlen(playback.collisions), 2);
    assert_int_equal(playback.collisions[1].cars[1], STRUCK_SOLID);
    list_each (collision, playback.collisions)
        assert_true(collision->delta_v[0] == 0 && collision->delta_v[1] == 0);
    assert_near(resting_pose(&playback, 0).position.x, 15.5, 1e-9);
    assert_false(playback_car(&playback, 1, 2).off_path);
    playback_free(&playback);
}

TEST(cars_that_overlap_at_the_start_are_reported_and_may_drive_apart)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    add_car(&scene, (Vec2){14, 0}, 90, 10);
    Playback playback = play(&scene);
    assert_int_equal(arrlen(playback.collisions), 1);
    assert_true(playback.collisions[0].time == 0 && playback.collisions[0].delta_v[0] == 0);
    assert_true(resting_pose(&playback, 0).position.x == 0);
    assert_near(resting_pose(&playback, 1).position.x, 24, 1e-9);
    playback_free(&playback);
}

TEST(a_car_hit_while_it_waits_never_sets_off)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-4.5, 0}, 90, 5);
    add_car(&scene, (Vec2){10, 0}, 90, 10);
    list_each (keyframe, scene.cars[1].keyframes)
        keyframe->time += 20;
    Playback playback = play(&scene);
    assert_true(playback.collisions[0].speeds[1] == 0);
    assert_between(playback.duration, 1, 2);
    assert_true(is_at_rest(&playback, 1, 21));
    playback_free(&playback);
}

TEST(a_path_that_ends_just_after_the_touch_still_hits_at_speed)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-14.45, 0}, 90, 10);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    Playback playback = play(&scene);
    assert_near(playback.collisions[0].delta_v[1], 5.5, 1e-3);
    playback_free(&playback);
}

TEST(the_closest_gap_is_the_least_of_all_pairs_at_all_times)
{
    for (int trial = 0; trial < 40; trial++) {
        Random random = random_at(3, 0, trial, 0);
        Scene scene = scene_under(IMPACT_NONE);
        for (int car = 0; car < 4; car++) {
            double x = random_real(&random, -40, 40);
            double z = random_real(&random, -40, 40);
            add_car(&scene, (Vec2){x, z}, random_real(&random, 0, 360), 30);
        }
        Playback playback = play(&scene);
        double least = INFINITY;
        for (int i = 0; i <= 1000; i++)
            for (int a = 0; a < 4; a++)
                for (int b = 0; b < a; b++)
                    least = fmin(least, obb_gap(playback_car(&playback, a, i * 0.002).obb,
                                                playback_car(&playback, b, i * 0.002).obb));
        assert_near(playback.closest.gap, fmax(least, 0), 0.03);
        assert_int_equal(playback.collisions != NULL, least < 0);
        playback_free(&playback);
    }
}

TEST(a_driver_turns_to_look_and_the_wheels_roll_with_the_path)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){0, 0}, 90, 10);
    scene.cars[0].keyframes[0].indicator = INDICATOR_LEFT;
    scene.cars[0].keyframes[1].gaze = 1;
    Playback playback = play(&scene);
    CarSnapshot driving = playback_car(&playback, 0, 1.1),
                stopped = playback_car(&playback, 0, 2.2);
    assert_near(driving.travelled, 11, 1e-9);
    assert_true(driving.indicator == INDICATOR_LEFT && driving.gaze == 0 && !driving.braking);
    assert_near(stopped.travelled, 20, 1e-9);
    assert_near(stopped.gaze, 0.5, 1e-9);
    assert_true(stopped.indicator == INDICATOR_OFF && stopped.braking);
    playback_free(&playback);
}

// Frees the scene.
static void assert_reports(Scene *scene, const char *json, const char *text)
{
    g_free(scene->title);
    scene->title = g_strdup("A \"café\"");
    Playback playback = playback_new(scene);
    json_t *report = scene_report_json(scene, &playback), *expected = json_loads(json, 0, NULL);
    assert_true(json_equal(report, expected));
    g_autofree char *table = scene_report_text(scene, &playback);
    assert_string_equal(table, text);
    json_decref(report);
    json_decref(expected);
    playback_free(&playback);
    scene_free(scene);
}

TEST(the_report_names_a_tree_and_has_no_closest_for_one_car)
{
    Scene scene = scene_under(IMPACT_NONE);
    add_car(&scene, (Vec2){-2.25, 3}, 90, 10);
    add_building(&scene, (Vec2){0, 0}, (Vec2){5, 5});
    scene.buildings->kind = SOLID_TREE;
    assert_reports(
        &scene,
        "{\"title\": \"A \\\"café\\\"\", \"duration\": 2.0, \"closest\": null,"
        " \"stops\": [], \"thrown\": [], \"collisions\": ["
        "{\"time\": 1.0, \"x\": 0.0, \"z\": 3.0, \"cars\": [\"Car 1\", \"building\"],"
        " \"speeds\": [10.0, 0.0], \"delta_v\": [0.0, 0.0], \"solid\": \"tree\"}]}",
        "A \"café\": 1 collision in 2.00 s\n\n"
        "     Time         x         z                Speed              Delta-V   Car\n"
        "   1.00 s       0.0       3.0   10.0 m/s   36 km/h    0.0 m/s    0 km/h   Car 1\n"
        "                                 0.0 m/s    0 km/h    0.0 m/s    0 km/h   tree\n");
}

TEST(the_report_of_a_near_miss_gives_the_gap)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-15, 0}, 90, 10);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    assert_reports(&scene,
                   "{\"title\": \"A \\\"café\\\"\", \"duration\": 2.0, \"collisions\": [],"
                   " \"stops\": [], \"thrown\": [],"
                   " \"closest\": {\"gap\": 0.5, \"time\": 2.0, \"cars\": [\"Car 1\", \"Car 2\"]}}",
                   "A \"café\": no collision in 2.00 s\n\n"
                   "Closest gap: 0.50 m at 2.00 s, between Car 1 and Car 2\n");
}

TEST(an_empty_scene_takes_no_time)
{
    Scene scene = scene_new();
    Playback playback = play(&scene);
    assert_true(playback.duration == 0 && !playback.collisions && !playback.closest.exists);
    playback_free(&playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_passed_through_at_100_metres_a_second),
        cmocka_unit_test(
            a_leg_of_any_speed_hits_a_car_in_its_way_even_there_and_back_within_a_tick),
        cmocka_unit_test(with_no_impact_model_cars_keep_to_their_paths_and_have_no_delta_v),
        cmocka_unit_test(cars_that_overlap_at_the_start_are_reported_and_may_drive_apart),
        cmocka_unit_test(a_car_hit_while_it_waits_never_sets_off),
        cmocka_unit_test(a_path_that_ends_just_after_the_touch_still_hits_at_speed),
        cmocka_unit_test(the_closest_gap_is_the_least_of_all_pairs_at_all_times),
        cmocka_unit_test(a_driver_turns_to_look_and_the_wheels_roll_with_the_path),
        cmocka_unit_test(the_report_names_a_tree_and_has_no_closest_for_one_car),
        cmocka_unit_test(the_report_of_a_near_miss_gives_the_gap),
        cmocka_unit_test(an_empty_scene_takes_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
