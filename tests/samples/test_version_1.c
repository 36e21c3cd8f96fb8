// What each sample means, value by value. These figures hold for good.
#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "profile/profile.h"
#include "race/import/track_file.h"
#include "store/file.h"
#include "store/folders.h"
#include "testing.h"

#define RING_FINGERPRINT 0x14d5ce220107a1b9U

#define assert_exact(value, expected) assert_near(value, expected, 0)
#define assert_degrees(angle, expected) assert_near(degrees(angle), expected, 1e-9)

static void assert_point(Vec2 point, double x, double z)
{
    assert_exact(point.x, x);
    assert_exact(point.z, z);
}

static GBytes *sample(const char *name)
{
    g_autofree char *path = data_path(name);
    GBytes *contents = file_read(path, NULL);
    assert_non_null(contents);
    return contents;
}

static Scene crossing(void)
{
    g_autoptr(GBytes) contents = sample("scenes/crossing.xml");
    Scene scene = {0};
    assert_true(scene_from_xml(&scene, "crossing.xml", contents, NULL));
    return scene;
}

TEST(the_track_has_every_value_and_its_fingerprint)
{
    static const TrackVertex VERTICES[] = {
        {{0, 40}, 20},  {{28.25, 28.25}, 20},   {{40, 0}, 22.5}, {{28.25, -28.25}, 20},
        {{0, -40}, 20}, {{-28.25, -28.25}, 20}, {{-40, 0}, 18},  {{-28.25, 28.25}, 20},
    };
    g_autoptr(GBytes) contents = sample("tracks/ring.xml");
    Track track = {0};
    assert_true(track_import(&track, "ring.xml", contents, 1, NULL, NULL));
    assert_string_equal(track.title, "Café & ring <1>");
    assert_int_equal(track.smoothing, SMOOTHING_FOUR_POINT);
    assert_int_equal(track.rounds, 3);
    assert_exact(track.start, 1.5);
    assert_true(track.reversed);
    assert_int_equal(arrlen(track.vertices), G_N_ELEMENTS(VERTICES));
    for (size_t i = 0; i < G_N_ELEMENTS(VERTICES); i++) {
        assert_point(track.vertices[i].position, VERTICES[i].position.x, VERTICES[i].position.z);
        assert_exact(track.vertices[i].width, VERTICES[i].width);
    }
    assert_int_equal(track_fingerprint(&track), RING_FINGERPRINT);
    track_free(&track);
}

static void assert_sign(SceneSign sign, SceneSign expected)
{
    assert_int_equal(sign.kind, expected.kind);
    assert_point(sign.pose.position, expected.pose.position.x, expected.pose.position.z);
    assert_degrees(sign.pose.heading, expected.pose.heading);
    assert_exact(sign.stop_line_length, expected.stop_line_length);
    assert_point((Vec2){sign.green, sign.yellow}, expected.green, expected.yellow);
    assert_point((Vec2){sign.red, sign.offset}, expected.red, expected.offset);
}

TEST(the_scene_has_its_roads_and_signs)
{
    Scene scene = crossing();
    assert_int_equal(arrlen(scene.roads), 2);
    const SceneRoad *avenue = &scene.roads[0], *lane = &scene.roads[1];
    assert_true(avenue->width == 14 && avenue->lanes == 2 && avenue->locked);
    assert_true(lane->width == 7 && lane->lanes == 0 && !lane->locked);
    assert_true(arrlen(avenue->points) == 4 && arrlen(lane->points) == 7);
    assert_point(avenue->points[1], -20, 0);
    assert_point(lane->points[6], 12.5, 60);

    assert_int_equal(arrlen(scene.signs), 2);
    assert_sign(scene.signs[0], (SceneSign){SIGN_LIGHT, {{-6, 7}, 90}, 7, 10, 2.5, 20, 4});
    assert_sign(scene.signs[1], (SceneSign){SIGN_STOP, {{3.5, 9}, 0}, 3.5, 12, 3, 15, 0});
    scene_free(&scene);
}

TEST(the_scene_has_a_building_of_every_kind)
{
    static const SolidKind KINDS[] = {
        SOLID_BUILDING, SOLID_TREE,     SOLID_LAMP,      SOLID_SIGNAL, SOLID_SIGN,
        SOLID_BENCH,    SOLID_FOUNTAIN, SOLID_CONTAINER, SOLID_BUNNY,  SOLID_ROBOT,
    };
    Scene scene = crossing();
    assert_int_equal(arrlen(scene.buildings), G_N_ELEMENTS(KINDS));
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        assert_int_equal(scene.buildings[i].kind, KINDS[i]);
        assert_exact(scene.buildings[i].height, i == 0 ? 21.5 : 8);
    }
    assert_point(scene.buildings[0].box.min, 10, -30);
    assert_point(scene.buildings[0].box.max, 24, -12);
    scene_free(&scene);
}

TEST(the_scene_has_its_cars)
{
    static const SceneCar CARS[] = {
        {"Zoë", .body = VEHICLE_SALOON, 4.2, 1.7, 1250, 2100},
        {"Blue", .body = VEHICLE_VAN, 5.4, 2, 2400},
        {"Bus", .body = VEHICLE_BUS, 11, 2.5, 11000},
        {"Rocket", .body = VEHICLE_ROCKET, 4, 2, 1000},
    };
    Scene scene = crossing();
    assert_int_equal(arrlen(scene.cars), G_N_ELEMENTS(CARS));
    for (size_t i = 0; i < G_N_ELEMENTS(CARS); i++) {
        const SceneCar *car = &scene.cars[i];
        assert_string_equal(car->name, CARS[i].name);
        assert_int_equal(car->body, CARS[i].body);
        assert_point((Vec2){car->length, car->width}, CARS[i].length, CARS[i].width);
        assert_point((Vec2){car->mass, car->inertia}, CARS[i].mass, CARS[i].inertia);
    }
    assert_int_equal(scene.cars[0].colour, 0x12ab9f);
    scene_free(&scene);
}

TEST(the_scene_has_its_keyframes)
{
    // Car after car, with angles in degrees.
    static const Keyframe KEYFRAMES[] = {
        {0, {-20, 1.75}, true, true, 90, 10, INTERPOLATION_BEZIER, INDICATOR_LEFT, -30},
        {4, {20, 1.75}, .interpolation = INTERPOLATION_LINEAR, INDICATOR_RIGHT},
        {0, {3.5, 1.5}, true, .indicator = INDICATOR_HAZARD},
        {0, {50, -5}, true, .heading = 270},
        {2, {40, -5}, true, .heading = 270, .interpolation = INTERPOLATION_TWIST},
        {5, {28, -4}, true, .heading = 260, .interpolation = INTERPOLATION_TWIST_BENDER},
        {0.5, {1, 30}, true, true, 0, -2},
        {3, {2, 36}},
    };
    Scene scene = crossing();
    assert_int_equal(scene_keyframe_count(&scene), G_N_ELEMENTS(KEYFRAMES));
    const Keyframe *expected = KEYFRAMES;
    list_each (car, scene.cars) {
        list_each (keyframe, car->keyframes) {
            assert_exact(keyframe->time, expected->time);
            assert_point(keyframe->position, expected->position.x, expected->position.z);
            assert_int_equal(keyframe->has_heading, expected->has_heading);
            assert_degrees(keyframe->heading, expected->heading);
            assert_int_equal(keyframe->has_speed, expected->has_speed);
            assert_exact(keyframe->speed, expected->speed);
            assert_int_equal(keyframe->interpolation, expected->interpolation);
            assert_int_equal(keyframe->indicator, expected->indicator);
            assert_degrees(keyframe->gaze, expected->gaze);
            expected++;
        }
    }
    scene_free(&scene);
}

TEST(the_scene_has_its_title_model_captions_and_view)
{
    Scene scene = crossing();
    assert_string_equal(scene.title, "Côte & \"crossing\"\x1b");
    assert_int_equal(scene.impact_model, IMPACT_HULLS);
    assert_exact(scene.restitution, 0.25);

    assert_int_equal(arrlen(scene.captions), 2);
    assert_string_equal(scene.captions[0].text, "Zoë has not seen the van & its <lights>.");
    assert_true(scene.captions[0].time == 0.5 && scene.captions[0].duration == 1.25);
    assert_true(scene.captions[1].time == 2.5 && scene.captions[1].duration == 3);

    const ViewState *view = &scene.view;
    assert_int_equal(view->mode, VIEW_MODE_SEAT);
    assert_point(view->centre, 2, -3.5);
    assert_true(view->has_centre && view->scale == 12.5);
    assert_true(view->car == 0 && view->keyframe == 1);
    assert_true(view->hides_keyframes && view->shows_hulls && view->shows_blind_spots);
    scene_free(&scene);
}

TEST(the_bindings_and_history_load_without_a_warning)
{
    Profile *profile = profile_load();
    const Key *boost = profile->settings.bindings.keys[ACTION_BOOST];
    assert_string_equal(key_name(boost[SLOT_FIRST]), "B");
    assert_int_equal(boost[SLOT_SECOND], KEY_MOUSE_RIGHT);
    assert_int_equal(boost[SLOT_PAD], KEY_PAD_A);
    assert_int_equal(profile->settings.bindings.keys[ACTION_LOOK_UP][SLOT_FIRST], KEY_NONE);

    assert_int_equal(arrlen(profile->recent_seeds), 2);
    assert_int_equal(profile->recent_seeds[0].number, 1841);
    assert_int_equal(profile->recent_seeds[1].number, UINT64_MAX);
    assert_true(profile->learnt[ACTION_HORN] && profile->learnt[ACTION_BOOST]);
    assert_false(profile->learnt[ACTION_HANDBRAKE]);
    assert_null(profile_take_notice(profile));
    profile_free(profile);
}

TEST(the_records_and_the_whole_ghost_load_without_a_warning)
{
    Profile *profile = profile_load();
    double seconds = 0;
    PoseTrack ghost = {0};
    assert_true(
        records_best_lap(profile->records, (LapClass){RING_FINGERPRINT, 1}, &seconds, &ghost));
    assert_exact(seconds, 15.083333333333334);
    assert_int_equal(arrlen(ghost.poses), 303);
    assert_point(ghost.poses[0].pose.position, 36.178, 9.814);
    assert_exact(arrlast(ghost.poses).time, 15.0833);
    assert_point(arrlast(ghost.poses).pose.position, 43.161, 17.762);
    assert_degrees(arrlast(ghost.poses).pose.heading, -158.65);
    assert_int_equal(
        records_best_score(profile->records, (ScoreKey){.seed = 1841, .generator = 1, .rules = 1}),
        2380);
    assert_null(profile_take_notice(profile));
    pose_track_free(&ghost);
    profile_free(profile);
}

int main(void)
{
    // Nothing here changes a profile, so nothing is written.
    g_setenv("XDG_CONFIG_HOME", SAMPLES "/v1/config", true);
    g_setenv("XDG_DATA_HOME", SAMPLES "/v1/data", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_track_has_every_value_and_its_fingerprint),
        cmocka_unit_test(the_scene_has_its_roads_and_signs),
        cmocka_unit_test(the_scene_has_a_building_of_every_kind),
        cmocka_unit_test(the_scene_has_its_cars),
        cmocka_unit_test(the_scene_has_its_keyframes),
        cmocka_unit_test(the_scene_has_its_title_model_captions_and_view),
        cmocka_unit_test(the_bindings_and_history_load_without_a_warning),
        cmocka_unit_test(the_records_and_the_whole_ghost_load_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
