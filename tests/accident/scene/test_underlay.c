#include "accident/scene/underlay.h"

#include <string.h>

#include "accident/scene/scene_xml.h"
#include "core/random.h"
#include "testing.h"

// Black, with a white top left quarter.
static GBytes *marked_jpeg(int width, int height)
{
    Image image = image_new(width, height);
    for (int y = 0; y < height / 2; y++)
        memset(image_pixel(&image, 0, y), 255, 3 * (size_t)(width / 2));
    GBytes *file = image_encode_jpeg(&image, 90);
    image_free(&image);
    return file;
}

static GBytes *with_orientation(GBytes *jpeg, uint8_t orientation, bool is_little_endian)
{
    uint8_t big[] = "\xFF\xE1\0\x22"
                    "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0";
    uint8_t little[] = "\xFF\xE1\0\x22"
                       "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0?\0\0\0\0\0\0";
    uint8_t *segment = is_little_endian ? little : big;
    *(uint8_t *)memchr(segment, '?', sizeof big) = orientation;
    const uint8_t *data = g_bytes_get_data(jpeg, NULL);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), data, 2);
    g_byte_array_append(file, segment, sizeof big);
    g_byte_array_append(file, data + 2, (guint)g_bytes_get_size(jpeg) - 2);
    return g_byte_array_free_to_bytes(file);
}

TEST(every_orientation_is_turned_upright_and_the_metadata_is_dropped)
{
    // Where the stored top left corner is shown, by the EXIF standard: right, and bottom.
    static const bool CORNERS[9][2] = {
        [2] = {1, 0}, [3] = {1, 1}, [4] = {0, 1}, [6] = {1, 0}, [7] = {1, 1}, [8] = {0, 1}};
    g_autoptr(GBytes) plain = marked_jpeg(48, 32);
    for (uint8_t i = 0; i < 16; i++) {
        uint8_t orientation = 1 + i / 2;
        g_autoptr(GBytes) file = with_orientation(plain, orientation, i % 2);
        Underlay underlay = {0};
        assert_true(underlay_import(&underlay, file, NULL));
        Image image = underlay_decode(&underlay);
        assert_int_equal(image.width, orientation < 5 ? 48 : 32);
        assert_near(underlay.width / underlay.height, (double)image.width / image.height, 1e-9);
        assert_between(*image_pixel(&image, CORNERS[orientation][0] * (image.width - 1),
                                    CORNERS[orientation][1] * (image.height - 1)),
                       240, 255);
        const char *bytes = g_bytes_get_data(underlay.image, NULL);
        for (size_t at = 0; at + 4 <= g_bytes_get_size(underlay.image); at++)
            assert_memory_not_equal(bytes + at, "Exif", 4);
        image_free(&image);
        g_bytes_unref(underlay.image);
    }
}

TEST(a_wide_picture_is_shrunk_and_one_past_the_limit_is_refused)
{
    g_autoptr(GBytes) wide = marked_jpeg(6000, 12), wider = marked_jpeg(IMAGE_MAX_SIDE + 1, 12);
    Underlay underlay = {0};
    g_autoptr(GError) error = NULL;
    assert_false(underlay_import(&underlay, wider, &error));
    assert_non_null(strstr(error->message, "8193 by 12 pixels"));
    assert_false(underlay_check(wide, NULL));
    assert_true(underlay_import(&underlay, wide, NULL));
    Image image = underlay_decode(&underlay);
    assert_int_equal(image.width, UNDERLAY_MAX_SIDE);
    assert_int_equal(image.height, 8);
    assert_between(*image_pixel(&image, 2030, 1), 240, 255);
    assert_between(*image_pixel(&image, 2066, 1), 0, 15);
    image_free(&image);
    g_bytes_unref(underlay.image);
}

TEST(a_file_that_is_cut_short_is_refused)
{
    g_autoptr(GBytes) plain = marked_jpeg(16, 16), whole = with_orientation(plain, 6, false);
    for (size_t size = 0; size < g_bytes_get_size(whole) - 2; size++) {
        g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(whole, NULL), size);
        g_autoptr(GError) error = NULL;
        assert_false(underlay_import(&(Underlay){0}, part, &error));
        assert_non_null(error);
    }
}

// A sound JPEG, with so many bytes in all.
static Scene scene_with_picture(size_t size)
{
    GByteArray *file = g_bytes_unref_to_array(marked_jpeg(16, 16));
    Random random = random_at(1, 0, 0, 0);
    size_t end = file->len;
    g_byte_array_set_size(file, (guint)size);
    for (size_t i = end; i < size; i++)
        file->data[i] = (uint8_t)random_next(&random);
    Scene scene = scene_new();
    scene.underlay = (Underlay){g_byte_array_free_to_bytes(file), {{3, -4}, radians(30)}, 80, 60};
    return scene;
}

TEST(the_largest_picture_survives_a_save_and_stays_out_of_snapshots)
{
    Scene scene = scene_with_picture(UNDERLAY_MAX_MIB << 20), read = {0}, restored = {0};
    g_autoptr(GBytes) saved = scene_to_xml(&scene), snapshot = scene_to_snapshot(&scene);
    assert_true(scene_from_xml(&read, "a.xml", saved, NULL));
    assert_true(g_bytes_equal(read.underlay.image, scene.underlay.image));
    assert_near(
        vec2_distance(underlay_point(&read.underlay, 1, 0), underlay_point(&scene.underlay, 1, 0)),
        0, 1e-9);
    assert_between(g_bytes_get_size(snapshot), 1, 200);
    assert_true(scene_from_snapshot(&restored, "a.xml", snapshot, scene.underlay.image, NULL));
    assert_ptr_equal(restored.underlay.image, scene.underlay.image);
    scene_free(&restored);
    scene_free(&read);
    scene_free(&scene);
}

TEST(a_bad_embedded_picture_names_its_line_and_its_cause)
{
    static const char *const CASES[][2] = {
        {"", "a.xml:2: the picture is empty"},
        {"<data>R0lGODlh</data>", "a.xml:2: the picture is in GIF format; save it as PNG or JPEG"},
        {"<data>iVBORw0KGgo=</data>", "a.xml:2: the picture is a damaged or incomplete PNG"},
        {"<data>not base64!</data>", "a.xml:2: the picture is neither a PNG nor a JPEG"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strdup_printf(
            "<scene version='2'>\n<picture centre='0,0' width='9' height='9'>%s</picture></scene>",
            CASES[i][0]);
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
        g_autoptr(GError) error = NULL;
        assert_false(scene_from_xml(&(Scene){0}, "a.xml", bytes, &error));
        assert_string_equal(error->message, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_orientation_is_turned_upright_and_the_metadata_is_dropped),
        cmocka_unit_test(a_wide_picture_is_shrunk_and_one_past_the_limit_is_refused),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(the_largest_picture_survives_a_save_and_stays_out_of_snapshots),
        cmocka_unit_test(a_bad_embedded_picture_names_its_line_and_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
