// What version 2 adds to a scene and a track, value by value. These figures hold for good.
#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "race/track/track_xml.h"
#include "store/file.h"
#include "testing.h"

static Scene read_scene(const char *path)
{
    g_autoptr(GBytes) contents = file_read(path, NULL);
    Scene scene = {0};
    assert_true(contents && scene_from_xml(&scene, path, contents, NULL));
    return scene;
}

TEST(the_scene_has_its_credit_outlines_ground_and_left_hand_sign)
{
    static const SolidKind KINDS[] = {SOLID_BUILDING, SOLID_BUILDING_PART, SOLID_PARAPET,
                                      SOLID_PIER};
    static const int CORNERS[] = {3, 4, 0, 0};
    Scene scene = read_scene(SAMPLES "/v2/data/warren/scenes/quay.xml");
    assert_string_equal(scene.credit, "© A made-up map");

    assert_int_equal(arrlen(scene.buildings), G_N_ELEMENTS(KINDS));
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS) && i < arrlenu(scene.buildings); i++) {
        const Solid *solid = &scene.buildings[i];
        assert_int_equal(solid->kind, KINDS[i]);
        assert_int_equal(solid->footprint.count, CORNERS[i]);
        assert_true(i > 0 || vec2_distance(solid->footprint.corners[1], (Vec2){9, -18}) == 0);
    }
    assert_int_equal(arrlen(scene.patches), 2);
    list_each (patch, scene.patches)
        assert_int_equal(patch->kind, patch->outline.count == 3 ? PATCH_TARMAC : PATCH_WATER);
    assert_int_equal(arrlen(scene.signs), 1);
    list_each (sign, scene.signs)
        assert_true(sign->on_left);
    scene_free(&scene);
}

TEST(the_case_has_its_people_hazard_and_what_if)
{
    static const VehicleKind BODIES[] = {VEHICLE_SALOON, VEHICLE_CHILD, VEHICLE_BICYCLE,
                                         VEHICLE_MOTORCYCLE, VEHICLE_PEDESTRIAN};
    static const AfterImpact AFTER[G_N_ELEMENTS(BODIES)] = {
        [0] = AFTER_IMPACT_ROLLING, [2] = AFTER_IMPACT_KEYFRAMES};
    Scene scene = read_scene(SAMPLES "/v2/data/warren/scenes/mill-lane.xml");
    assert_int_equal(arrlen(scene.cars), G_N_ELEMENTS(BODIES));
    for (size_t i = 0; i < G_N_ELEMENTS(BODIES) && i < arrlenu(scene.cars); i++) {
        Hazard hazard = scene.cars[i].hazard;
        assert_int_equal(scene.cars[i].body, BODIES[i]);
        assert_int_equal(scene.cars[i].after_impact, AFTER[i]);
        assert_int_equal(hazard.exists, i == 0);
        assert_true(i > 0 || (hazard.time == 1.5 && hazard.reaction == 1.2));
    }
    WhatIf what_if = scene.what_if;
    assert_true(what_if.exists && what_if.car == 0);
    assert_true(what_if.has_speed && what_if.speed == 8);
    assert_true(what_if.has_reaction && what_if.reaction == 0.7);
    assert_true(what_if.has_surface && what_if.surface == ROAD_SNOW);
    scene_free(&scene);
}

TEST(the_case_has_its_street_measurement_notes_and_picture)
{
    Scene scene = read_scene(SAMPLES "/v2/data/warren/scenes/mill-lane.xml");
    assert_true(scene.keeps_left && scene.surface == ROAD_WET);
    assert_true(arrlen(scene.roads) == 1 && scene.roads->one_way && scene.roads->omits_crossings &&
                g_strcmp0(scene.roads->name, "Mill Lane") == 0);
    assert_true(arrlen(scene.signs) == 1 && scene.signs->kind == SIGN_GIVE_WAY);
    assert_true(arrlen(scene.measurements) == 1 && scene.measurements->ends[0].x == -19 &&
                scene.measurements->ends[1].x == 6);
    assert_string_equal(scene.notes.date, "3 May");
    assert_string_equal(scene.notes.place, "By the school");
    assert_string_equal(scene.notes.conditions, "Rain");
    assert_string_equal(scene.notes.statement, "I braked.\nThe road was wet.");
    Underlay picture = scene.underlay;
    assert_true(picture.image && picture.width == 80 && picture.height == 60);
    assert_true(picture.pose.position.x == 3 && picture.pose.position.z == -4);
    assert_near(picture.pose.heading, radians(30), 1e-12);
    scene_free(&scene);
}

TEST(the_captured_scene_of_version_1_has_its_ground)
{
    static const PatchKind KINDS[] = {PATCH_SLABS, PATCH_BRICKS, PATCH_LAWN, PATCH_LAWN};
    Scene scene = read_scene(SAMPLES "/v2/data/warren/scenes/square.xml");
    assert_int_equal(arrlen(scene.patches), G_N_ELEMENTS(KINDS));
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS) && i < arrlenu(scene.patches); i++) {
        assert_int_equal(scene.patches[i].kind, KINDS[i]);
        assert_int_equal(scene.patches[i].outline.count, i == 0 ? 4 : 3);
    }
    scene_free(&scene);
}

static Track read_ring(const char *path)
{
    g_autoptr(GBytes) contents = file_read(path, NULL);
    Track track = {0};
    assert_true(contents && track_from_xml(&track, "ring.xml", contents, NULL));
    return track;
}

TEST(the_track_has_its_land_and_shares_its_records_with_version_1)
{
    Track old = read_ring(SAMPLES "/v1/data/warren/tracks/ring.xml");
    Track new = read_ring(SAMPLES "/v2/data/warren/tracks/ring.xml");
    assert_true(old.land == LAND_CLASSIC && new.land == LAND_DESERT);
    assert_true(track_fingerprint(&old) == track_fingerprint(&new));
    track_free(&old);
    track_free(&new);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_has_its_credit_outlines_ground_and_left_hand_sign),
        cmocka_unit_test(the_case_has_its_people_hazard_and_what_if),
        cmocka_unit_test(the_case_has_its_street_measurement_notes_and_picture),
        cmocka_unit_test(the_captured_scene_of_version_1_has_its_ground),
        cmocka_unit_test(the_track_has_its_land_and_shares_its_records_with_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
