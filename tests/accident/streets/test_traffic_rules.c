// One-way roads, the side of the road, names, and the ready-made junctions.
#include "accident/scene/scene_edit.h"
#include "accident/streets/junction_templates.h"
#include "accident/streets/roundabout_route.h"
#include "accident/streets/side_switch.h"
#include "accident/streets/street_labels.h"
#include "accident/xml_scenes.h"

static Scene junction(JunctionTemplate kind, bool keeps_left)
{
    Scene scene = scene_new();
    scene.keeps_left = keeps_left;
    Aabb bounds;
    assert_true(edit_add_junction(&scene, kind, (Vec2){0}, &bounds));
    return scene;
}

static Pose lane_at(const StreetLayout *layout, Vec2 point)
{
    Pose lane = {0};
    assert_true(street_layout_nearest_lane(layout, point, 3, &lane));
    return lane;
}

static int zebra_count(const StreetLayout *layout)
{
    int count = 0;
    list_each (node, layout->graph.junctions)
        list_each (arm, node->arms)
            count += arm->crossing;
    return count;
}

TEST(a_one_way_road_has_lanes_arrows_and_an_approach_in_one_direction)
{
    for (int way = 1; way >= -1; way -= 2) {
        Scene scene = junction(TEMPLATE_CROSSROADS, false);
        arrfree(scene.signs);
        edit_set_one_way(&scene, 0, true);
        if (way < 0)
            edit_reverse_road(&scene, 0);
        StreetLayout layout = street_layout_new(&scene);
        for (int side = -1; side <= 1; side += 2) {
            Pose lane = lane_at(&layout, (Vec2){30, side});
            assert_near(lane.position.z, 1.75 * side, 1e-9);
            assert_near(lane.heading, way * M_PI_2, 1e-9);
        }
        assert_null(street_layout_nearest_approach(&layout, (Vec2){12 * way, 0}, 5));
        const Approach *approach = street_layout_nearest_approach(&layout, (Vec2){-12 * way, 0}, 5);
        assert_non_null(approach);
        assert_near(approach->stop_line_length, 7, 1e-9);
        assert_true(arrlen(layout.symbols) >= 8);
        list_each (piece, layout.symbols)
            if (piece->count == 3) // an arrow's head, whose tip is its second corner
                assert_true(way * (piece->corners[1].position.x - piece->corners[0].position.x) >
                            1);
        street_layout_free(&layout);
        scene_free(&scene);
    }
}

TEST(each_template_has_its_signs_at_its_approaches_on_either_side)
{
    static const struct {
        int signs, zebras;
    } EXPECTED[TEMPLATE_COUNT] = {[TEMPLATE_CROSSROADS] = {2, 2},
                                  [TEMPLATE_T_JUNCTION] = {1, 0},
                                  [TEMPLATE_ROUNDABOUT] = {4, 0}};
    for (int i = 0; i < 2 * TEMPLATE_COUNT; i++) {
        Scene made = junction((JunctionTemplate)(i / 2), i % 2), scene = saved_and_loaded(&made);
        StreetLayout layout = street_layout_new(&scene);
        assert_int_equal(arrlen(scene.signs), EXPECTED[i / 2].signs);
        assert_int_equal(zebra_count(&layout), EXPECTED[i / 2].zebras);
        list_each (sign, scene.signs) {
            assert_non_null(street_layout_nearest_approach(&layout, sign->pose.position, 0.01));
            Vec2 middle = vec2_lerp(sign->pose.position, scene_sign_line_end(sign), 0.5);
            assert_near(angle_between(lane_at(&layout, middle).heading, sign->pose.heading), 0,
                        1e-6);
        }
        street_layout_free(&layout);
        scene_free(&scene);
        scene_free(&made);
    }
}

TEST(switching_sides_moves_signs_and_turns_a_roundabout_round)
{
    Scene scene = junction(TEMPLATE_ROUNDABOUT, false);
    for (int round = 0; round < 3; round++) {
        StreetLayout layout = street_layout_new(&scene);
        int side = round % 2 ? -1 : 1;
        assert_near(lane_at(&layout, (Vec2){1.5, 14}).heading, side * M_PI_2, 0.2);
        list_each (sign, scene.signs) {
            assert_int_equal(sign->on_left, side < 0);
            assert_non_null(street_layout_nearest_approach(&layout, sign->pose.position, 0.01));
        }
        street_layout_free(&layout);
        scene_switch_side(&scene);
    }
    scene_free(&scene);
}

TEST(switching_sides_takes_a_slip_road_across_unless_it_is_locked)
{
    Scene scene = junction(TEMPLATE_SLIP_ROAD, false);
    const Vec2 *carriageway = scene.roads[0].points, *slip = scene.roads[1].points;
    double south = slip->z - carriageway->z;
    scene_switch_side(&scene);
    assert_near(slip->z - carriageway->z, -south, 1e-6);
    scene.roads[1].locked = true;
    scene_switch_side(&scene);
    assert_near(slip->z - carriageway->z, -south, 1e-6);
    scene_free(&scene);
}

TEST(a_route_goes_round_the_island_the_right_way_to_every_other_arm)
{
    for (int i = 0; i < 2 * 4 * 4; i++) {
        int side = i % 2 ? -1 : 1, entry = i / 2 % 4, turns = i / 8;
        Scene scene = junction(TEMPLATE_ROUNDABOUT, side < 0);
        StreetLayout layout = street_layout_new(&scene);
        Pose from = lane_at(&layout, pose_point((Pose){.heading = entry * M_PI_2}, 40, -side));
        Pose to = lane_at(&layout,
                          pose_point((Pose){.heading = (entry - side * turns) * M_PI_2}, 40, side));
        Pose *route = roundabout_route(&layout, from, to);
        assert_int_equal(route != NULL, turns > 0);
        Vec2 last = from.position;
        list_each (pose, route) {
            assert_true(street_layout_is_on_road(&layout, pose->position));
            assert_true(vec2_length(vec2_lerp(last, pose->position, 0.5)) > 10); // off the island
            assert_true(side * vec2_cross(last, pose->position) < 0);
            assert_true(vec2_dot(vec2_unit(vec2_sub(pose->position, last)),
                                 vec2_from_heading(pose->heading)) > 0.7);
            last = pose->position;
        }
        assert_true(street_layout_is_on_road(&layout, vec2_lerp(last, to.position, 0.5)));
        arrfree(route);
        street_layout_free(&layout);
        scene_free(&scene);
    }
}

TEST(a_name_is_written_once_or_twice_clear_of_junctions_and_never_upside_down)
{
    for (int bearing = 0; bearing < 360; bearing += 30) {
        Scene scene = scene_new();
        Pose pose = {.heading = radians(bearing)};
        edit_add_road(&scene, pose_point(pose, -90, 0), pose_point(pose, 90, 0));
        edit_add_road(&scene, pose_point(pose, 0, -90), pose_point(pose, 0, 90));
        edit_rename_road(&scene, 0, " Mill Lane ");
        StreetLayout layout = street_layout_new(&scene);
        scene_free(&scene);

        StreetLabel *labels = street_labels(&layout, aabb_around((Vec2){0}, 100));
        assert_int_equal(arrlen(labels), 2);
        list_each (label, labels) {
            assert_string_equal(label->name, "Mill Lane");
            assert_true(label->direction.x > 0.1 || label->direction.z < -0.99);
            assert_true(vec2_length(label->centre) - label->length / 2 > 10);
        }
        arrfree(labels);
        labels = street_labels(&layout, aabb_around(pose_point(pose, 60, 0), 20));
        assert_int_equal(arrlen(labels), 1);
        arrfree(labels);
        street_layout_free(&layout);
    }
}

TEST(the_stop_line_of_the_widest_one_way_road_fits_in_a_file)
{
    Scene scene = scene_new();
    edit_add_road(&scene, (Vec2){-400, 0}, (Vec2){400, 0});
    edit_add_road(&scene, (Vec2){0, -400}, (Vec2){0, 400});
    scene.roads->width = SCENE_MAX_SIZE;
    scene.roads->one_way = scene.roads->omits_crossings = true;
    StreetLayout layout = street_layout_new(&scene);
    double longest = 0;
    list_each (approach, layout.approaches)
        longest = fmax(longest, approach->stop_line_length);
    assert_near(longest, SCENE_MAX_SIZE, 0);
    street_layout_free(&layout);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_one_way_road_has_lanes_arrows_and_an_approach_in_one_direction),
        cmocka_unit_test(each_template_has_its_signs_at_its_approaches_on_either_side),
        cmocka_unit_test(switching_sides_moves_signs_and_turns_a_roundabout_round),
        cmocka_unit_test(switching_sides_takes_a_slip_road_across_unless_it_is_locked),
        cmocka_unit_test(a_route_goes_round_the_island_the_right_way_to_every_other_arm),
        cmocka_unit_test(a_name_is_written_once_or_twice_clear_of_junctions_and_never_upside_down),
        cmocka_unit_test(the_stop_line_of_the_widest_one_way_road_fits_in_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
