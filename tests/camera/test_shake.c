#include "camera/rig.h"

// The most that the eye bobs, in metres, over two seconds at a steady speed.
static double bobbing(Surface surface, double speed, double distance, double strength)
{
    Car car = {.velocity = {0, -speed}, .off_road = surface == SURFACE_GRASS};
    Camera camera = camera_new(CAMERA_SETTINGS_DEFAULT, &car);
    camera.distance = distance;
    camera.settings.shake = strength;
    camera_snap(&camera, &car, (Solids){0});
    double level = camera_viewpoint(&camera, 1).height, max = 0;
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        camera_step(&camera, (CameraControls){0}, &car, (Impact){0}, (Solids){0});
        max = fmax(max, fabs(camera_viewpoint(&camera, 1).height - level));
    }
    return max;
}

TEST(off_the_road_it_grows_with_speed_and_with_distance)
{
    double normal = bobbing(SURFACE_GRASS, 10, 7.5, 1);
    assert_between(normal, 0.03, 0.06);
    assert_between(bobbing(SURFACE_GRASS, 3, 7.5, 1), 0.005, normal / 2);
    assert_between(bobbing(SURFACE_GRASS, 40, 7.5, 1), normal * 1.5, 0.15);
    assert_between(bobbing(SURFACE_GRASS, 10, 30, 1), normal * 4, 0.5);
}

// The most that the view from above strays sideways, in metres.
static double overhead_sway(Surface surface, double distance)
{
    Car car = {.velocity = {0, -10}, .off_road = surface == SURFACE_GRASS};
    Camera camera = camera_new(CAMERA_SETTINGS_DEFAULT, &car);
    camera.distance = distance;
    camera_set_overhead(&camera, true, &car, (Solids){0});
    double max = 0;
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        camera_step(&camera, (CameraControls){0}, &car, (Impact){0}, (Solids){0});
        max = fmax(max, fabs(camera_viewpoint(&camera, 1).pose.position.x));
    }
    return max;
}

TEST(the_view_from_above_shakes_too)
{
    assert_near(overhead_sway(SURFACE_ROAD, 7.5), 0, 1e-12);
    assert_between(overhead_sway(SURFACE_GRASS, 7.5), 0.1, 0.3);
    assert_between(overhead_sway(SURFACE_GRASS, 30), 0.4, 1);
}

TEST(there_is_none_at_rest_on_the_road_or_when_turned_off)
{
    assert_near(bobbing(SURFACE_GRASS, 0, 7.5, 1), 0, 1e-12);
    assert_near(bobbing(SURFACE_ROAD, 40, 7.5, 1), 0, 1e-12);
    assert_near(bobbing(SURFACE_GRASS, 40, 7.5, 0), 0, 1e-12);
}

TEST(a_crash_gives_a_kick_that_is_over_in_half_a_second)
{
    Rig rig = rig_new();
    Viewpoint still = rig_view(&rig);
    Impact crash = {.hit = true, .closing_speed = 30};
    camera_step(&rig.camera, (CameraControls){0}, &rig.car, crash, (Solids){0});
    double max = 0;
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        rig_tick(&rig, (CarControls){0}, (CameraControls){0});
        max = fmax(max, eye_distance(still, rig_view(&rig)));
    }
    assert_between(max, 0.1, 0.4);
    assert_near(eye_distance(still, rig_view(&rig)), 0, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(off_the_road_it_grows_with_speed_and_with_distance),
        cmocka_unit_test(the_view_from_above_shakes_too),
        cmocka_unit_test(there_is_none_at_rest_on_the_road_or_when_turned_off),
        cmocka_unit_test(a_crash_gives_a_kick_that_is_over_in_half_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
