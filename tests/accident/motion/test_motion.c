#include "accident/motion/motion.h"

#include "../xml_scenes.h"
#include "accident/motion/twist.h"
#include "core/random.h"

#define BENDER " scheme='twist-bender'"

static Motion *motion_of(const char *xml)
{
    Scene scene = scene_of(xml);
    Motion *motion = motion_new(scene.cars);
    scene_free(&scene);
    return motion;
}

static void assert_pose(Pose pose, double x, double z, double heading)
{
    assert_near(pose.position.x, x, 1e-6);
    assert_near(pose.position.z, z, 1e-6);
    assert_near(degrees(angle_between(radians(heading), pose.heading)), 0, 1e-4);
}

static double speed_at(const Motion *motion, double time)
{
    return vec2_length(motion_at(motion, time).velocity);
}

static double peak_grip(const Motion *motion)
{
    double peak = 0;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++)
        peak = fmax(peak, motion_grip_used(motion, tick * TICK));
    return peak;
}

TEST(a_twist_turns_about_its_fixed_point_the_shorter_way)
{
    Motion *motion = motion_of(
        ONE_CAR(KEY(0, "0,0", "heading='90'") KEY(2, "10,-10", "heading='360' scheme='twist'")));
    assert_pose(motion_at(motion, 1).pose, 7.071068, -2.928932, 45);
    assert_near(speed_at(motion, 0.3), 10 * M_PI_4, 1e-9);
    motion_free(motion);
    assert_pose(twist_interpolate((Pose){{0, 0}, 0}, 0.25, (Pose){{8, 4}, 0}), 2, 1, 0);
}

TEST(twist_bender_passes_through_the_worked_pose)
{
    Pose midpoint = twist_bender_midpoint((Pose){{0, 0}, M_PI_2}, (Pose){{10, 0}, M_PI_2},
                                          (Pose){{20, -10}, 0}, (Pose){{20, -25}, 0});
    assert_pose(midpoint, 17.307743, -2.250316, 45);

    Motion *motion = motion_of(ONE_CAR(KEY(0, "0,0", "heading='90'") KEY(1, "10,0", "heading='90'")
                                           KEY(2, "20,-10", "heading='0'" BENDER)
                                               KEY(3, "20,-25", "heading='0'")));
    double nearest = INFINITY;
    for (int i = 0; i < 10000; i++)
        nearest = fmin(nearest, vec2_distance(motion_at(motion, 1 + i * 1e-4).pose.position,
                                              midpoint.position));
    assert_near(nearest, 0, 1e-3);
    motion_free(motion);
}

TEST(twist_bender_stays_on_a_circle_through_turns_of_170_degrees)
{
    SceneCar car = {0};
    for (int i = 0; i < 6; i++) {
        double bearing = radians(170 * i % 360);
        Keyframe keyframe = {.time = i,
                             .position = vec2_scale(vec2_from_heading(bearing), 10),
                             .has_heading = true,
                             .heading = bearing + M_PI_2,
                             .interpolation = INTERPOLATION_TWIST_BENDER};
        arrput(car.keyframes, keyframe);
    }
    Motion *motion = motion_new(&car);
    for (int i = 0; i < 100; i++) {
        Vec2 on_circle = vec2_scale(vec2_from_heading(radians(8.5 * i)), 10);
        assert_pose(motion_at(motion, i / 20.0).pose, on_circle.x, on_circle.z, 8.5 * i + 90);
    }
    motion_free(motion);
    scene_car_free(&car);
}

TEST(speeds_share_out_a_twist_benders_time)
{
    Motion *motion =
        motion_of(ONE_CAR(KEY(0, "0,0", "speed='5'") KEY(2, "20,0", "speed='15'" BENDER)));
    assert_near(speed_at(motion, 2 - 1e-9) / speed_at(motion, 0), 3, 1e-6);
    assert_between(motion_at(motion, 1).pose.position.x, 7, 8);
    motion_free(motion);
}

TEST(linear_is_steady_whatever_the_speeds)
{
    Motion *motion = motion_of(ONE_CAR(KEY(1, "0,0", "heading='350' speed='1'") KEY(
        3, "8,4", "heading='30' speed='9' scheme='linear'")));
    assert_pose(motion_at(motion, 1.5).pose, 2, 1, 0);
    assert_near(motion_at(motion, 1.5).velocity.x, 4, 1e-9);
    assert_pose(motion_at(motion, 0).pose, 0, 0, 350);
    assert_pose(motion_at(motion, 9).pose, 8, 4, 30);
    assert_near(speed_at(motion, 0) + speed_at(motion, 9), 0, 0);
    motion_free(motion);
}

TEST(a_beziers_handles_are_a_third_of_the_interval_at_its_velocity)
{
    Motion *motion = motion_of(
        ONE_CAR(KEY(0, "0,0", "heading='90' speed='8'") KEY(3, "16,-16", "heading='0' speed='8'")));
    assert_pose(motion_at(motion, 1.5).pose, 11, -5, 45);
    motion_free(motion);
}

TEST(a_bezier_faces_along_its_path_even_at_rest)
{
    Motion *motion = motion_of(ONE_CAR(KEY(1, "0,0", "speed='0'") KEY(4, "10,-10", "speed='0'")));
    for (int time = 0; time <= 5; time++)
        assert_near(motion_at(motion, time).pose.heading, M_PI_4, 1e-9);
    motion_free(motion);
}

TEST(a_car_waits_on_one_spot_without_turning_or_overshooting)
{
    Motion *motion = motion_of(ONE_CAR(KEY(0, "0,0", "") KEY(1, "30,0", "") KEY(5, "31,0", "")
                                           KEY(7, "31,0", "") KEY(9, "40,0", "")));
    for (int i = 0; i < 1000; i++) {
        Kinematics now = motion_at(motion, i * 0.01);
        assert_between(now.velocity.x, -1e-9, 60);
        assert_near(now.pose.heading, M_PI_2, 1e-9);
    }
    assert_pose(motion_at(motion, 6.3).pose, 31, 0, 90);
    assert_near(speed_at(motion, 6.3), 0, 0);
    motion_free(motion);
}

TEST(a_car_backs_up_by_its_speed_its_heading_or_its_way)
{
    const char *const scenes[] = {
        ONE_CAR(KEY(2, "10,0", "speed='-2'") KEY(6, "2,0", "")),
        ONE_CAR(KEY(2, "10,0", "heading='90'") KEY(6, "2,0", "")),
        ONE_CAR(KEY(0, "0,0", "") KEY(2, "10,0", "") KEY(6, "2,0", "")),
        ONE_CAR(KEY(0, "0,0", "heading='90' speed='5'") KEY(5, "2,0", "heading='90' speed='-4'")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        Motion *motion = motion_of(scenes[i]);
        for (int time = 0; time < 7; time++)
            assert_near(angle_between(motion_at(motion, time).pose.heading, M_PI_2), 0, 1e-9);
        assert_between(motion_at(motion, 4).velocity.x, -5, -0.5);
        motion_free(motion);
    }
}

static SceneCar random_car(Random *random)
{
    SceneCar car = {0};
    Keyframe keyframe = {0};
    for (int i = 0; i < 6; i++) {
        keyframe.time = 2 * i;
        keyframe.heading += random_real(random, -1, 1);
        double step = random_chance(random, 20) ? 0 : random_real(random, 5, 20);
        keyframe.position = pose_point((Pose){keyframe.position, keyframe.heading}, step, step / 9);
        keyframe.has_heading = random_chance(random, 40);
        keyframe.has_speed = random_chance(random, 40);
        keyframe.speed = random_chance(random, 30) ? 0 : random_real(random, 2, 7);
        keyframe.interpolation = (Interpolation)random_int(random, 0, INTERPOLATION_TWIST_BENDER);
        arrput(car.keyframes, keyframe);
    }
    return car;
}

TEST(any_path_is_unbroken_and_reports_its_real_rates)
{
    const double step = 1e-7;
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        SceneCar car = random_car(&random);
        Motion *motion = motion_new(&car);
        for (int i = 0; i < 100; i++) {
            double time = i < 6 ? 2 * i - step / 2 : random_real(&random, 0, 10);
            Kinematics now = motion_at(motion, time);
            Pose next = motion_at(motion, time + step).pose;
            Vec2 expected = vec2_add_scaled(now.pose.position, now.velocity, step);
            double turn = angle_between(now.pose.heading, next.heading);
            double slack = i < 6 ? 1e-4 : 1e-3 * step;
            assert_near(vec2_distance(next.position, expected), 0, slack);
            assert_near(turn, now.yaw_rate * step, slack);
        }
        motion_free(motion);
        scene_car_free(&car);
    }
}

TEST(grip_flags_corners_and_stops_but_not_entering_at_speed)
{
    const struct {
        const char *xml;
        double least, most;
    } cases[] = {
        {ONE_CAR(KEY(1, "0,0", "") KEY(3, "60,0", "")), 0, 1e-9},
        {ONE_CAR(KEY(0, "0,0", "speed='20'") KEY(2, "20,0", "speed='0'")), 1.13, 1.14},
        {ONE_CAR(KEY(0, "0,0", "heading='90'") KEY(2, "10,-10", "scheme='twist'")), 0.69, 0.71},
        {ONE_CAR(KEY(0, "0,0", "") KEY(2, "9,0", "scheme='linear'")
                     KEY(4, "9,9", "scheme='linear'")),
         3, 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Motion *motion = motion_of(cases[i].xml);
        assert_between(peak_grip(motion), cases[i].least, cases[i].most);
        motion_free(motion);
    }
}

// Drives east, stands for 3 s with so many keyframes scattered so far, and drives on.
static SceneCar scattered_wait(Random *random, int count, double scatter)
{
    SceneCar car = {0};
    Keyframe keyframe = {.has_heading = random_chance(random, 50),
                         .heading = M_PI_2,
                         .interpolation = random_int(random, 0, INTERPOLATION_TWIST_BENDER)};
    arrput(car.keyframes, keyframe);
    for (int i = 0; i <= count; i++) {
        keyframe.time = 3 + 3.0 * i / count;
        keyframe.position.x = 15 + random_real(random, -scatter, scatter);
        keyframe.position.z = random_real(random, -scatter, scatter);
        arrput(car.keyframes, keyframe);
    }
    keyframe.time = 9;
    keyframe.position = (Vec2){30, 0};
    arrput(car.keyframes, keyframe);
    return car;
}

TEST(a_wait_whose_keyframes_scatter_does_not_swing_the_car)
{
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        SceneCar car =
            scattered_wait(&random, trial % 3 == 0 ? 90 : trial % 3 * 2, trial % 2 ? 0.02 : 0.15);
        Motion *motion = motion_new(&car);
        for (int i = 0; i < 900; i++)
            assert_near(degrees(angle_between(M_PI_2, motion_at(motion, i * 0.01).pose.heading)), 0,
                        5);
        motion_free(motion);
        scene_car_free(&car);
    }
}

TEST(a_slow_creep_is_no_wait)
{
    const char *const scenes[] = {
        ONE_CAR(KEY(0, "0,0", "") KEY(3, "0.45,0", "")),
        ONE_CAR(KEY(0, "0,0", "") KEY(1, "0.15,0", "") KEY(2, "0.3,0", "") KEY(3, "0.45,0", "")
                    KEY(4, "0.6,0", "")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        Motion *motion = motion_of(scenes[i]);
        assert_pose(motion_at(motion, 1.5).pose, 0.225, 0, 90);
        assert_near(speed_at(motion, 1.5), 0.15, 1e-6);
        motion_free(motion);
    }
}

TEST(a_short_step_sideways_keeps_its_given_headings)
{
    Motion *motion =
        motion_of(ONE_CAR(KEY(0, "0,0", "heading='90'") KEY(1, "0,0.7", "heading='90'")));
    assert_near(motion_at(motion, 0.5).pose.heading, M_PI_2, 1e-9);
    motion_free(motion);
}

TEST(dense_keyframes_round_a_bend_still_steer_the_car_at_any_speed)
{
    const double speeds[] = {0.3, 2, 8};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        SceneCar car = {0};
        for (int step = 0; step <= 400; step++)
            arrput(car.keyframes,
                   ((Keyframe){.time = step * 0.04 / speeds[i],
                               .position = vec2_scale(vec2_from_heading(step * 0.004), 10)}));
        Motion *motion = motion_new(&car);
        for (int step = 0; step <= 400; step++)
            assert_near(angle_between(motion_at(motion, car.keyframes[step].time).pose.heading,
                                      step * 0.004 + M_PI_2),
                        0, speeds[i] < 1 ? 0.1 : 0.005);
        motion_free(motion);
        scene_car_free(&car);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_twist_turns_about_its_fixed_point_the_shorter_way),
        cmocka_unit_test(twist_bender_passes_through_the_worked_pose),
        cmocka_unit_test(twist_bender_stays_on_a_circle_through_turns_of_170_degrees),
        cmocka_unit_test(speeds_share_out_a_twist_benders_time),
        cmocka_unit_test(linear_is_steady_whatever_the_speeds),
        cmocka_unit_test(a_beziers_handles_are_a_third_of_the_interval_at_its_velocity),
        cmocka_unit_test(a_bezier_faces_along_its_path_even_at_rest),
        cmocka_unit_test(a_car_waits_on_one_spot_without_turning_or_overshooting),
        cmocka_unit_test(a_car_backs_up_by_its_speed_its_heading_or_its_way),
        cmocka_unit_test(any_path_is_unbroken_and_reports_its_real_rates),
        cmocka_unit_test(grip_flags_corners_and_stops_but_not_entering_at_speed),
        cmocka_unit_test(a_wait_whose_keyframes_scatter_does_not_swing_the_car),
        cmocka_unit_test(a_slow_creep_is_no_wait),
        cmocka_unit_test(a_short_step_sideways_keeps_its_given_headings),
        cmocka_unit_test(dense_keyframes_round_a_bend_still_steer_the_car_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
