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

// Roads of 300 m, which leave the origin at some bearings in degrees. The tile is not finished.
static Tile star(const double *bearings, int count)
{
    Tile tile = {0};
    arrput(tile.junctions, (Junction){0});
    for (int i = 0; i < count; i++) {
        Vec2 end = vec2_scale(vec2_from_heading(radians(bearings[i])), 300);
        Road road = {.id.number = i, .to.number = i + 1, .width = 9, .lanes = {1, 1}};
        arrput(road.points, (Vec2){0});
        arrput(road.points, end);
        arrput(tile.roads, road);
        arrput(tile.junctions, ((Junction){.id = road.to, .position = end}));
    }
    return tile;
}

TEST(a_narrow_fork_reaches_to_where_its_roads_part)
{
    Tile tile = star((double[]){0, 10}, 2);
    tile_finish(&tile);
    list_each (arm, tile.junctions->arms)
        assert_near(arm->setback, 4.5 / tan(radians(5)), 1e-6);
    tile_free(&tile);
}

TEST(a_slip_road_that_curves_away_parts_sooner)
{
    Tile tile = star((double[]){0, 90}, 2);
    arrins(tile.roads[1].points, 1, ((Vec2){2, -20}));
    tile_finish(&tile);
    assert_between(tile.junctions->arms[1].setback, 20, 30);
    tile_free(&tile);
}

TEST(side_roads_give_way_to_the_greater_road_even_where_it_bends)
{
    Tile tile = star((double[]){0, 90, 180}, 3);
    tile.roads[0].kind = tile.roads[1].kind = ROAD_AVENUE;
    tile_finish(&tile);
    for (int i = 0; i < 3; i++)
        assert_int_equal(tile.junctions->arms[i].entry, i == 2 ? ENTRY_GIVE_WAY : ENTRY_FREE);
    tile_free(&tile);
}

TEST(an_avenue_gives_way_to_a_roundabout)
{
    Tile tile = star((double[]){0, 100, 260}, 3);
    tile.roads[0].kind = ROAD_AVENUE;
    for (int i = 1; i < 3; i++) {
        tile.roads[i].roundabout = true;
        tile.roads[i].lanes[i - 1] = 0;
    }
    tile_finish(&tile);
    for (int i = 0; i < 3; i++)
        assert_int_equal(tile.junctions->arms[i].entry, i == 0 ? ENTRY_GIVE_WAY : ENTRY_FREE);
    tile_free(&tile);
}

TEST(a_road_too_short_for_a_car_is_a_link_with_no_signal_or_crossing)
{
    Tile tile = star((double[]){0, 90, 180, 270}, 4);
    tile.junctions->control = CONTROL_SIGNALS;
    tile.junctions[1].position = tile.roads[0].points[1] = (Vec2){0, -20};
    tile_finish(&tile);
    for (int i = 0; i < 4; i++) {
        const JunctionArm *arm = &tile.junctions->arms[i];
        assert_int_equal(arm->is_link, i == 0);
        assert_int_equal(arm->crossing, i > 0);
        assert_int_equal(arm->entry, i > 0 ? ENTRY_SIGNAL : ENTRY_FREE);
        assert_true(!arm->crossing || arm->stop_line > arm->setback + CROSSING_END);
    }
    assert_true(tile.junctions[1].arms->is_link);
    tile_free(&tile);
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
        cmocka_unit_test(a_slip_road_that_curves_away_parts_sooner),
        cmocka_unit_test(side_roads_give_way_to_the_greater_road_even_where_it_bends),
        cmocka_unit_test(an_avenue_gives_way_to_a_roundabout),
        cmocka_unit_test(a_road_too_short_for_a_car_is_a_link_with_no_signal_or_crossing),
        cmocka_unit_test(the_ground_and_the_searches_follow_a_diagonal_road),
        cmocka_unit_test(a_road_between_two_tiles_is_found_once_and_joins_both),
        cmocka_unit_test(a_block_of_any_convex_shape_has_round_corners_and_streets_round_it),
        cmocka_unit_test(downtown_is_built_up_and_the_edge_of_town_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
