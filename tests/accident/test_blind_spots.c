#include "accident/blind_spots.h"

#include "core/list.h"
#include "testing.h"

#define RANGE 200.0

// Standing still, and facing north.
static void park(Scene *scene, VehicleKind body, Vec2 position, double gaze)
{
    SceneCar car = scene_car_new(scene, NULL, body);
    arrput(car.keyframes, ((Keyframe){.position = position, .has_heading = true, .gaze = gaze}));
    arrput(scene->cars, car);
}

// The driver is at the origin, and the car to look for is the second.
static Scene two_cars(Vec2 other, double gaze)
{
    Scene scene = scene_new();
    park(&scene, VEHICLE_SALOON, (Vec2){0, 0}, radians(gaze));
    park(&scene, VEHICLE_SALOON, other, 0);
    return scene;
}

// Frees the scene.
static bool sees_other(Scene scene)
{
    Playback playback = playback_new(&scene);
    DriverSight visibility = driver_sight_new(&scene, &playback, 0, 5, RANGE);
    bool seen = visibility_sees(&visibility, playback_car(&playback, 1, 5).obb);
    driver_sight_free(&visibility);
    playback_free(&playback);
    scene_free(&scene);
    return seen;
}

TEST(the_driver_sits_on_the_left)
{
    for (VehicleKind body = VEHICLE_SALOON; body <= VEHICLE_ROCKET; body++)
        assert_between(
            driver_eye(
                (Obb){.centre = {0, 0}, .forward = {0, -1}, .half_length = 2, .half_width = 1},
                body, false)
                .x,
            -1, -0.05);
}

TEST(a_car_over_either_shoulder_is_unseen_until_the_driver_turns_to_look)
{
    for (int side = -1; side <= 1; side += 2) {
        Vec2 shoulder = {3.5 * side, 2.5};
        assert_false(sees_other(two_cars(shoulder, 0)));
        assert_false(sees_other(two_cars(shoulder, -60 * side)));
        assert_true(sees_other(two_cars(shoulder, 60 * side)));
    }
}

TEST(the_mirrors_show_a_car_that_is_further_back_in_any_lane)
{
    for (int lane = -1; lane <= 1; lane++)
        assert_true(sees_other(two_cars((Vec2){3.5 * lane, 15}, 0)));
}

TEST(a_bus_hides_a_car_until_a_corner_of_it_shows)
{
    Scene hidden = two_cars((Vec2){0, -40}, 0), peeping = two_cars((Vec2){3.5, -40}, 0);
    park(&hidden, VEHICLE_BUS, (Vec2){0, -20}, 0);
    park(&peeping, VEHICLE_BUS, (Vec2){0, -20}, 0);
    assert_false(sees_other(hidden));
    assert_true(sees_other(peeping));
}

TEST(a_building_hides_a_car_and_a_tree_does_not)
{
    Scene walled = two_cars((Vec2){30, -30}, 0), wooded = two_cars((Vec2){30, -30}, 0);
    arrput(walled.buildings,
           ((Solid){.box = aabb_around((Vec2){15, -15}, 5), .height = 8, .kind = SOLID_BUILDING}));
    arrput(wooded.buildings,
           ((Solid){.box = aabb_around((Vec2){15, -15}, 5), .height = 8, .kind = SOLID_TREE}));
    assert_false(sees_other(walled));
    assert_true(sees_other(wooded));
}

TEST(a_building_hides_only_what_is_behind_its_outline)
{
    const Solid wedge = {.box = {{-10, -30}, {10, -10}},
                         .height = 8,
                         .footprint = {{{-10, -30}, {10, -30}, {-10, -10}}, 3}};
    for (int behind = 0; behind < 2; behind++) {
        Scene scene = two_cars(behind ? (Vec2){0, -40} : (Vec2){20, -35}, 0);
        arrput(scene.buildings, wedge);
        assert_int_equal(sees_other(scene), !behind);
    }
}

TEST(wedges_go_once_round_the_eye_so_that_shade_never_overlaps)
{
    Scene scene = two_cars((Vec2){2.5, -8}, 37);
    park(&scene, VEHICLE_BUS, (Vec2){-3, -12}, 0);
    park(&scene, VEHICLE_VAN, (Vec2){0, 9}, 0);
    Playback playback = playback_new(&scene);
    DriverSight visibility = driver_sight_new(&scene, &playback, 0, 0, RANGE);
    double turned = 0;
    Vec2 last = arrlast(visibility.wedges).rays[1];
    list_each (wedge, visibility.wedges) {
        double angle = asin(vec2_cross(wedge->rays[0], wedge->rays[1]));
        assert_between(angle, 0, radians(5));
        assert_near(vec2_distance(wedge->rays[0], last), 0, 1e-5);
        assert_between(wedge->depths[0], 0, RANGE);
        turned += angle;
        last = wedge->rays[1];
    }
    assert_near(turned, TAU, 1e-5);
    driver_sight_free(&visibility);
    playback_free(&playback);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_driver_sits_on_the_left),
        cmocka_unit_test(a_car_over_either_shoulder_is_unseen_until_the_driver_turns_to_look),
        cmocka_unit_test(the_mirrors_show_a_car_that_is_further_back_in_any_lane),
        cmocka_unit_test(a_bus_hides_a_car_until_a_corner_of_it_shows),
        cmocka_unit_test(a_building_hides_a_car_and_a_tree_does_not),
        cmocka_unit_test(a_building_hides_only_what_is_behind_its_outline),
        cmocka_unit_test(wedges_go_once_round_the_eye_so_that_shade_never_overlaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
