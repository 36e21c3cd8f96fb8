#include "ui/paint/text.h"

#include <glib.h>
#include <string.h>

#include "core/list.h"
#include "testing.h"

static Overlay overlay;

static Painter blank_page(void)
{
    mesh_clear(&overlay.mesh);
    return painter_new(&overlay, (Size){1280, 720}, 1);
}

static double width_of(const char *text)
{
    Painter painter = painter_new(&overlay, (Size){1280, 720}, 1);
    return text_width(&painter, TEXT_BODY, text);
}

static long lines_of(const char *text, double width)
{
    Painter painter = blank_page();
    return lround(paragraph_height(&painter, width, TEXT_BODY, text) /
                  paragraph_height(&painter, width, TEXT_BODY, "x"));
}

// The vertices that a label paints.
static GBytes *label_of(const char *text, double width)
{
    Painter painter = blank_page();
    paint_label(&painter, (ScreenRect){0, 0, width, UI_ROW}, ALIGN_LEFT, TEXT_BODY, UI_INK, text);
    return g_bytes_new(overlay.mesh.vertices, arrlenu(overlay.mesh.vertices) * sizeof(Vertex));
}

static bool shows_as(const char *text, double width, const char *expected)
{
    g_autoptr(GBytes) shown = label_of(text, width);
    g_autoptr(GBytes) whole = label_of(expected, 1000);
    return g_bytes_equal(shown, whole);
}

TEST(text_fits_by_whole_characters)
{
    Painter painter = blank_page();
    assert_int_equal(text_fit_length(&painter, TEXT_BODY, "ü€é", width_of("ü€")), strlen("ü€"));
    assert_int_equal(text_fit_length(&painter, TEXT_BODY, "ü€é", width_of("ü€") - 1), strlen("ü"));
    assert_int_equal(text_fit_length(&painter, TEXT_BODY, "ü€é", 0), 0);
}

TEST(only_a_label_that_is_too_long_ends_in_an_ellipsis)
{
    assert_true(shows_as("Zürich West", width_of("Zürich West"), "Zürich West"));
    assert_true(shows_as("Zürich West", width_of("Zü…"), "Zü…"));
    assert_false(shows_as("Zürich West", width_of("Zü…"), "Zür…"));
}

TEST(a_paragraph_breaks_at_spaces_and_newlines)
{
    assert_int_equal(lines_of("hop hop hop hop", width_of("hop hop hop hop")), 1);
    assert_int_equal(lines_of("hop hop hop hop", width_of("hop hop")), 2);
    assert_int_equal(lines_of("hop hop hop hop", width_of("hop ho")), 4);
    assert_int_equal(lines_of("hop\n\nhop", 1000), 3);
}

TEST(a_word_wider_than_a_line_is_broken_however_narrow_the_line)
{
    assert_int_equal(lines_of("ééééé", width_of("éé")), 3);
    assert_int_equal(lines_of("ééééé", 0), 5);
}

// The vertices that a paragraph paints.
static GBytes *paragraph_of(const char *text, double width)
{
    Painter painter = blank_page();
    paint_paragraph(&painter, (ScreenRect){.width = width}, ALIGN_LEFT, TEXT_BODY, UI_INK, text);
    return g_bytes_new(overlay.mesh.vertices, arrlenu(overlay.mesh.vertices) * sizeof(Vertex));
}

static bool wraps_as(const char *text, double width, const char *expected)
{
    g_autoptr(GBytes) wrapped = paragraph_of(text, width);
    g_autoptr(GBytes) broken = paragraph_of(expected, 1000);
    return g_bytes_equal(wrapped, broken);
}

TEST(scripts_without_spaces_wrap_where_their_readers_expect)
{
    assert_true(wraps_as("A 交差点で止まる", width_of("A 交差点で"), "A 交差点で\n止まる"));
    // No line starts with a full stop, and Thai breaks between words.
    assert_true(wraps_as("止まる。次", width_of("止まる"), "止ま\nる。次"));
    assert_true(wraps_as("ภาษาไทย", width_of("ภาษาไท"), "ภาษา\nไทย"));
    assert_true(wraps_as("時速 km/h", width_of("時速 km/"), "時速\nkm/h"));
}

TEST(a_very_long_paragraph_wraps_as_a_short_one_does)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 1000; i++)
        g_string_append(text, "交差点");
    assert_int_equal(lines_of(text->str, width_of("交差点交差点")), 500);
}

TEST(every_line_of_a_hebrew_paragraph_reads_from_the_right_margin)
{
    g_bytes_unref(paragraph_of("שלום\u00A0שלום abc.", width_of("שלום\u00A0שלום") + 1));
    // The full stop ends the second line, so it is that line's first and leftmost glyph.
    const Vertex *last = &arrlast(overlay.mesh.vertices), *stop = last - 12;
    assert_near(last->position.x, width_of("שלום\u00A0שלום"), 3);
    assert_true(stop->position.x - stop[-1].position.x < 5);
}

TEST(elision_keeps_marks_with_their_letters_and_never_overruns)
{
    assert_true(shows_as("ที่นี่ที่นี่ที่นี่", width_of("ที่นี่…"), "ที่นี่…"));
    for (int width = 20; width < 90; width++) {
        g_bytes_unref(label_of("مستشفى بيتنبيب الشمس", width));
        list_each (vertex, overlay.mesh.vertices)
            assert_true(vertex->position.x <= width + 3);
    }
}

TEST(a_sliver_of_a_window_is_only_a_few_pages_long)
{
    assert_between(painter_new(&overlay, (Size){1, 8192}, 1).height, UI_PAGE_HEIGHT, 20000);
    assert_between(painter_new(&overlay, (Size){8192, 1}, 1).width, UI_PAGE_WIDTH, 20000);
    Painter wide = painter_new(&overlay, (Size){7680, 1080}, 1);
    assert_near(wide.width * wide.scale, 7680, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_fits_by_whole_characters),
        cmocka_unit_test(only_a_label_that_is_too_long_ends_in_an_ellipsis),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_and_newlines),
        cmocka_unit_test(a_word_wider_than_a_line_is_broken_however_narrow_the_line),
        cmocka_unit_test(scripts_without_spaces_wrap_where_their_readers_expect),
        cmocka_unit_test(a_very_long_paragraph_wraps_as_a_short_one_does),
        cmocka_unit_test(every_line_of_a_hebrew_paragraph_reads_from_the_right_margin),
        cmocka_unit_test(elision_keeps_marks_with_their_letters_and_never_overruns),
        cmocka_unit_test(a_sliver_of_a_window_is_only_a_few_pages_long),
    };
    overlay.font = font_new(false);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mesh_free(&overlay.mesh);
    font_free(overlay.font);
    return failures;
}
