// What version 2 adds to a scene and a track, value by value. These figures hold for good.
#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "race/track/track_xml.h"
#include "store/file.h"
#include "testing.h"

TEST(the_scene_has_its_credit_outlines_ground_and_left_hand_sign)
{
    static const SolidKind KINDS[] = {SOLID_BUILDING, SOLID_BUILDING_PART, SOLID_PARAPET,
                                      SOLID_PIER};
    static const int CORNERS[] = {3, 4, 0, 0};
    g_autoptr(GBytes) contents = file_read(SAMPLES "/v2/data/warren/scenes/quay.xml", NULL);
    Scene scene = {0};
    assert_true(contents && scene_from_xml(&scene, "quay.xml", contents, NULL));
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
        cmocka_unit_test(the_track_has_its_land_and_shares_its_records_with_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
