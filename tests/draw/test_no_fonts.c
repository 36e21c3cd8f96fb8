// A system with no fonts at all.
#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/list.h"
#include "draw/font.h"
#include "testing.h"

TEST(what_no_font_has_is_a_box_and_the_rest_is_readable)
{
    Font *font = font_new(false);
    FontStyle style = {.size = 20};
    const TextLine *line = font_line(font, style, "A 鈴 ש م");
    assert_int_equal(arrlen(line->glyphs), 7);
    assert_int_equal(line->glyphs[0].code, 'A');
    list_each (glyph, line->glyphs) {
        assert_int_equal(glyph->face, FACE_INTER);
        assert_true(glyph->code == ' ' || font_glyph(font, style, glyph).width > 0);
    }
    font_free(font);
}

int main(void)
{
    g_autofree char *config = NULL;
    close(g_file_open_tmp("fonts-XXXXXX.conf", &config, NULL));
    g_file_set_contents(config,
                        "<fontconfig><cachedir prefix=\"xdg\">fontconfig</cachedir></fontconfig>",
                        -1, NULL);
    g_setenv("FONTCONFIG_FILE", config, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_no_font_has_is_a_box_and_the_rest_is_readable),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    g_remove(config);
    return failures;
}
