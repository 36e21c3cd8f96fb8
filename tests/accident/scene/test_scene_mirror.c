#include "accident/scene/scene_mirror.h"

#include "accident/playback.h"
#include "accident/xml_scenes.h"
#include "core/random.h"

#define SURROUNDINGS                                                                               \
    "<roadeditor name='West Street' one-way='true'><points><point>-50,3</point>"                   \
    "<point>-20,1</point><point>20,1</point><point>50,9</point></points></roadeditor>"             \
    "<sign kind='light' position='-6,3.5' heading='80'/>"                                          \
    "<building min='8,-20' max='22,-6'/><building outline='-20,8 -9,10 -12,22'/>"                  \
    "<measure from='1,2' to='5,9'/>"

// Three road users head for about the same spot at about the same time.
static Scene random_crash(Random *random)
{
    static const VehicleKind BODIES[] = {VEHICLE_SALOON, VEHICLE_LORRY, VEHICLE_BICYCLE};
    Scene scene = scene_of("<scene version='2'>" SURROUNDINGS "</scene>");
    double bearing = random_real(random, 0, TAU);
    for (size_t i = 0; i < G_N_ELEMENTS(BODIES); i++) {
        SceneCar car = scene_car_new(&scene, NULL, BODIES[i]);
        bearing += random_real(random, 1.5, 2.3);
        for (int key = 0; key < 3; key++) {
            double aside = random_real(random, -2, 2), gaze = random_real(random, -2, 2);
            arrput(car.keyframes,
                   ((Keyframe){.time = 2 * key,
                               .position =
                                   pose_point((Pose){.heading = bearing}, 18 * (key - 1), aside),
                               .has_heading = key == 0,
                               .heading = remainder(bearing, TAU),
                               .gaze = gaze,
                               .indicator = key == 0 ? INDICATOR_LEFT : INDICATOR_RIGHT}));
        }
        arrput(scene.cars, car);
    }
    return scene;
}

static void assert_mirrored(CarSnapshot a, CarSnapshot b)
{
    assert_near(a.obb.centre.x, -b.obb.centre.x, 0.01);
    assert_near(a.obb.centre.z, b.obb.centre.z, 0.01);
    assert_near(angle_between(a.kinematics.pose.heading, -b.kinematics.pose.heading), 0, 0.01);
    assert_near(a.gaze, -b.gaze, 1e-6);
    assert_int_equal(a.indicator == INDICATOR_LEFT, b.indicator == INDICATOR_RIGHT);
}

TEST(a_mirrored_scene_plays_as_the_mirror_image)
{
    Random random = random_at(1, 0, 0, 0);
    ptrdiff_t collisions = 0;
    for (int round = 0; round < 30; round++) {
        Scene scene = random_crash(&random), image = scene_copy(&scene);
        scene_mirror(&image);
        Playback played = playback_new(&scene), mirrored = playback_new(&image);
        assert_int_equal(arrlen(played.collisions), arrlen(mirrored.collisions));
        collisions += arrlen(played.collisions);
        for (int car = 0; car < arrlen(scene.cars); car++)
            for (int step = 0; step < 16; step++)
                assert_mirrored(playback_car(&played, car, step / 2.0),
                                playback_car(&mirrored, car, step / 2.0));
        playback_free(&played);
        playback_free(&mirrored);
        scene_free(&scene);
        scene_free(&image);
    }
    assert_true(collisions >= 30);
}

TEST(the_image_can_be_saved_and_its_image_is_the_original)
{
    Random random = random_at(2, 0, 0, 0);
    Scene scene = random_crash(&random);
    g_autoptr(GBytes) before = scene_to_xml(&scene);
    Vec2 line_end = scene_sign_line_end(scene.signs);
    scene_mirror(&scene);

    Scene image = saved_and_loaded(&scene);
    assert_true(image.keeps_left);
    assert_near(scene_sign_line_end(image.signs).x, -line_end.x, 1e-6);
    assert_near(scene_sign_line_end(image.signs).z, line_end.z, 1e-6);
    assert_near(image.buildings[0].box.min.x, -22, 0);
    assert_near(image.buildings[1].box.max.x, 20, 0);
    assert_near(image.measurements->ends[1].x, -5, 0);
    assert_near(image.roads->points->x, 50, 0);
    assert_string_equal(image.roads->name, "West Street");

    scene_mirror(&scene);
    g_autoptr(GBytes) after = scene_to_xml(&scene);
    assert_true(g_bytes_equal(before, after));
    scene_free(&image);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirrored_scene_plays_as_the_mirror_image),
        cmocka_unit_test(the_image_can_be_saved_and_its_image_is_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
