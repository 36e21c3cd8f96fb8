#include "accident/scene/scene_edit.h"

#include "core/list.h"
#include "testing.h"

TEST(new_cars_get_fresh_names_up_to_the_limit)
{
    Scene scene = scene_new();
    while (edit_add_car(&scene, VEHICLE_SALOON, (Vec2){0}))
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

static void assert_no_kink(const Vec2 *anchor)
{
    Vec2 in = vec2_unit(vec2_sub(*anchor, anchor[-1]));
    assert_near(vec2_dot(in, vec2_unit(vec2_sub(anchor[1], *anchor))), 1, 1e-12);
}

TEST(a_road_grows_and_bends_without_a_kink_until_it_is_locked)
{
    Scene scene = scene_new();
    assert_true(edit_add_road(&scene, (Vec2){0, 0}, (Vec2){30, 0}));
    assert_true(edit_extend_road(&scene, 0, ROAD_END, (Vec2){50, 20}));
    assert_true(edit_extend_road(&scene, 0, ROAD_START, (Vec2){-20, 9}));
    assert_true(edit_move_road_point(&scene, 0, 4, (Vec2){8, 5}));
    assert_true(edit_move_road_point(&scene, 0, 6, (Vec2){33, -4}));
    assert_no_kink(&scene.roads->points[3]);
    assert_no_kink(&scene.roads->points[6]);
    assert_true(edit_remove_anchor(&scene, 0, 9));
    assert_true(edit_straighten_road(&scene, 0));
    assert_near(vec2_distance(scene.roads->points[3], (Vec2){6.5, 2.5}), 0, 1e-12);
    scene.roads->locked = true;
    assert_false(edit_extend_road(&scene, 0, ROAD_END, (Vec2){90, 0}));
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

TEST(captured_cars_are_labelled_by_colour_and_body_and_others_by_name)
{
    static const struct {
        const char *name, *label;
        VehicleKind body;
    } CARS[] = {{"player", "Your car", VEHICLE_COUPE},
                {"traffic 12", "Red van", VEHICLE_VAN},
                {"traffic 3", "Red car", VEHICLE_SALOON},
                {"traffic 40", "Red van 2", VEHICLE_VAN},
                {"traffic cop", "traffic cop", VEHICLE_VAN}};
    Scene scene = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(CARS); i++) {
        arrput(
            scene.cars,
            ((SceneCar){.name = g_strdup(CARS[i].name), .body = CARS[i].body, .colour = 0xd92b25}));
        assert_string_equal(SCENE_CAR_LABEL(&scene, (int)i), CARS[i].label);
    }
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_cars_get_fresh_names_up_to_the_limit),
        cmocka_unit_test(a_road_grows_and_bends_without_a_kink_until_it_is_locked),
        cmocka_unit_test(captions_stay_in_order_of_time),
        cmocka_unit_test(captured_cars_are_labelled_by_colour_and_body_and_others_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
