#include "road/path.h"

#include "testing.h"

// North for 100 m, then east for 50, widening on the way.
static Path elbow(void)
{
    Path path = {0};
    path_add(&path, (Vec2){0, 0}, 4, 20);
    path_add(&path, (Vec2){0, -100}, 4, 20);
    path_add(&path, (Vec2){0, -100}, 9, 20);
    path_add(&path, (Vec2){50, -100}, 6, 20);
    return path;
}

TEST(points_are_found_by_distance_and_the_ends_clamp)
{
    Path path = elbow();
    assert_near(path_length(&path), 150, 1e-9);
    assert_near(path_at(&path, 125).position.x, 25, 1e-9);
    assert_near(path_at(&path, 125).width, 5, 1e-9);
    assert_near(path_pose(&path, 125).heading, radians(90), 1e-9);
    assert_near(path_at(&path, -5).position.z, 0, 1e-9);
    assert_near(path_at(&path, 999).position.x, 50, 1e-9);
    path_free(&path);
}

TEST(the_nearest_point_keeps_to_its_own_branch_at_a_crossing)
{
    Path path = elbow();
    path_add(&path, (Vec2){50, -50}, 4, 20);
    path_add(&path, (Vec2){-50, -50}, 4, 20);
    Vec2 by_the_crossing = {1, -50.2};
    assert_near(path_project(&path, by_the_crossing, 40, 60), 50.2, 1e-9);
    assert_near(path_project(&path, by_the_crossing, 0, 999), 249, 1e-9);
    assert_near(path_project(&path, by_the_crossing, 10, 20), 20, 1e-9);
    path_free(&path);
}

TEST(a_bend_is_as_slow_as_its_radius_demands_however_finely_it_is_drawn)
{
    for (int step = 1; step <= 15; step += 7) {
        Path path = {0};
        for (int angle = 0; angle <= 300; angle += step)
            path_add(&path, vec2_scale(vec2_from_heading(radians(angle)), 10), 4, 30);
        path_plan_speeds(&path, 8, 6);
        assert_near(path_at(&path, 20).speed, sqrt(8 * 10), 0.5);
        path_free(&path);
    }
}

TEST(speeds_leave_room_to_brake_for_a_lower_limit_and_for_the_end)
{
    Path path = {0};
    path_add(&path, (Vec2){0, 0}, 4, 30);
    path_add(&path, (Vec2){400, 0}, 4, 10);
    path_add(&path, (Vec2){600, 0}, 4, 10);
    path_plan_speeds(&path, 8, 5);
    assert_near(path_at(&path, 300).speed, 30, 1e-9);
    assert_near(path_at(&path, 370).speed, 20, 1e-9);
    assert_near(path_at(&path, 500).speed, 10, 1e-9);
    assert_near(path_at(&path, 597.5).speed, 5, 1e-9);
    path_free(&path);
}

TEST(a_closed_path_runs_on_from_lap_to_lap_and_brakes_across_its_join)
{
    Path path = {0};
    const Vec2 corners[] = {{0, -90}, {0, -100}, {100, -100}, {100, 0}, {0, 0}};
    for (int i = 0; i < 5; i++)
        path_add(&path, corners[i], 4, 50);
    path_close(&path);
    path_plan_speeds(&path, 8, 5);
    assert_near(path_length(&path), 400, 1e-9);
    assert_near(path_at(&path, 805).position.z, -95, 1e-9);
    assert_near(path_pose(&path, -5).position.z, -85, 1e-9);
    assert_near(path_project(&path, (Vec2){1, -94}, 790, 810), 804, 1e-9);
    assert_near(path_at(&path, -20).speed, path_at(&path, 80).speed, 0.1);
    path_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_found_by_distance_and_the_ends_clamp),
        cmocka_unit_test(the_nearest_point_keeps_to_its_own_branch_at_a_crossing),
        cmocka_unit_test(a_bend_is_as_slow_as_its_radius_demands_however_finely_it_is_drawn),
        cmocka_unit_test(speeds_leave_room_to_brake_for_a_lower_limit_and_for_the_end),
        cmocka_unit_test(a_closed_path_runs_on_from_lap_to_lap_and_brakes_across_its_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
