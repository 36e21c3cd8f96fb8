#include "hamlet.h"
#include "testing.h"
#include "world/ground.h"

TEST(a_junction_has_any_number_of_arms_in_clockwise_order)
{
    World *world = hamlet_new();
    const Junction *junction = world_junction(world, (FeatureId){.number = FIVE_WAYS});
    static const int FAR_ENDS[] = {DEAD_END, LANE_END, SOUTH_CORNER, WEST_CORNER, NO_ENTRY};
    assert_int_equal(arrlen(junction->arms), 5);
    for (int i = 0; i < 5; i++)
        assert_int_equal(world_road_end(world, junction->arms[i].road)->id.number, FAR_ENDS[i]);
    assert_int_equal(junction_turn(&junction->arms[3], &junction->arms[1]), TURN_NONE);
    assert_int_equal(junction_turn(&junction->arms[3], &junction->arms[2]), TURN_RIGHT);
    assert_int_equal(junction_turn(&junction->arms[3], &junction->arms[4]), TURN_LEFT);
    assert_int_equal(arrlen(world_junction(world, (FeatureId){.number = DEAD_END})->arms), 1);
    world_free(world);
}

TEST(no_two_roads_overlap_beyond_their_setbacks)
{
    World *world = hamlet_new();
    for (int i = 0; i < HAMLET_JUNCTIONS; i++) {
        const Junction *junction = world_junction(world, (FeatureId){.number = i});
        list_each (arm, junction->arms) {
            Pose mouth = {vec2_scale(arm->direction, arm->setback), vec2_heading(arm->direction)};
            list_each (other, junction->arms) {
                for (int side = -1; side <= 1 && other != arm; side += 2) {
                    Vec2 kerb = pose_point(mouth, 0.01, side * arm->half_width);
                    assert_true(vec2_dot(other->direction, kerb) < other->setback ||
                                fabs(vec2_cross(other->direction, kerb)) > other->half_width);
                }
            }
        }
    }
    world_free(world);
}

TEST(a_narrow_fork_reaches_to_where_its_roads_part)
{
    Junction junction = {0};
    for (int i = 0; i < 2; i++) {
        Road road = {.id.number = i, .width = 9, .length = 300};
        arrput(road.points, junction.position);
        arrput(road.points, vec2_scale(vec2_from_heading(radians(10 * i)), road.length));
        junction_add_arm(&junction, &road, false);
        arrfree(road.points);
    }
    list_each (arm, junction.arms)
        assert_near(arm->setback, 4.5 / tan(radians(5)), 1e-6);
    arrfree(junction.arms);
}

TEST(the_ground_and_the_searches_follow_a_diagonal_road)
{
    World *world = hamlet_new();
    Pose middle = {{-100, 75}, vec2_heading((Vec2){-200, -150})};
    assert_int_equal(world_ground(world, pose_point(middle, 0, 5)), GROUND_ROAD);
    assert_int_equal(world_ground(world, pose_point(middle, 0, 6)), GROUND_MEADOW);
    FeatureId *found = NULL;
    world_find_roads(world, aabb_around((Vec2){-170, 120}, 20), &found);
    assert_null(found);
    world_find_roads(world, aabb_around(middle.position, 1), &found);
    assert_true(arrlen(found) == 1 && found[0].number == DIAGONAL);
    assert_string_equal(world_town_at(world, middle.position)->name, "");
    arrfree(found);
    world_free(world);
}

TEST(a_road_between_two_tiles_is_found_once_and_joins_both)
{
    World *world = world_new(1841);
    FeatureId *found = NULL;
    world_find_roads(world, (Aabb){{900, -600}, {1020, 600}}, &found);
    assert_int_equal(arrlen(found), 1);
    for (int reversed = 0; found && reversed < 2; reversed++) {
        DirectedRoad road = {found[0], reversed};
        const Junction *junction = world_road_start(world, road);
        assert_int_equal(junction->id.tile.x, reversed);
        assert_near(junction_arm(junction, road)->direction.x, reversed ? -1 : 1, 1e-9);
    }
    arrfree(found);
    world_free(world);
}

TEST(a_block_of_any_convex_shape_has_round_corners_and_streets_round_it)
{
    Parcel block = {.corner_radius = 4};
    static const Vec2 CORNERS[] = {{0, 0}, {80, 0}, {0, 60}};
    for (int i = 0; i < 3; i++) {
        arrput(block.outline, CORNERS[i]);
        arrput(block.street_widths, 10);
    }
    assert_true(parcel_contains(&block, (Vec2){39, 29}));
    assert_false(parcel_contains(&block, (Vec2){41, 31}));
    assert_false(parcel_contains(&block, (Vec2){0.5, 0.5}));
    Vec2 *grown = NULL;
    parcel_outline_grown(&block, 0.5, &grown);
    assert_near(polygon_distance(grown, 3, (Vec2){40, 30}), -5, 1e-9);
    arrfree(grown);
    arrfree(block.outline);
    arrfree(block.street_widths);
}

TEST(downtown_is_built_up_and_the_edge_of_town_is_not)
{
    World *world = world_new(1841);
    Aabb bounds = world_town_at(world, (Vec2){0})->bounds;
    assert_true(world_is_built_up(world, aabb_around((Vec2){0}, 200)));
    assert_false(world_is_built_up(world, aabb_around((Vec2){0, bounds.min.z + 45}, 50)));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_junction_has_any_number_of_arms_in_clockwise_order),
        cmocka_unit_test(no_two_roads_overlap_beyond_their_setbacks),
        cmocka_unit_test(a_narrow_fork_reaches_to_where_its_roads_part),
        cmocka_unit_test(the_ground_and_the_searches_follow_a_diagonal_road),
        cmocka_unit_test(a_road_between_two_tiles_is_found_once_and_joins_both),
        cmocka_unit_test(a_block_of_any_convex_shape_has_round_corners_and_streets_round_it),
        cmocka_unit_test(downtown_is_built_up_and_the_edge_of_town_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
