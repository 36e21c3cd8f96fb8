#include "accident/motion/keyframe_edit.h"
#include "accident/motion/motion.h"
#include "accident/scene/scene_edit.h"

#include "core/random.h"
#include "keyframing.h"

// A long straight, a tight left turn, and a long straight.
static Scene clicked_corner(void)
{
    Scene scene = scene_new();
    assert_true(edit_add_car(&scene, (Vec2){0, 80}));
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

TEST(new_cars_get_fresh_names_up_to_the_limit)
{
    Scene scene = scene_new();
    while (edit_add_car(&scene, (Vec2){0}))
        assert_int_equal(scene_find_car(&scene, arrlast(scene.cars).name), scene.view.car);
    assert_int_equal(arrlen(scene.cars), SCENE_MAX_CARS);
    assert_string_equal(scene.cars[2].name, "Green");
    edit_remove_car(&scene, 0);
    assert_int_equal(scene.view.car, SCENE_MAX_CARS - 2);
    assert_false(edit_rename_car(&scene, 0, " Green"));
    assert_false(edit_rename_car(&scene, 0, " "));
    assert_true(edit_rename_car(&scene, 0, "Pink "));
    assert_int_equal(scene.cars[0].colour, scene_default_colour("Pink", 0));
    scene_free(&scene);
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

static void assert_no_kink(const Vec2 *anchor)
{
    Vec2 in = vec2_unit(vec2_sub(*anchor, anchor[-1]));
    assert_near(vec2_dot(in, vec2_unit(vec2_sub(anchor[1], *anchor))), 1, 1e-12);
}

TEST(a_road_grows_and_bends_without_a_kink_until_it_is_locked)
{
    Scene scene = scene_new();
    assert_true(edit_add_road(&scene, (Vec2){0, 0}, (Vec2){30, 0}));
    assert_true(edit_extend_road(&scene, 0, (Vec2){50, 20}));
    assert_true(edit_extend_road(&scene, 0, (Vec2){-20, 9}));
    assert_true(edit_move_road_point(&scene, 0, 4, (Vec2){8, 5}));
    assert_true(edit_move_road_point(&scene, 0, 6, (Vec2){33, -4}));
    assert_no_kink(&scene.roads->points[3]);
    assert_no_kink(&scene.roads->points[6]);
    assert_true(edit_remove_anchor(&scene, 0, 9));
    assert_true(edit_straighten_road(&scene, 0));
    assert_near(vec2_distance(scene.roads->points[3], (Vec2){6.5, 2.5}), 0, 1e-12);
    scene.roads->locked = true;
    assert_false(edit_extend_road(&scene, 0, (Vec2){90, 0}));
    scene_free(&scene);
}

TEST(captions_stay_in_order_of_time)
{
    Scene scene = scene_new();
    assert_int_equal(edit_add_caption(&scene, 5, "Second"), 0);
    assert_int_equal(edit_add_caption(&scene, 1, "First"), 0);
    assert_int_equal(edit_retime_caption(&scene, 0, 9, 2), 1);
    edit_remove_caption(&scene, 0);
    assert_string_equal(scene_caption_at(&scene, 10)->text, "First");
    scene_free(&scene);
}

static void edit_at_random(Scene *scene, Random *random)
{
    Vec2 point = {.x = 20 * random_int(random, -2, 2)};
    point.z = 20 * random_int(random, -1, 1);
    if (arrlen(scene->cars) < 2)
        edit_add_car(scene, point);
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
        cmocka_unit_test(new_cars_get_fresh_names_up_to_the_limit),
        cmocka_unit_test(times_follow_a_typed_speed_in_every_scheme),
        cmocka_unit_test(a_keyframes_speed_is_reached_at_an_even_acceleration),
        cmocka_unit_test(an_edit_past_the_time_limit_changes_nothing),
        cmocka_unit_test(an_inserted_keyframe_leaves_the_path_as_it_was),
        cmocka_unit_test(retiming_slows_for_the_bend_but_not_for_the_straights),
        cmocka_unit_test(a_road_grows_and_bends_without_a_kink_until_it_is_locked),
        cmocka_unit_test(captions_stay_in_order_of_time),
        cmocka_unit_test(any_run_of_edits_leaves_a_scene_that_saves_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
