#include "accident/scene/building_edit.h"

#include "accident/xml_scenes.h"
#include "core/random.h"

// A box, an L in two pieces, and a tree.
static Scene buildings(void)
{
    return scene_of("<scene version='2'><building min='0,0' max='12,6'/>"
                    "<building outline='20,0 40,0 40,5 20,5'/>"
                    "<building kind='building-part' outline='20,5 25,5 25,15 20,15'/>"
                    "<building kind='tree' min='50,0' max='51,1'/></scene>");
}

TEST(a_turned_box_keeps_its_heading_in_a_file_and_turns_back_into_a_box)
{
    for (int bearing = 20; bearing < 360; bearing += 35) {
        Scene scene = buildings();
        Obb frame = building_frame(scene.buildings, 0);
        frame.forward = vec2_from_heading(radians(bearing));
        assert_true(edit_place_building(&scene, 0, frame));

        Scene loaded = saved_and_loaded(&scene);
        frame = building_frame(loaded.buildings, 0);
        assert_near(angle_between(vec2_heading(frame.forward), radians(bearing)), 0, 1e-9);
        assert_near(frame.half_width, 6, 1e-9);
        frame.forward = vec2_from_heading(0);
        assert_true(edit_place_building(&loaded, 0, frame));
        assert_true(solid_is_box(loaded.buildings));
        assert_near(loaded.buildings->box.max.x, 12, 1e-9);
        scene_free(&loaded);
        scene_free(&scene);
    }
}

TEST(pieces_stay_joined_and_saveable_however_they_are_placed)
{
    Random random = random_at(3, 0, 0, 0);
    Scene scene = buildings();
    for (int round = 0; round < 50; round++) {
        Obb frame = {.centre = {round, -round},
                     .forward = vec2_from_heading(random_real(&random, 0, TAU))};
        frame.half_length = random_real(&random, 0.5, 50);
        frame.half_width = random_real(&random, 0.5, 50);
        assert_true(edit_place_building(&scene, 1, frame));
        assert_near(vec2_distance(scene.buildings[1].footprint.corners[3],
                                  scene.buildings[2].footprint.corners[0]),
                    0, 1e-9);
        assert_near(building_frame(scene.buildings, 1).half_width, frame.half_width, 1e-6);
        Scene loaded = saved_and_loaded(&scene);
        scene_free(&loaded);
    }
    scene_free(&scene);
}

TEST(a_building_cannot_leave_the_world)
{
    Scene scene = buildings();
    Obb frame = building_frame(scene.buildings, 1);
    frame.centre.z = MAX_COORDINATE - 1;
    assert_false(edit_place_building(&scene, 1, frame));
    assert_near(scene.buildings[1].box.min.z, 0, 0);
    scene_free(&scene);
}

TEST(pieces_grow_and_go_together)
{
    Scene scene = buildings();
    assert_int_equal(building_first_piece(scene.buildings, 2), 1);
    edit_set_building_height(&scene, 1, 33);
    assert_near(scene.buildings[2].height, 33, 0);
    edit_remove_building(&scene, 1);
    assert_int_equal(arrlen(scene.buildings), 2);
    assert_int_equal(scene.buildings[1].kind, SOLID_TREE);
    scene_free(&scene);
}

// A map's outlines are rounded, so a file may have a dent of a millimetre in a straight wall.
TEST(no_stretch_deepens_a_dent_until_the_file_is_refused)
{
    Scene scene =
        scene_of("<scene version='2'><building outline='0,0 5,0.0009 10,0 10,4 0,4'/></scene>");
    Obb frame = building_frame(scene.buildings, 0);
    frame.half_length *= 10;
    assert_true(edit_place_building(&scene, 0, frame));
    Scene loaded = saved_and_loaded(&scene);
    assert_near(aabb_size(loaded.buildings->box).z, 40, 0.1);
    scene_free(&loaded);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_box_keeps_its_heading_in_a_file_and_turns_back_into_a_box),
        cmocka_unit_test(pieces_stay_joined_and_saveable_however_they_are_placed),
        cmocka_unit_test(a_building_cannot_leave_the_world),
        cmocka_unit_test(pieces_grow_and_go_together),
        cmocka_unit_test(no_stretch_deepens_a_dent_until_the_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
