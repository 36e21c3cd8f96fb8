#include "accident/blind_spots.h"

#include "core/list.h"
#include "core/random.h"
#include "testing.h"

#define RANGE 200.0

// It stands still, and faces north.
typedef struct {
    VehicleKind body;
    Vec2 position;
    double gaze; // degrees
} Standing;

// Whether the first sees the second. With `keeps_left`, the whole scene is mirrored.
static bool first_sees_second(const Standing *users, int count, bool keeps_left)
{
    Scene scene = scene_new();
    scene.keeps_left = keeps_left;
    double side = keeps_left ? -1 : 1;
    for (const Standing *user = users; user < users + count; user++) {
        SceneCar car = scene_car_new(&scene, NULL, user->body);
        arrput(car.keyframes, ((Keyframe){.position = {side * user->position.x, user->position.z},
                                          .has_heading = true,
                                          .gaze = side * radians(user->gaze)}));
        arrput(scene.cars, car);
    }
    scene.impact_model = IMPACT_NONE;
    Playback playback = playback_new(&scene);
    DriverSight sight = driver_sight_new(&scene, &playback, 0, 1, RANGE);
    bool seen = visibility_sees(&sight, playback_car(&playback, 1, 1).obb);
    driver_sight_free(&sight);
    playback_free(&playback);
    scene_free(&scene);
    return seen;
}

static bool sees(VehicleKind driver, double gaze, VehicleKind other, Vec2 position)
{
    return first_sees_second((Standing[]){{driver, {0, 0}, gaze}, {other, position}}, 2, false);
}

TEST(a_lorry_hides_a_cyclist_by_its_nearside_front_wheel_wherever_the_driver_looks)
{
    for (int gaze = -90; gaze <= 120; gaze += 30)
        assert_false(sees(VEHICLE_LORRY, gaze, VEHICLE_BICYCLE, (Vec2){2.2, -2.7}));
    assert_true(sees(VEHICLE_VAN, 60, VEHICLE_BICYCLE, (Vec2){2.2, -2.7}));
    assert_true(sees(VEHICLE_LORRY, -60, VEHICLE_BICYCLE, (Vec2){-2.2, -2.7}));
    assert_true(sees(VEHICLE_LORRY, 60, VEHICLE_BICYCLE, (Vec2){4.5, -2.7}));
}

TEST(a_lorry_hides_a_child_just_ahead_but_not_a_bus)
{
    assert_false(sees(VEHICLE_LORRY, 0, VEHICLE_CHILD, (Vec2){0, -5.5}));
    assert_true(sees(VEHICLE_LORRY, 0, VEHICLE_CHILD, (Vec2){0, -7}));
    assert_true(sees(VEHICLE_LORRY, 0, VEHICLE_BUS, (Vec2){0, -10}));
}

TEST(a_lorrys_mirrors_show_its_flanks_and_the_next_lanes_but_not_what_follows_it)
{
    assert_true(sees(VEHICLE_LORRY, 0, VEHICLE_BICYCLE, (Vec2){2.2, 3}));
    for (int lane = -1; lane <= 1; lane++)
        assert_int_equal(sees(VEHICLE_LORRY, 0, VEHICLE_SALOON, (Vec2){3.5 * lane, 30}), lane != 0);
    assert_false(sees(VEHICLE_LORRY, 180, VEHICLE_SALOON, (Vec2){0, 30}));
}

TEST(without_mirrors_what_is_behind_is_seen_only_by_turning)
{
    for (VehicleKind body = VEHICLE_MOTORCYCLE; body <= VEHICLE_CHILD; body++) {
        assert_int_equal(sees(body, 0, VEHICLE_SALOON, (Vec2){0, 15}), body == VEHICLE_MOTORCYCLE);
        assert_true(sees(body, 120, VEHICLE_SALOON, (Vec2){0, 15}));
    }
}

TEST(a_distant_child_slips_between_no_two_rays)
{
    for (int step = -20; step <= 20; step++)
        assert_true(sees(VEHICLE_SALOON, 0, VEHICLE_CHILD, (Vec2){0.7 * step, -120}));
}

TEST(people_and_bicycles_hide_nothing)
{
    for (VehicleKind body = VEHICLE_MOTORCYCLE; body <= VEHICLE_CHILD; body++) {
        const Standing row[] = {
            {VEHICLE_PEDESTRIAN, {0, 0}}, {VEHICLE_CHILD, {0, -20}}, {body, {0, -3}}};
        assert_int_equal(first_sees_second(row, 3, false), body != VEHICLE_MOTORCYCLE);
    }
}

TEST(keeping_left_mirrors_what_everyone_sees)
{
    Random random = random_at(1, 0, 0, 0);
    int seen = 0, trials = 600;
    for (int trial = 0; trial < trials; trial++) {
        const Standing pair[] = {
            {VEHICLE_SALOON + trial % (VEHICLE_KIND_COUNT - VEHICLE_SALOON),
             {0, 0},
             random_real(&random, -60, 60)},
            {VEHICLE_CHILD, {random_real(&random, -5, 5), random_real(&random, -8, 12)}}};
        bool on_right = first_sees_second(pair, 2, false);
        assert_int_equal(first_sees_second(pair, 2, true), on_right);
        seen += on_right;
    }
    assert_in_range(seen, trials / 4, 3 * trials / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_lorry_hides_a_cyclist_by_its_nearside_front_wheel_wherever_the_driver_looks),
        cmocka_unit_test(a_lorry_hides_a_child_just_ahead_but_not_a_bus),
        cmocka_unit_test(
            a_lorrys_mirrors_show_its_flanks_and_the_next_lanes_but_not_what_follows_it),
        cmocka_unit_test(without_mirrors_what_is_behind_is_seen_only_by_turning),
        cmocka_unit_test(a_distant_child_slips_between_no_two_rays),
        cmocka_unit_test(people_and_bicycles_hide_nothing),
        cmocka_unit_test(keeping_left_mirrors_what_everyone_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
