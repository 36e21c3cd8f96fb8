#include "../crashes.h"
#include "../xml_scenes.h"
#include "core/random.h"
#include "testing.h"

typedef struct {
    double mass, inertia, length, width;
    Vec2 position;         // at the first touch
    double heading, speed; // degrees, m/s
    double delta_v;        // m/s, as measured
} StagedCar;

// RICSAC tests 1, 4, 8 and 11. Masses, sizes, speeds and measurements are from Neades' 2011 thesis
// (Appendix D, Tables 5.3 and 7.1), which gives Brach and Smith's corrected readings. The poses are
// approximate, from the contact angles in Vossou and Koulocheris (2018).
static const StagedCar STAGED[][2] = {
    {{.mass = 2096,
      .inertia = 5054,
      .length = 5.41,
      .width = 1.96,
      .position = {2.705, 0.974},
      .heading = 270,
      .speed = 8.8,
      .delta_v = 5.27},
     {.mass = 1398,
      .inertia = 2659,
      .length = 4.44,
      .width = 1.71,
      .position = {-1.274, 0.497},
      .heading = 30,
      .speed = 8.8,
      .delta_v = 6.62}},
    {{.mass = 2259,
      .inertia = 5447,
      .length = 5.41,
      .width = 1.96,
      .position = {2.705, 0.889},
      .heading = 270,
      .speed = 17.2,
      .delta_v = 8.31},
     {.mass = 1447,
      .inertia = 2752,
      .length = 4.44,
      .width = 1.71,
      .position = {-2.13, -0.704},
      .heading = 280,
      .speed = 0,
      .delta_v = 9.66}},
    {{.mass = 2031,
      .inertia = 4899,
      .length = 5.41,
      .width = 1.96,
      .position = {2.705, 0},
      .heading = 270,
      .speed = 9.2,
      .delta_v = 6.97},
     {.mass = 2136,
      .inertia = 5152,
      .length = 5.41,
      .width = 1.96,
      .position = {-0.98, 0.38},
      .heading = 0,
      .speed = 9.2,
      .delta_v = 4.78}},
    {{.mass = 1379,
      .inertia = 2624,
      .length = 4.44,
      .width = 1.71,
      .position = {2.22, -0.368},
      .heading = 270,
      .speed = 9.1,
      .delta_v = 11.18},
     {.mass = 2200,
      .inertia = 5305,
      .length = 5.41,
      .width = 1.96,
      .position = {-2.758, 0.063},
      .heading = 100,
      .speed = 9.1,
      .delta_v = 7.20}},
};

TEST(staged_crashes_are_within_15_percent_on_average_and_35_at_worst)
{
    double total = 0;
    for (size_t test = 0; test < G_N_ELEMENTS(STAGED); test++) {
        Scene scene = scene_under(IMPACT_RIGID);
        for (int i = 0; i < 2; i++) {
            const StagedCar *staged = &STAGED[test][i];
            SceneCar *car = add_driver(&scene, VEHICLE_SALOON, staged->position, staged->heading,
                                       staged->speed);
            car->mass = staged->mass;
            car->inertia = staged->inertia;
            car->length = staged->length;
            car->width = staged->width;
        }
        Playback playback = play(&scene);
        assert_int_equal(arrlen(playback.collisions), 1);
        for (int i = 0; i < 2; i++) {
            double error = fabs(playback.collisions[0].delta_v[i] / STAGED[test][i].delta_v - 1);
            assert_between(error, 0, 0.35);
            total += error;
        }
        playback_free(&playback);
    }
    assert_between(total / 2 / (double)G_N_ELEMENTS(STAGED), 0, 0.15);
}

TEST(a_square_hit_gives_the_textbook_delta_v_at_any_speed)
{
    const double speeds[] = {2, 10, 40, 100};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_driver(&scene, VEHICLE_BUS, (Vec2){-5.5, 0}, 90, speeds[i]);
        add_car(&scene, (Vec2){0.9, 0}, 0, 0);
        Playback playback = play(&scene);
        assert_int_equal(arrlen(playback.collisions), 1);
        assert_near(playback.collisions[0].delta_v[0], speeds[i] * 1.1 * 1400 / 12400, 1e-3);
        assert_near(playback.collisions[0].delta_v[1], speeds[i] * 1.1 * 11000 / 12400, 1e-3);
        assert_true(resting_pose(&playback, 0).position.x < resting_pose(&playback, 1).position.x);
        playback_free(&playback);
    }
}

static double head_on_delta_v(double overlap)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-2.25, 0}, 90, 20);
    add_car(&scene, (Vec2){2.25, 1.8 - overlap}, 270, 20);
    Playback playback = play(&scene);
    assert_int_equal(arrlen(playback.collisions), 1);
    double delta_v = playback.collisions[0].delta_v[0];
    playback_free(&playback);
    return delta_v;
}

TEST(a_head_on_hit_fades_into_a_graze_as_the_overlap_narrows)
{
    assert_near(head_on_delta_v(1.8), 22, 1e-3);
    assert_between(head_on_delta_v(0.6), 15, 22);
    assert_between(head_on_delta_v(0.15), 2, 12);
    assert_between(head_on_delta_v(0.02), 0.1, 2);
}

TEST(a_struck_car_stands_still_until_hit_and_then_skids_as_far_as_its_tyres_allow)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-4.5, 0}, 90, 20);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    Playback playback = play(&scene);
    CarSnapshot waiting = playback_car(&playback, 1, 0.999);
    assert_false(waiting.off_path);
    assert_true(waiting.obb.centre.x == 0 && waiting.obb.centre.z == 0);
    assert_near(resting_pose(&playback, 1).position.x, 11 * 11 / (2 * 0.7 * 9.81), 0.5);
    double from = 0, to = 0;
    assert_true(playback_skid_times(&playback, 1, &from, &to));
    assert_near(from, 1, 1e-6);
    assert_near(to, playback.duration, 1e-9);
    playback_free(&playback);
}

TEST(a_shunted_car_knocks_the_next_off_its_path)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){-4.5, 0}, 90, 20);
    add_car(&scene, (Vec2){0, 0}, 90, 0);
    add_car(&scene, (Vec2){7, 0}, 90, 0);
    Playback playback = play(&scene);
    assert_between(arrlen(playback.collisions), 2, 4);
    assert_int_equal(playback.collisions[1].cars[1], 2);
    assert_true(resting_pose(&playback, 2).position.x > 8);
    playback_free(&playback);
}

static void add_random_driver(Scene *scene, Random *random)
{
    VehicleKind body = random_int(random, VEHICLE_SALOON, VEHICLE_ROCKET);
    double x = random_real(random, -0.6, 0.6);
    double z = random_real(random, -0.6, 0.6);
    double heading = random_real(random, 0, 360);
    add_driver(scene, body, (Vec2){x, z}, heading, random_real(random, 8, 45));
}

static double energy_at(const Scene *scene, const Playback *playback, double time)
{
    double energy = 0;
    for (int car = 0; car < arrlen(scene->cars); car++) {
        Kinematics now = kinematics_at(playback, car, time);
        energy += scene->cars[car].mass * vec2_dot(now.velocity, now.velocity) / 2 +
                  scene_car_inertia(&scene->cars[car]) * now.yaw_rate * now.yaw_rate / 2;
    }
    return energy;
}

static Vec2 momentum_at(const Scene *scene, const Playback *playback, double time)
{
    Vec2 momentum = {0};
    for (int car = 0; car < arrlen(scene->cars); car++)
        momentum = vec2_add_scaled(momentum, kinematics_at(playback, car, time).velocity,
                                   scene->cars[car].mass);
    return momentum;
}

TEST(random_crashes_never_gain_energy_and_lose_momentum_only_to_the_road)
{
    const double step = 0.005, grip = 0.7 * 9.81;
    for (int trial = 0; trial < 150; trial++) {
        Random random = random_at(1, 0, trial, 0);
        Scene scene = scene_under(IMPACT_RIGID);
        scene.restitution = random_chance(&random, 20) ? 1 : random_real(&random, 0, 0.5);
        double mass = 0;
        for (int car = 0; car < 2 + trial % 3; car++) {
            add_random_driver(&scene, &random);
            mass += arrlast(scene.cars).mass;
        }
        Playback playback = playback_new(&scene);
        assert_between(arrlen(playback.collisions), 1, 4 * arrlen(scene.cars));
        // A car that is never hit stops dead at its last keyframe, 2 s in.
        for (int i = 1; i * step < playback.duration; i++) {
            double then = (i - 1) * step, now = i * step;
            assert_between(energy_at(&scene, &playback, now), 0,
                           energy_at(&scene, &playback, then) * (1 + 1e-9));
            if (now < 2)
                assert_between(vec2_distance(momentum_at(&scene, &playback, now),
                                             momentum_at(&scene, &playback, then)),
                               0, mass * grip * step + 1e-6);
        }
        assert_true(energy_at(&scene, &playback, playback.duration) == 0);
        if (arrlen(scene.cars) == 2)
            assert_near(playback.collisions[0].delta_v[0] * scene.cars[0].mass,
                        playback.collisions[0].delta_v[1] * scene.cars[1].mass, 1e-6);
        playback_free(&playback);
        scene_free(&scene);
    }
}

TEST(a_wall_stops_a_car_alike_at_the_origin_and_9000_km_out)
{
    for (int far = 0; far < 2; far++) {
        double x = far * 9e6;
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){x - 2.25, x}, 90, 100);
        add_building(&scene, (Vec2){x, x - 5}, (Vec2){x + 0.2, x + 5});
        Playback playback = play(&scene);
        assert_int_equal(arrlen(playback.collisions), 1);
        assert_int_equal(playback.collisions[0].cars[1], STRUCK_SOLID);
        assert_near(playback.collisions[0].time, 1, 1e-6);
        assert_near(playback.collisions[0].delta_v[0], 110, 0.01);
        assert_true(playback.collisions[0].delta_v[1] == 0);
        assert_true(resting_pose(&playback, 0).position.x < x);
        playback_free(&playback);
    }
}

// Where a car that hits a wall along z = 0 comes to rest, if the wall is made of such buildings.
static Vec2 rest_after_wall(double frontage, Vec2 position, double heading)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, position, heading, 20);
    for (int i = 0; i * frontage < 200; i++)
        add_building(&scene, (Vec2){i * frontage - 100, -10}, (Vec2){(i + 1) * frontage - 100, 0});
    Playback playback = play(&scene);
    assert_between(arrlen(playback.collisions), 1, 2);
    Vec2 rest = resting_pose(&playback, 0).position;
    playback_free(&playback);
    return rest;
}

TEST(a_row_of_buildings_acts_as_one_wall)
{
    for (int heading = 0; heading < 90; heading += 11)
        for (int x = 0; x < 5; x++) {
            Vec2 position = {x, 1};
            assert_between(vec2_distance(rest_after_wall(5, position, heading),
                                         rest_after_wall(200, position, heading)),
                           0, 1.5);
        }
}

// The same with all turned clockwise by 30 degrees, and each building a rhomboid. The result is
// turned back.
static Vec2 rest_after_slanted_wall(Vec2 position, double heading)
{
    const Pose frame = {.heading = radians(30)};
    const Vec2 corners[] = {{2, -10}, {7, -10}, {5, 0}, {0, 0}};
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, pose_point(frame, -position.z, position.x), heading + 30, 20);
    for (int left = -100; left < 100; left += 5) {
        Solid solid = {.height = 8, .footprint.count = 4};
        for (int i = 0; i < 4; i++)
            solid.footprint.corners[i] = pose_point(frame, -corners[i].z, left + corners[i].x);
        solid.box = points_bounds(solid.footprint.corners, 4);
        arrput(scene.buildings, solid);
    }
    Playback playback = play(&scene);
    Vec2 rest = resting_pose(&playback, 0).position, north = vec2_from_heading(frame.heading);
    playback_free(&playback);
    return (Vec2){vec2_cross(north, rest), -vec2_dot(north, rest)};
}

TEST(so_does_a_row_of_buildings_of_any_outline)
{
    for (int heading = -77; heading < 90; heading += 11)
        for (int x = 0; x < 5; x++) {
            Vec2 position = {x, 1};
            assert_between(vec2_distance(rest_after_slanted_wall(position, heading),
                                         rest_after_wall(200, position, heading)),
                           0, 1.5);
        }
}

TEST(a_car_that_only_spins_hits_with_the_speed_of_its_corner)
{
    Scene scene = scene_of(SCENE("<car>" KEY(0, "0,0", "heading='0'") KEY(
        0.5, "0,0", "heading='90' scheme='linear'") "</car>"
                                                    "<car>" KEY(0, "2.4,0",
                                                                "heading='0'") "</car>"));
    Playback playback = play(&scene);
    assert_true(arrlen(playback.collisions) > 0);
    assert_between(playback.collisions[0].delta_v[1], 0.5, M_PI * hypot(2.25, 0.9));
    playback_free(&playback);
}

// Returns whether they touched and drove on.
static bool is_graze(Scene *scene)
{
    Playback playback = play(scene);
    double from = 0, to = 0;
    bool skids = playback_skid_times(&playback, 0, &from, &to), touched = playback.collisions;
    if (skids)
        assert_between(playback.collisions->delta_v[0], 0.4, INFINITY);
    playback_free(&playback);
    return touched && !skids;
}

TEST(a_clipped_corner_either_deflects_the_cars_or_lets_them_drive_on)
{
    int grazes = 0;
    for (int millimetres = 1; millimetres < 600; millimetres += 3) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){3.15 - millimetres / 1000.0, 0}, 90, 13.9);
        add_car(&scene, (Vec2){0, 3.15}, 0, 8.3);
        grazes += is_graze(&scene);
    }
    assert_in_range(grazes, 1, 100);
}

TEST(a_car_that_brushes_another_in_passing_drives_on)
{
    Scene scene = scene_under(IMPACT_RIGID);
    add_car(&scene, (Vec2){0, 0}, 90.2, 15);
    add_car(&scene, (Vec2){0, 1.8}, 90, 13);
    assert_true(is_graze(&scene));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(staged_crashes_are_within_15_percent_on_average_and_35_at_worst),
        cmocka_unit_test(a_square_hit_gives_the_textbook_delta_v_at_any_speed),
        cmocka_unit_test(a_head_on_hit_fades_into_a_graze_as_the_overlap_narrows),
        cmocka_unit_test(
            a_struck_car_stands_still_until_hit_and_then_skids_as_far_as_its_tyres_allow),
        cmocka_unit_test(a_shunted_car_knocks_the_next_off_its_path),
        cmocka_unit_test(random_crashes_never_gain_energy_and_lose_momentum_only_to_the_road),
        cmocka_unit_test(a_wall_stops_a_car_alike_at_the_origin_and_9000_km_out),
        cmocka_unit_test(a_row_of_buildings_acts_as_one_wall),
        cmocka_unit_test(so_does_a_row_of_buildings_of_any_outline),
        cmocka_unit_test(a_car_that_only_spins_hits_with_the_speed_of_its_corner),
        cmocka_unit_test(a_clipped_corner_either_deflects_the_cars_or_lets_them_drive_on),
        cmocka_unit_test(a_car_that_brushes_another_in_passing_drives_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
