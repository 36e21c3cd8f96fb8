#include "accident/motion/keyframe_edit.h"

#include "../xml_scenes.h"
#include "accident/motion/motion.h"
#include "accident/scene/scene_edit.h"
#include "core/random.h"

// A long straight, a tight left turn, and a long straight.
static Scene clicked_corner(void)
{
    Scene scene = scene_new();
    assert_true(edit_add_car(&scene, VEHICLE_SALOON, (Vec2){0, 80}));
    const Vec2 clicks[] = {{0, 10}, {-10, 0}, {-80, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++)
        assert_true(edit_append_keyframe(&scene, 0, clicks[i]));
    return scene;
}

static void assert_drives_within(const SceneCar *car, double slowest, double fastest, double grip)
{
    Motion *motion = motion_new(car);
    for (int i = 0; i < 500; i++) {
        double time = lerp(car->keyframes[0].time, arrlast(car->keyframes).time, i / 500.0);
        assert_between(vec2_length(motion_at(motion, time).velocity), slowest, fastest);
        assert_between(motion_grip_used(motion, time), 0, grip);
    }
    motion_free(motion);
}

static double mean_speed(const SceneCar *car)
{
    Motion *motion = motion_new(car);
    double sum = 0;
    for (int i = 0; i < 500; i++)
        sum += vec2_length(motion_at(motion, arrlast(car->keyframes).time * i / 500).velocity);
    motion_free(motion);
    return sum / 500;
}

TEST(times_follow_a_typed_speed_in_every_scheme)
{
    for (Interpolation interpolation = 0; interpolation <= INTERPOLATION_TWIST_BENDER;
         interpolation++) {
        Scene scene = clicked_corner();
        assert_drives_within(scene.cars, 0.97 * EDIT_DEFAULT_SPEED, 1.03 * EDIT_DEFAULT_SPEED, 1.5);
        list_each (keyframe, scene.cars->keyframes)
            keyframe->interpolation = interpolation;
        assert_true(edit_set_car_speed(&scene, 0, 20));
        assert_near(mean_speed(scene.cars), 20, 0.05);
        assert_drives_within(scene.cars, 18, 22, INFINITY);
        assert_true(edit_move_keyframe(&scene, 0, 2, (Vec2){-30, -10}));
        assert_near(mean_speed(scene.cars), 20, 0.05);
        assert_drives_within(scene.cars, 18, 22, INFINITY);
        scene_free(&scene);
    }
}

TEST(a_keyframes_speed_is_reached_at_an_even_acceleration)
{
    Scene scene = scene_of(
        ONE_CAR(KEY(1, "0,0", "") KEY(3, "20,0", "") KEY(5, "40,0", "") KEY(12, "40,0", "")));
    assert_true(edit_set_speed(&scene, 0, 1, 10));
    assert_near(scene.cars->keyframes[2].time - scene.cars->keyframes[1].time, 4, 1e-9);
    assert_near(scene.cars->keyframes[3].time - scene.cars->keyframes[2].time, 7, 1e-9);
    assert_near(scene.cars->keyframes[0].time, 1, 0);
    scene_free(&scene);
}

TEST(an_edit_past_the_time_limit_changes_nothing)
{
    Scene scene = clicked_corner();
    g_autoptr(GBytes) before = scene_to_xml(&scene);
    assert_false(edit_set_car_speed(&scene, 0, 0.1));
    assert_false(edit_append_keyframe(&scene, 0, (Vec2){-9000, 0}));
    assert_near(edit_shift_car(&scene, 0, -5), 0, 0);
    g_autoptr(GBytes) after = scene_to_xml(&scene);
    assert_true(g_bytes_equal(before, after));
    scene_free(&scene);
}

TEST(an_inserted_keyframe_leaves_the_path_as_it_was)
{
    for (Interpolation interpolation = 0; interpolation <= INTERPOLATION_TWIST; interpolation++) {
        Scene scene = scene_of(
            ONE_CAR(KEY(0, "0,0", "") KEY(2, "20,0", "") KEY(5, "30,9", "") KEY(7, "30,30", "")));
        list_each (keyframe, scene.cars->keyframes)
            keyframe->interpolation = interpolation;
        Motion *before = motion_new(scene.cars);
        assert_true(edit_insert_keyframe(&scene, 0, 3));
        assert_true(edit_insert_keyframe(&scene, 0, 0.7));
        assert_false(edit_insert_keyframe(&scene, 0, 2));
        Motion *after = motion_new(scene.cars);
        for (int i = 0; i < 70; i++)
            assert_near(vec2_distance(motion_at(before, i / 10.0).pose.position,
                                      motion_at(after, i / 10.0).pose.position),
                        0, 1e-9);
        motion_free(before);
        motion_free(after);
        scene_free(&scene);
    }
}

TEST(retiming_slows_for_the_bend_but_not_for_the_straights)
{
    Scene scene = clicked_corner();
    assert_true(edit_set_car_speed(&scene, 0, 20));
    assert_true(edit_retime_by_curvature(&scene, 0));
    assert_drives_within(scene.cars, 5, 20.1, 0.8);
    assert_near(scene.cars->keyframes[0].speed, 20, 0);
    assert_between(scene.cars->keyframes[1].speed, 5, 9);
    assert_near(scene.cars->keyframes[3].speed, 20, 0);
    scene_free(&scene);
}

static void edit_at_random(Scene *scene, Random *random)
{
    Vec2 point = {.x = 20 * random_int(random, -2, 2)};
    point.z = 20 * random_int(random, -1, 1);
    if (arrlen(scene->cars) < 2)
        edit_add_car(scene, VEHICLE_SALOON, point);
    g_assert(scene->cars);
    int car = random_int(random, 0, (int)arrlen(scene->cars) - 1);
    int keyframe = random_int(random, 0, (int)arrlen(scene->cars[car].keyframes) - 1);
    double number = random_int(random, -10, 30);
    switch (random_int(random, 0, 15)) {
    case 0:
        edit_insert_keyframe(scene, car, number);
        break;
    case 1:
        edit_remove_keyframe(scene, car, keyframe);
        break;
    case 2:
        edit_set_time(scene, car, keyframe, number);
        break;
    case 3:
        edit_set_speed(scene, car, keyframe, number);
        break;
    case 4:
        edit_set_car_speed(scene, car, number);
        break;
    case 5:
        edit_move_keyframe(scene, car, keyframe, point);
        break;
    case 6:
        edit_shift_car(scene, car, 30 * number);
        break;
    case 7:
        edit_retime_by_curvature(scene, car);
        break;
    case 8:
        scene->cars[car].keyframes[keyframe].interpolation =
            (Interpolation)random_int(random, 0, 3);
        edit_retime_by_curvature(scene, car);
        break;
    case 9:
        edit_remove_car(scene, car);
        break;
    case 10:
        edit_set_body(scene, car, VEHICLE_BUS);
        break;
    case 11:
        edit_use_rockets(scene);
        break;
    default:
        edit_append_keyframe(scene, car, point);
    }
}

TEST(any_run_of_edits_leaves_a_scene_that_saves_and_plays)
{
    Random random = {3};
    Scene scene = scene_new();
    for (int i = 0; i < 3000; i++) {
        edit_at_random(&scene, &random);
        Scene loaded = saved_and_loaded(&scene);
        list_each (car, loaded.cars) {
            Motion *motion = motion_new(car);
            Kinematics now = motion_at(motion, car->keyframes->time + random_real(&random, 0, 9));
            assert_true(isfinite(now.pose.position.x + now.pose.heading + now.yaw_rate));
            motion_free(motion);
        }
        scene_free(&loaded);
    }
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_follow_a_typed_speed_in_every_scheme),
        cmocka_unit_test(a_keyframes_speed_is_reached_at_an_even_acceleration),
        cmocka_unit_test(an_edit_past_the_time_limit_changes_nothing),
        cmocka_unit_test(an_inserted_keyframe_leaves_the_path_as_it_was),
        cmocka_unit_test(retiming_slows_for_the_bend_but_not_for_the_straights),
        cmocka_unit_test(any_run_of_edits_leaves_a_scene_that_saves_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
