// Needs fonts for Japanese, Hebrew, Arabic, Thai and Devanagari: see scripts/packages.txt.
#include "draw/text_line.h"

#include <dlfcn.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#include "core/list.h"
#include "draw/font.h"
#include "testing.h"

static const FontStyle STYLE = {.size = 20};
static Font *font;

static const TextLine *line_of(const char *text)
{
    return font_line(font, STYLE, text);
}

// The left edge of the first grapheme of a part of the text.
static double left_of(const char *text, const char *part)
{
    const TextLine *line = line_of(text);
    list_each (grapheme, line->graphemes)
        if (text + grapheme->start == strstr(text, part))
            return grapheme->left;
    return NAN;
}

static int ink_of(const Font *baker, Glyph glyph)
{
    const Texture *atlas = font_atlas(baker);
    int ink = 0;
    for (int y = glyph.y; y < glyph.y + glyph.height; y++)
        for (int x = glyph.x; x < glyph.x + glyph.width; x++)
            ink += atlas->pixels[y * atlas->width + x];
    return ink;
}

// This one must run first.
TEST(text_that_inter_covers_loads_no_library)
{
    assert_false(line_of("Zürich, Αθήνα, Москва…\n\t→ 5 × 3° ⚠")->shaped);
    assert_null(dlopen("libpango-1.0.so.0", RTLD_LAZY | RTLD_NOLOAD));
    assert_null(dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NOLOAD));
}

TEST(other_scripts_are_drawn_in_the_systems_fonts)
{
    const char *const words[] = {"交差点で止まる", "שלום", "مرحبا", "สวัสดี", "नमस्ते"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        const TextLine *line = line_of(words[i]);
        assert_true(line->width > STYLE.size);
        list_each (glyph, line->glyphs) {
            assert_int_not_equal(glyph->face, FACE_INTER);
            assert_true(ink_of(font, font_glyph(font, STYLE, glyph)) > 0);
        }
    }
}

TEST(latin_among_them_stays_in_inter)
{
    double apart =
        font_line(font, STYLE, "Office 11 ")->width + font_line(font, STYLE, "鈴鹿")->width;
    assert_near(font_line(font, STYLE, "Office 11 鈴鹿")->width, apart, 1e-9);
    assert_int_equal(line_of("Office 11 鈴鹿")->glyphs[3].code, 'i');
}

TEST(arabic_letters_join)
{
    uint32_t alone = line_of("ب")->glyphs[0].code;
    const LineGlyph *joined = line_of("ببب")->glyphs;
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(joined[i].code, alone);
        assert_int_not_equal(joined[i].code, joined[(i + 1) % 3].code);
    }
}

TEST(hebrew_runs_leftwards_round_digits_and_latin)
{
    const char *text = "אב 12 (ג) xy";
    const char *const from_left[] = {"x", "y", ")", "ג", "(", "1", "2", "ב", "א"};
    for (size_t i = 1; i < G_N_ELEMENTS(from_left); i++)
        assert_true(left_of(text, from_left[i - 1]) < left_of(text, from_left[i]));
    assert_true(line_of(text)->right_to_left);
    assert_int_equal(line_of("(ג)")->glyphs[0].code, '(');
    assert_false(line_of("xy אב")->right_to_left);
}

TEST(a_letter_and_its_marks_are_one_step)
{
    assert_int_equal(text_line_step(line_of("ที่นี่"), 0, true), strlen("ที่"));
    assert_int_equal(text_line_step(line_of("किकि"), strlen("किकि"), false), strlen("कि"));
    assert_int_equal(text_line_step(line_of("कि"), 0, false), 0);
    assert_int_equal(text_line_step(line_of("कि"), strlen("कि"), true), strlen("कि"));
}

TEST(the_caret_starts_on_the_right_of_arabic_and_can_stand_within_a_ligature)
{
    const TextLine *line = line_of("سلام");
    assert_near(text_line_caret(line, 0), line->width, 0);
    assert_near(text_line_caret(line, strlen("سلام")), 0, 0);
    list_each (grapheme, line->graphemes)
        assert_int_equal(text_line_offset_at(line, text_line_caret(line, grapheme->end)),
                         grapheme->end);
}

TEST(any_mixture_gives_graphemes_that_cover_the_text_and_lie_on_the_line)
{
    const gunichar awkward[] = {'a',    ' ',    '\n',   '\t',   '(',     '1',     0xAD,   0x301,
                                0x5D0,  0x5B8,  0x644,  0x627,  0x915,   0x93F,   0x94D,  0xE17,
                                0xE33,  0x200D, 0x200F, 0x2028, 0x2029,  0x202E,  0x2067, 0x9234,
                                0xFE0F, 0xFFFC, 0xFFFF, 0x378,  0x1F407, 0x10FFFF};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < round % 12; i++)
            g_string_append_unichar(text,
                                    awkward[g_rand_int_range(random, 0, G_N_ELEMENTS(awkward))]);
        const TextLine *line = line_of(text->str);
        size_t end = 0;
        list_each (grapheme, line->graphemes) {
            assert_int_equal(grapheme->start, end);
            assert_between(grapheme->left, 0, grapheme->right);
            end = grapheme->end;
        }
        assert_int_equal(end, text->len);
        list_each (glyph, line->glyphs)
            font_glyph(font, STYLE, glyph);
    }
}

TEST(an_atlas_takes_thousands_of_characters_and_then_stops_growing)
{
    Font *signs = font_new(true);
    FontStyle style = {.size = 48, .bold = true};
    LineGlyph wanted = font_line(signs, style, "鈴")->glyphs[0];
    Glyph first = font_glyph(signs, style, &wanted);
    int ink = ink_of(signs, first), drawn = 0;
    for (gunichar character = 0x4E00; character <= 0x9FA0; character++) {
        char text[8] = "";
        g_unichar_to_utf8(character, text);
        const LineGlyph *glyph = font_line(signs, style, text)->glyphs;
        drawn += glyph->face != FACE_INTER && font_glyph(signs, style, glyph).width > 0;
    }
    assert_true(drawn > 4000);
    assert_int_equal(font_atlas(signs)->height, 16384);
    assert_int_equal(font_glyph(signs, style, &wanted).y, first.y);
    assert_int_equal(ink_of(signs, first), ink);
    font_free(signs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_inter_covers_loads_no_library),
        cmocka_unit_test(other_scripts_are_drawn_in_the_systems_fonts),
        cmocka_unit_test(latin_among_them_stays_in_inter),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(hebrew_runs_leftwards_round_digits_and_latin),
        cmocka_unit_test(a_letter_and_its_marks_are_one_step),
        cmocka_unit_test(the_caret_starts_on_the_right_of_arabic_and_can_stand_within_a_ligature),
        cmocka_unit_test(any_mixture_gives_graphemes_that_cover_the_text_and_lie_on_the_line),
        cmocka_unit_test(an_atlas_takes_thousands_of_characters_and_then_stops_growing),
    };
    font = font_new(false);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_free(font);
    return failures;
}
