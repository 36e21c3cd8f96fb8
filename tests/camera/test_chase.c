#include "camera/rig.h"
#include "core/random.h"

static const CarControls PARKED = {0}, FORWARDS = {.throttle = 1};
static const CameraControls UNTOUCHED = {0};

static double gap_to_car(const Rig *rig)
{
    return vec2_distance(rig_view(rig).pose.position, rig->car.pose.position);
}

TEST(the_car_is_in_the_lower_third_and_the_horizon_just_above_the_centre)
{
    Rig rig = rig_new();
    Viewpoint view = rig_view(&rig);
    assert_near(view.pose.position.z, 7.3, 0.1);
    assert_near(view.height, 2.9, 0.1);
    assert_near(degrees(view.field_of_view), 55, 1e-9);
    assert_between(rig_car_in_picture(&rig), -0.6, -1.0 / 3);
    assert_between(tan(-view.pitch) / tan(view.field_of_view / 2), 0.1, 0.25);
}

TEST(locked_it_sways_late_into_a_turn_and_settles_behind)
{
    Rig rig = rig_new();
    rig_hold(&rig, FORWARDS, UNTOUCHED, 2);
    rig_hold(&rig, (CarControls){.throttle = 1, .steering = 1}, UNTOUCHED, 3);
    assert_between(degrees(angle_between(rig_view(&rig).pose.heading, rig.car.pose.heading)), 8,
                   20);
    rig_hold(&rig, FORWARDS, (CameraControls){.orbit_right = 0.1}, 2);
    assert_near(angle_between(rig_view(&rig).pose.heading, rig.car.pose.heading), 0, 0.001);
}

TEST(speed_widens_the_view_unless_shake_is_off)
{
    Rig rig = rig_new();
    rig_hold(&rig, FORWARDS, UNTOUCHED, 15);
    assert_between(degrees(rig_view(&rig).field_of_view), 60, 66);
    rig.camera.settings = (CameraSettings){.field_of_view = 1.2, .shake = 0};
    rig_tick(&rig, FORWARDS, UNTOUCHED);
    assert_near(rig_view(&rig).field_of_view, 1.2, 1e-12);
}

TEST(free_it_orbits_and_locking_swings_it_back)
{
    Rig rig = rig_new();
    Viewpoint locked = rig_view(&rig);
    rig_tick(&rig, PARKED,
             (CameraControls){.switch_mode = true, .orbit_right = M_PI / 2, .orbit_up = 0.5});
    rig_hold(&rig, PARKED, UNTOUCHED, 1);
    assert_string_equal(camera_mode_name(rig.camera.mode), "free");
    assert_near(rig_view(&rig).pose.position.x, -5.7, 0.1);
    assert_near(rig_view(&rig).height, 6.2, 0.1);

    rig_tick(&rig, PARKED, (CameraControls){.switch_mode = true});
    rig_hold(&rig, PARKED, UNTOUCHED, 2);
    assert_string_equal(camera_mode_name(rig.camera.mode), "locked");
    assert_near(eye_distance(rig_view(&rig), locked), 0, 0.01);
}

TEST(free_look_turns_a_locked_camera_only_while_it_lasts)
{
    Rig rig = rig_new();
    rig_hold(&rig, (CarControls){0}, (CameraControls){.orbit_right = TICK}, 1);
    assert_near(rig_view(&rig).pose.heading, 0, 1e-9);
    rig_hold(&rig, (CarControls){0}, (CameraControls){.orbit_right = TICK, .free_look = true}, 1);
    assert_near(rig_view(&rig).pose.heading, 1, 0.01);
    assert_int_equal(rig.camera.mode, CAMERA_LOCKED);
    rig_hold(&rig, (CarControls){0}, (CameraControls){0}, 3);
    assert_near(rig_view(&rig).pose.heading, 0, 0.01);
}

TEST(the_distance_resets_or_goes_far_out_if_already_reset)
{
    const CameraControls reset = {.reset_view = true};
    Rig rig = rig_new();
    rig_hold(&rig, PARKED, (CameraControls){.distance = 1}, 1);
    assert_between(rig.camera.distance, 15, 30);
    rig_tick(&rig, PARKED, reset);
    assert_true(rig.camera.distance == 7.5);
    rig_tick(&rig, PARKED, reset);
    assert_true(rig.camera.distance == 60);
    rig_hold(&rig, PARKED, UNTOUCHED, 3);
    assert_between(gap_to_car(&rig), 45, 60);
    rig_hold(&rig, PARKED, (CameraControls){.distance = -1}, 5);
    assert_true(rig.camera.distance == 4);
}

TEST(the_angle_stops_above_the_ground_and_short_of_overhead)
{
    Rig rig = rig_new();
    rig_hold(&rig, PARKED, (CameraControls){.angle = -1}, 5);
    assert_between(rig_view(&rig).height, 1.3, 1.6);
    rig_hold(&rig, PARKED, (CameraControls){.angle = 1}, 5);
    assert_between(gap_to_car(&rig), 0.5, 1.5);
}

TEST(it_pulls_in_at_once_and_eases_out)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-9, 6}, {9, 20}}, 30);
    rig_tick(&rig, PARKED, UNTOUCHED);
    assert_near(gap_to_car(&rig), 5.4, 0.01);
    arrfree(rig.solids);
    rig_hold(&rig, PARKED, UNTOUCHED, 0.1);
    assert_between(gap_to_car(&rig), 5.5, 6.1);
    rig_hold(&rig, PARKED, UNTOUCHED, 2);
    assert_near(gap_to_car(&rig), 7.3, 0.1);
}

TEST(poles_and_low_solids_do_not_move_it)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_LAMP, aabb_around((Vec2){0, 4}, 0.15), 8);
    rig_add(&rig, SOLID_FOUNTAIN, aabb_around((Vec2){0, 6}, 1), 1);
    rig_hold(&rig, PARKED, UNTOUCHED, 1);
    assert_near(gap_to_car(&rig), 7.3, 0.1);
    arrfree(rig.solids);
}

TEST(backed_against_a_wall_it_rises_smoothly_and_still_shows_the_car_and_the_road)
{
    Rig rig = rig_new();
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-9, 10}, {9, 20}}, 30);
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        Viewpoint before = rig_view(&rig);
        rig_tick(&rig, (CarControls){.throttle = -0.5}, UNTOUCHED);
        assert_between(eye_distance(before, rig_view(&rig)), 0, 0.2);
    }
    Viewpoint view = rig_view(&rig);
    assert_between(view.height, 5, 7);
    assert_between(rig_car_in_picture(&rig), -0.9, -1.0 / 3);
    assert_between(view.height / tan(-view.pitch - view.field_of_view / 2), 14, 99);
    arrfree(rig.solids);
}

TEST(a_snap_leaves_no_swing)
{
    Rig rig = rig_new();
    rig_hold(&rig, (CarControls){.throttle = 1, .steering = 1}, UNTOUCHED, 2);
    rig.car = (Car){.pose = {{500, 0}, radians(90)}};
    camera_snap(&rig.camera, &rig.car, (Solids){0});
    Viewpoint snapped = camera_viewpoint(&rig.camera, 0);
    assert_near(snapped.pose.position.x, 492.7, 0.1);
    rig_hold(&rig, PARKED, UNTOUCHED, 1);
    assert_near(eye_distance(snapped, rig_view(&rig)), 0, 1e-9);
}

TEST(frames_between_ticks_are_interpolated)
{
    Rig rig = rig_new();
    rig_hold(&rig, FORWARDS, UNTOUCHED, 3);
    double before = rig_view(&rig).pose.position.z;
    rig_tick(&rig, FORWARDS, UNTOUCHED);
    assert_near(camera_viewpoint(&rig.camera, 0.25).pose.position.z,
                lerp(before, rig_view(&rig).pose.position.z, 0.25), 1e-9);
}

static void assert_sees_the_car(const Rig *rig)
{
    Viewpoint view = rig_view(rig), between = camera_viewpoint(&rig->camera, 0.5);
    assert_between(rig_clearance(rig, view.pose.position, view.height), 0.59, 99);
    assert_between(rig_clearance(rig, between.pose.position, between.height), VIEWPOINT_NEAR, 99);
    for (int i = 0; i < 8; i++) {
        Vec2 point = vec2_lerp(rig->car.pose.position, view.pose.position, i / 8.0);
        assert_between(rig_clearance(rig, point, lerp(1.3, view.height, i / 8.0)), 0.5, 99);
    }
}

static CameraControls random_looking(Random *random)
{
    CameraControls looking = {0};
    looking.orbit_right = random_real(random, -0.03, 0.03);
    looking.orbit_up = random_real(random, -0.02, 0.01);
    looking.distance = random_int(random, -1, 1);
    looking.angle = random_int(random, -1, 1);
    return looking;
}

TEST(no_mode_looks_through_a_wall_or_from_under_the_ground)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        Rig rig = rig_new();
        rig.surface = seed % 2 ? SURFACE_GRASS : SURFACE_ROAD;
        for (int row = -3; row < 3; row++)
            for (int column = -3; column < 3; column++)
                rig_add(&rig, SOLID_BUILDING,
                        aabb_around((Vec2){column * 24 + 12, row * 24 + 12}, 8),
                        random_real(&random, 2, 40));
        for (int spell = 0; spell < 30; spell++) {
            CameraControls looking = random_looking(&random);
            CarControls driving = {.throttle = spell % 3 ? 1 : -1};
            driving.steering = random_int(&random, -1, 1);
            for (int i = 0; i < TICKS_PER_SECOND; i++) {
                looking.switch_mode = i == 0 && spell % 4 == 0;
                looking.reset_view = i < 2 && spell % 7 == 0;
                rig_tick(&rig, driving, looking);
                assert_sees_the_car(&rig);
            }
        }
        arrfree(rig.solids);
    }
}

TEST(far_out_it_rises_over_a_street_corner_and_never_jumps)
{
    Rig rig = rig_new();
    for (int side = -1; side <= 1; side += 2)
        rig_add(&rig, SOLID_BUILDING, aabb_spanning((Vec2){side * 12, -10}, (Vec2){side * 90, 90}),
                45);
    rig_tick(&rig, (CarControls){0}, (CameraControls){.reset_view = true});
    rig_hold(&rig, (CarControls){0}, (CameraControls){0}, 4);
    rig_hold(&rig, (CarControls){.throttle = 1}, (CameraControls){0}, 1.8);
    while (rig.car.pose.heading < radians(90)) {
        Viewpoint before = rig_view(&rig);
        rig_tick(&rig, (CarControls){.steering = 1}, (CameraControls){0});
        assert_between(eye_distance(before, rig_view(&rig)), 0, 1);
    }
    arrfree(rig.solids);
}

TEST(the_camera_rises_smoothly_over_a_van_behind_the_car_and_comes_down_again)
{
    for (int turned = -40; turned <= 40; turned += 20) {
        Rig rig = rig_new();
        double usual = rig_view(&rig).height;
        Obb obb = car_obb((Pose){{0, 5.2}, radians(turned)}, &VEHICLES[VEHICLE_VAN].car);
        Solid van = {.box = obb_bounds(obb), .height = 2.3, .footprint = obb_polygon(obb)};
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            double before = rig_view(&rig).height;
            camera_avoid_vehicles(&rig.camera, &rig.car, (Solids){&van, tick < TICKS_PER_SECOND});
            rig_tick(&rig, (CarControls){0}, (CameraControls){0});
            Viewpoint view = rig_view(&rig);
            assert_near(view.height, before, 0.5);
            // The middle of the car's roof shows over the van's, which begins 2.5 m behind it.
            if (tick == TICKS_PER_SECOND / 2)
                assert_true(lerp(1.4, view.height, 2 / view.pose.position.z) > van.height);
        }
        assert_near(rig_view(&rig).height, usual, 0.05);
    }
}

TEST(a_boom_keeps_out_of_a_low_deck_whatever_shortens_it)
{
    const Solid solids[] = {
        {{{-20, -20}, {20, 20}}, .height = 0.9, .kind = SOLID_PARAPET, .base = 2},
        {{{-20, 5}, {20, 6}}, .height = 4, .kind = SOLID_PIER},
    };
    for (int i = 1; i < 12; i++) {
        BoomAim aim = {.elevation = 0.1 * i, .length = i % 2 ? 25 : 7.5};
        Boom boom = {.length = aim.length};
        boom_step(&boom, (EyePoint){0}, aim, (Solids){solids, 2});
        double height = boom_viewpoint(boom, (EyePoint){0}, aim, 1).height;
        assert_true(height < solids[0].base || height > solids[0].base + 2 * solids[0].height);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_rises_smoothly_over_a_van_behind_the_car_and_comes_down_again),
        cmocka_unit_test(the_car_is_in_the_lower_third_and_the_horizon_just_above_the_centre),
        cmocka_unit_test(locked_it_sways_late_into_a_turn_and_settles_behind),
        cmocka_unit_test(speed_widens_the_view_unless_shake_is_off),
        cmocka_unit_test(free_it_orbits_and_locking_swings_it_back),
        cmocka_unit_test(free_look_turns_a_locked_camera_only_while_it_lasts),
        cmocka_unit_test(the_distance_resets_or_goes_far_out_if_already_reset),
        cmocka_unit_test(the_angle_stops_above_the_ground_and_short_of_overhead),
        cmocka_unit_test(it_pulls_in_at_once_and_eases_out),
        cmocka_unit_test(poles_and_low_solids_do_not_move_it),
        cmocka_unit_test(
            backed_against_a_wall_it_rises_smoothly_and_still_shows_the_car_and_the_road),
        cmocka_unit_test(a_snap_leaves_no_swing),
        cmocka_unit_test(frames_between_ticks_are_interpolated),
        cmocka_unit_test(no_mode_looks_through_a_wall_or_from_under_the_ground),
        cmocka_unit_test(far_out_it_rises_over_a_street_corner_and_never_jumps),
        cmocka_unit_test(a_boom_keeps_out_of_a_low_deck_whatever_shortens_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
