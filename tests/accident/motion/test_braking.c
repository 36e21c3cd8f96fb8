#include "accident/motion/braking.h"

#include "accident/crashes.h"
#include "accident/motion/keyframe_edit.h"
#include "accident/scene_report.h"
#include "accident/stop_marks.h"
#include "accident/what_if.h"
#include "accident/xml_scenes.h"
#include "core/random.h"

#define HAZARD(time, reaction) "<hazard time='" #time "' reaction='" #reaction "'/>"
#define EAST_AT_14(rest)                                                                           \
    "<car name='Pink'>" KEY(0, "0,0", "speed='14'") KEY(10, "140,0", "speed='14'") rest "</car>"
#define VERSION_2(attributes, content) "<scene version='2' " attributes ">" content "</scene>"

static const double FRICTIONS[] = {0.7, 0.4, 0.2, 0.1};

static Playback playback_of(const char *xml)
{
    Scene scene = scene_of(xml);
    return play(&scene);
}

// The length of the car's track from a time until it rests, and that it never jumps.
static double metres_from(const Playback *playback, double time)
{
    double metres = 0;
    for (int tick = 0; time + tick * TICK < playback->duration; tick++) {
        Kinematics now = kinematics_at(playback, 0, time + tick * TICK);
        double step = vec2_distance(
            now.pose.position, kinematics_at(playback, 0, time + (tick + 1) * TICK).pose.position);
        assert_near(step, vec2_length(now.velocity) * TICK, 0.002);
        metres += step;
    }
    return metres;
}

TEST(a_stop_takes_v_squared_over_two_mu_g_on_any_surface_path_and_speed)
{
    Random random = random_at(5, 0, 0, 0);
    for (int i = 0; i < 24; i++) {
        Scene scene = scene_of(ONE_CAR(KEY(0, "0,0", "") KEY(5, "60,0", "") KEY(8, "90,25", "")));
        double speed = random_real(&random, 3, 30);
        assert_true(edit_set_car_speed(&scene, 0, speed));
        Hazard hazard = {.exists = true,
                         .time = random_real(&random, 0, 1.5),
                         .reaction = random_real(&random, 0, 1)};
        scene.cars->hazard = hazard;
        scene.surface = (RoadSurface)(i % ROAD_SURFACE_COUNT);
        Playback playback = play(&scene);
        const EmergencyStop *stop = playback_stop(&playback, 0);
        assert_near(stop->speed, speed, 0.02 * speed);
        double braking = stop->speed * stop->speed / (2 * FRICTIONS[i % ROAD_SURFACE_COUNT] * 9.81);
        assert_near(stop->braking, braking, 1e-9);
        assert_near(metres_from(&playback, hazard.time + hazard.reaction), braking,
                    0.001 * braking);
        assert_near(metres_from(&playback, hazard.time), stop->thinking + braking,
                    0.001 * (stop->thinking + braking));
        assert_true(is_at_rest(&playback, 0, playback.duration));
        playback_free(&playback);
    }
}

TEST(a_car_brakes_round_its_bend)
{
    Playback playback =
        playback_of(VERSION_2("surface='wet'", "<car>" KEY(0, "0,0", "heading='90'")
                                                   KEY(6, "40,40", "heading='180' scheme='twist'")
                                                       HAZARD(1, 1) "</car>"));
    assert_near(vec2_distance(resting_pose(&playback, 0).position, (Vec2){0, 40}), 40, 0.01);
    assert_true(resting_pose(&playback, 0).heading > radians(130));
    playback_free(&playback);
}

TEST(a_path_that_ends_too_soon_runs_straight_on)
{
    Playback playback = playback_of(VERSION_2("surface='wet'", "<car>" KEY(0, "0,0", "speed='14'")
                                                                   KEY(2, "28,0", "speed='14'")
                                                                       HAZARD(1, 1.5) "</car>"));
    assert_near(playback_stop(&playback, 0)->thinking, 21, 1e-3);
    assert_near(resting_pose(&playback, 0).position.x, 35 + 196 / 7.848, 1e-3);
    playback_free(&playback);
}

TEST(a_hazard_after_the_path_has_ended_moves_nothing)
{
    Playback playback = playback_of(VERSION_2("", EAST_AT_14(HAZARD(11, 1))));
    assert_near(resting_pose(&playback, 0).position.x, 140, 1e-9);
    assert_near(playback_stop(&playback, 0)->thinking + playback_stop(&playback, 0)->braking, 0, 0);
    playback_free(&playback);
}

TEST(the_report_gives_stops_and_how_far_someone_is_thrown)
{
    Scene scene = scene_of(
        VERSION_2("surface='wet'",
                  EAST_AT_14(HAZARD(1, 1.5)) "<car body='child'>" KEY(0, "30,0", "") "</car>"));
    Playback playback = playback_new(&scene);
    json_t *report = scene_report_json(&scene, &playback);
    const char *driver = NULL, *child = NULL;
    double thinking = 0, braking = 0, speed = 0, distance = 0;
    assert_int_equal(json_unpack(report, "{s[{ss sF sF}!] s[{ss sF sF}!]}", "stops", "car", &driver,
                                 "thinking", &thinking, "braking", &braking, "thrown", "car",
                                 &child, "speed", &speed, "distance", &distance),
                     0);
    assert_string_equal(driver, "Pink");
    assert_string_equal(child, "Child");
    assert_near(thinking, 21, 0.001);
    assert_near(braking, 24.975, 0.001);
    assert_near(speed, 14, 0.001);
    assert_near(distance, vec2_distance(resting_pose(&playback, 1).position, (Vec2){30, 0}), 0.01);
    g_autofree char *text = scene_report_text(&scene, &playback);
    assert_non_null(strstr(
        text, "Pink needs 46.0 m to stop: 21.0 m thinking, and 25.0 m braking from 50 km/h\n"));
    assert_non_null(strstr(text, " m by an impact at 50 km/h\n"));
    json_decref(report);
    playback_free(&playback);
    scene_free(&scene);
}

TEST(marks_run_from_the_nose_and_grow_with_the_time)
{
    Scene scene = scene_of(VERSION_2("", EAST_AT_14(HAZARD(1, 1))));
    Playback playback = playback_new(&scene);
    StopMark *whole =
        stop_marks_new((StopMarkQuery){.scene = &scene, .playback = &playback, .until = INFINITY});
    StopMark *begun =
        stop_marks_new((StopMarkQuery){.scene = &scene, .playback = &playback, .until = 1.5});
    assert_int_equal(arrlen(whole), 2);
    assert_near(whole[0].points[0].x, 16.25, 1e-6);
    assert_near(whole[1].points[STOP_MARK_POINTS - 1].x, 30.25 + 196 / 13.734, 1e-3);
    assert_int_equal(arrlen(begun), 1);
    assert_near(begun->points[STOP_MARK_POINTS - 1].x, 23.25, 1e-6);
    assert_false(begun->is_whole);
    arrfree(whole);
    arrfree(begun);
    playback_free(&playback);
    scene_free(&scene);
}

TEST(a_what_if_sees_the_hazard_at_the_same_place_and_time_and_is_moving_from_the_start)
{
    for (int speed = 7; speed <= 28; speed += 21) {
        Scene scene = scene_of(VERSION_2(
            "", EAST_AT_14(
                    HAZARD(3, 1)) "<what-if car='Pink' speed='1' reaction='2' surface='snow'/>"));
        scene.what_if.speed = speed;
        Scene loaded = saved_and_loaded(&scene), other = what_if_scene(&loaded);
        Playback playback = play(&other);
        assert_near(kinematics_at(&playback, 0, 3).pose.position.x, 42, 1e-6);
        assert_near(kinematics_at(&playback, 0, 0).velocity.x, speed, 1e-6);
        assert_near(playback_stop(&playback, 0)->thinking, 2 * speed, 1e-6);
        assert_near(playback_stop(&playback, 0)->braking, speed * speed / 3.924, 1e-6);
        playback_free(&playback);
        scene_free(&loaded);
        scene_free(&scene);
    }
}

static double safe_speed_of(const char *xml)
{
    Scene scene = scene_of(xml);
    double speed = what_if_safe_speed(&scene, (WhatIf){.exists = true});
    scene_free(&scene);
    return speed;
}

// From 10 m/s, with a second's reaction on a dry road, a car needs 17.28 m.
TEST(the_safe_speed_just_stops_short_of_a_wall_or_of_someone_who_crosses)
{
    assert_near(safe_speed_of(VERSION_2(
                    "", EAST_AT_14(HAZARD(1, 1)) "<building min='33.53,-5' max='40,5'/>")),
                10, 0.02);
    assert_near(
        safe_speed_of(VERSION_2("", EAST_AT_14(HAZARD(1, 1)) "<car body='child'>" KEY(
                                        1, "33.73,3", "") KEY(3.4, "33.73,-3", "") "</car>")),
        10, 0.02);
}

TEST(the_safe_speed_may_be_above_the_cars_own_or_not_exist)
{
    assert_near(safe_speed_of(VERSION_2(
                    "", EAST_AT_14(HAZARD(1, 1)) "<building min='65.37,-5' max='70,5'/>")),
                20, 0.02);
    assert_true(isinf(safe_speed_of(VERSION_2("", EAST_AT_14(HAZARD(1, 1))))));
}

TEST(being_hit_from_behind_sets_no_safe_speed)
{
    assert_true(isinf(safe_speed_of(VERSION_2(
        "", EAST_AT_14(HAZARD(1, 1)) "<car>" KEY(0, "-60,0", "") KEY(10, "80,0", "") "</car>"))));
}

// The leader is 10 m ahead, and leaves the follower 17.27 m in which to stop.
TEST(a_slower_follower_does_not_start_inside_the_car_ahead)
{
    Scene scene = scene_of(VERSION_2("", EAST_AT_14(HAZARD(4, 1)) "<car>" KEY(0, "14.5,0", "")
                                             KEY(10, "154.5,0", "") HAZARD(3, 0.5) "</car>"));
    scene.what_if = (WhatIf){
        .exists = true, .has_speed = true, .speed = what_if_safe_speed(&scene, (WhatIf){0})};
    assert_near(scene.what_if.speed, 10, 0.05);
    Scene other = what_if_scene(&scene);
    Playback playback = play(&other);
    assert_null(playback.collisions);
    assert_near(playback.closest.gap, 0, 0.05);
    playback_free(&playback);
    scene_free(&scene);
}

// The car leaps at 1,000 m/s, and so reaches a wall that it stops short of from 200 m/s.
TEST(the_search_for_a_safe_speed_keeps_to_those_that_a_file_can_hold)
{
    double speed = safe_speed_of(
        VERSION_2("", "<car>" KEY(0, "0,0", "") KEY(20, "20000,0", "scheme='linear'")
                          HAZARD(1, 10) "</car><building min='9000,-5' max='9500,5'/>"));
    assert_true(isinf(speed));
}

// The other car crosses at x = 35, long after any stop, and its near side is at 34.1.
TEST(stopping_in_the_way_of_cross_traffic_is_not_stopping_in_time)
{
    double speed = safe_speed_of(VERSION_2("", EAST_AT_14(HAZARD(1, 1)) "<car>" KEY(0, "35,-60", "")
                                                   KEY(8, "35,20", "") "</car>"));
    assert_near(speed + speed * speed / 13.734, 34.1 - 16.25, 0.05);
}

TEST(a_driver_who_hits_someone_before_reacting_still_brakes_only_after_it)
{
    Playback playback = playback_of(VERSION_2(
        "", EAST_AT_14(HAZARD(1, 1.5)) "<car body='child'>" KEY(0, "23,0.3", "") "</car>"));
    double from = 0, to = 0;
    assert_int_equal(arrlen(playback.collisions), 1);
    assert_true(playback_skid_times(&playback, 0, &from, &to));
    assert_near(from, 2.5, 1e-9);
    assert_false(playback_car(&playback, 0, 2).braking);
    assert_near(resting_pose(&playback, 0).position.x, 35 + 196 / 13.734, 1);
    assert_between(playback_thrown(&playback, 1), 14, 18);
    playback_free(&playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stop_takes_v_squared_over_two_mu_g_on_any_surface_path_and_speed),
        cmocka_unit_test(a_car_brakes_round_its_bend),
        cmocka_unit_test(a_path_that_ends_too_soon_runs_straight_on),
        cmocka_unit_test(a_hazard_after_the_path_has_ended_moves_nothing),
        cmocka_unit_test(the_report_gives_stops_and_how_far_someone_is_thrown),
        cmocka_unit_test(marks_run_from_the_nose_and_grow_with_the_time),
        cmocka_unit_test(
            a_what_if_sees_the_hazard_at_the_same_place_and_time_and_is_moving_from_the_start),
        cmocka_unit_test(the_safe_speed_just_stops_short_of_a_wall_or_of_someone_who_crosses),
        cmocka_unit_test(the_safe_speed_may_be_above_the_cars_own_or_not_exist),
        cmocka_unit_test(being_hit_from_behind_sets_no_safe_speed),
        cmocka_unit_test(a_slower_follower_does_not_start_inside_the_car_ahead),
        cmocka_unit_test(the_search_for_a_safe_speed_keeps_to_those_that_a_file_can_hold),
        cmocka_unit_test(stopping_in_the_way_of_cross_traffic_is_not_stopping_in_time),
        cmocka_unit_test(a_driver_who_hits_someone_before_reacting_still_brakes_only_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
