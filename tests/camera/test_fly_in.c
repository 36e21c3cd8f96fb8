#include "camera/rig.h"
#include "core/random.h"

static const CarControls PARKED = {0};
static const CameraControls UNTOUCHED = {0};
static const Pose MEADOW = {{0, 750}, 0};

static void fly(Rig *rig, FlyInShot shot)
{
    Solid *list = NULL;
    Aabb corridor = camera_fly_in_query_box(&rig->camera, shot, &rig->car);
    camera_fly_in(&rig->camera, shot, &rig->car, rig_solids_in(rig, corridor, &list));
    arrfree(list);
}

static void fly_from(Rig *rig, Pose opening)
{
    fly(rig, (FlyInShot){opening});
}

// Flies to the end, checking every tick. Returns the seconds that it took.
static double land(Rig *rig, CarControls driving)
{
    int ticks = 0;
    for (; rig->camera.mode == CAMERA_FLY_IN; ticks++) {
        Viewpoint before = rig_view(rig);
        rig_tick(rig, driving, UNTOUCHED);
        Viewpoint view = rig_view(rig);
        assert_between(rig_clearance(rig, view.pose.position, view.height), 0.5, 300);
        assert_between(eye_distance(before, view) / TICK, 0, 300);
        assert_near(angle_between(before.pose.heading, view.pose.heading) / TICK, 0, 3.5);
        assert_near((view.pitch - before.pitch) / TICK, 0, 3.5);
    }
    return ticks * TICK;
}

TEST(a_spiral_from_any_side_clears_a_town_and_keeps_the_car_ahead)
{
    for (int side = 0; side < 8; side++) {
        Rig rig = rig_new();
        for (int i = 0; i < 64; i++) {
            int column = i % 8, row = i / 8;
            rig_add(&rig, SOLID_BUILDING,
                    aabb_around((Vec2){80 * column - 280, 80 * row - 280}, 30), 15 + i % 5 * 20);
        }
        Pose opening = {.heading = side * TAU / 8};
        opening.position = pose_point(opening, -700, 0);
        fly(&rig, (FlyInShot){opening, .height = 50, .spirals = true});
        assert_near(vec2_distance(rig_view(&rig).pose.position, opening.position), 0, 1e-6);
        assert_between(rig_view(&rig).height, 49, 60);

        Rig halfway = rig;
        for (int i = 0; i < 6 * TICKS_PER_SECOND; i++)
            rig_tick(&halfway, PARKED, UNTOUCHED);
        Pose eye = rig_view(&halfway).pose;
        assert_near(angle_between(eye.heading, vec2_heading(vec2_scale(eye.position, -1))), 0, 0.1);
        assert_between(land(&rig, PARKED), 9, 17);
        arrfree(rig.solids);
    }
}

TEST(the_opening_shot_glides_low_then_climbs_over_the_town)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_ROBOT, aabb_around((Vec2){5, 720}, 2), 8.8);
    rig_add(&rig, SOLID_BUNNY, aabb_around((Vec2){-3, 710}, 1), 1.7);
    fly_from(&rig, MEADOW);
    assert_string_equal(camera_mode_name(rig.camera.mode), "fly-in");
    assert_near(vec2_distance(rig_view(&rig).pose.position, MEADOW.position), 0, 1e-9);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        rig_tick(&rig, PARKED, UNTOUCHED);
        assert_near(rig_view(&rig).height, 5, 0.3);
    }
    assert_near(rig_view(&rig).pose.position.z, 695, 5);

    rig_hold(&rig, PARKED, UNTOUCHED, 2);
    Viewpoint view = rig_view(&rig);
    assert_between(view.height, 70, 90);
    assert_between(degrees(view.pitch + view.field_of_view / 2), 15, 25);
    assert_near(4 + land(&rig, PARKED), 7, 0.2);
    arrfree(rig.solids);
}

TEST(it_eases_into_the_exact_chase_view_of_a_parked_or_a_moving_car)
{
    for (int throttle = 0; throttle <= 1; throttle++) {
        CarControls driving = {.throttle = throttle, .steering = 0.1};
        Rig distance_flown = rig_new(), locked = rig_new();
        fly_from(&distance_flown, MEADOW);
        for (int i = 0; i < 8 * TICKS_PER_SECOND; i++) {
            rig_tick(&distance_flown, driving, UNTOUCHED);
            rig_tick(&locked, driving, UNTOUCHED);
            // A bound that closes on zero at the end rules out a jump.
            double left = fmax(0, 7 - i * TICK), bound = left * left + 1e-9;
            Viewpoint a = rig_view(&distance_flown), b = rig_view(&locked);
            assert_between(eye_distance(a, b), 0, 60 * bound);
            assert_near(a.pitch, b.pitch, 0.2 * bound);
            assert_near(angle_between(a.pose.heading, b.pose.heading), 0, 0.2 * bound);
        }
        assert_int_equal(distance_flown.camera.mode, CAMERA_LOCKED);
    }
}

TEST(the_duration_follows_the_distance)
{
    Rig rig = rig_new();
    fly_from(&rig, (Pose){{0, 200}, 0});
    assert_near(land(&rig, PARKED), 3.3, 0.2);
    fly_from(&rig, rig_view(&rig).pose);
    assert_near(land(&rig, PARKED), 2, 0.2);
}

TEST(it_clears_towers_from_any_side_while_the_car_drives_on)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Rig rig = rig_new();
        for (int row = -5; row < 5; row++)
            for (int column = -5; column < 5; column++)
                rig_add(&rig, SOLID_BUILDING,
                        aabb_around((Vec2){column * 50 + 25, row * 50 + 25}, 19),
                        random_real(&random, 8, 200));
        double heading = random_real(&random, 0, TAU);
        fly_from(&rig, (Pose){vec2_scale(vec2_from_heading(heading), -200), heading});
        assert_between(land(&rig, (CarControls){.throttle = (double)(seed % 3) / 2}), 3, 7);
        arrfree(rig.solids);
    }
}

TEST(it_comes_down_the_face_of_a_tower_that_the_car_is_backed_against)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-20, 2.3}, {20, 40}}, 200);
    fly_from(&rig, (Pose){{0, 200}, 0});
    assert_between(land(&rig, PARKED), 5, 7);
    arrfree(rig.solids);
}

TEST(the_car_stays_in_the_picture_on_a_steep_descent)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-20, 30}, {20, 70}}, 200);
    fly_from(&rig, (Pose){{0, 200}, 0});
    while (rig.camera.mode == CAMERA_FLY_IN) {
        rig_tick(&rig, PARKED, UNTOUCHED);
        assert_between(rig_car_in_picture(&rig), -0.9, 0);
    }
    arrfree(rig.solids);
}

TEST(cancelling_goes_to_the_chase_view_at_once)
{
    Rig rig = rig_new();
    Viewpoint chase = rig_view(&rig);
    fly_from(&rig, MEADOW);
    rig_hold(&rig, PARKED, (CameraControls){.distance = 1, .switch_mode = true}, 3);
    assert_int_equal(rig.camera.mode, CAMERA_FLY_IN);
    rig_tick(&rig, PARKED, (CameraControls){.cancel_fly_in = true});
    assert_int_equal(rig.camera.mode, CAMERA_LOCKED);
    assert_near(eye_distance(camera_viewpoint(&rig.camera, 0), chase), 0, 1e-9);
}

// A tall building closes the street behind the car, and a side street leads off past it.
TEST(with_no_avenue_it_comes_in_by_the_clearest_way)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-60, 30}, {4, 50}}, 25);
    rig_add(&rig, SOLID_BUILDING, (Aabb){{30, 0}, {60, 50}}, 25);
    Pose opening =
        camera_find_opening(&rig.camera, &rig.car, (Solids){rig.solids, arrlenu(rig.solids)});
    assert_between(opening.heading, -0.6, -0.2);
    fly_from(&rig, opening);
    assert_between(rig_view(&rig).height, 40, 60);
    assert_between(land(&rig, PARKED), 6, 8);
    arrfree(rig.solids);
}

TEST(under_a_bridge_it_cuts_straight_to_the_car)
{
    Rig rig = rig_new();
    arrput(rig.solids, ((Solid){aabb_around((Vec2){0}, 12), 1, SOLID_PARAPET, .base = 5}));
    fly_from(&rig, MEADOW);
    assert_int_equal(rig.camera.mode, CAMERA_LOCKED);
    arrfree(rig.solids);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spiral_from_any_side_clears_a_town_and_keeps_the_car_ahead),
        cmocka_unit_test(the_opening_shot_glides_low_then_climbs_over_the_town),
        cmocka_unit_test(it_eases_into_the_exact_chase_view_of_a_parked_or_a_moving_car),
        cmocka_unit_test(the_duration_follows_the_distance),
        cmocka_unit_test(it_clears_towers_from_any_side_while_the_car_drives_on),
        cmocka_unit_test(it_comes_down_the_face_of_a_tower_that_the_car_is_backed_against),
        cmocka_unit_test(the_car_stays_in_the_picture_on_a_steep_descent),
        cmocka_unit_test(cancelling_goes_to_the_chase_view_at_once),
        cmocka_unit_test(with_no_avenue_it_comes_in_by_the_clearest_way),
        cmocka_unit_test(under_a_bridge_it_cuts_straight_to_the_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
