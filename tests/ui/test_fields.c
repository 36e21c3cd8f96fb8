#include "ui/fixture.h"
#include "ui/text_edit.h"
#include "ui/text_field.h"

static const ScreenRect ROW = {0, 0, 400, UI_ROW};

static void text_field(Fixture *fixture)
{
    TextFieldResult typed = ui_text_field(&fixture->ui, ROW, "Name", fixture->text);
    if (typed.text) {
        g_free(fixture->text);
        fixture->text = g_strdup(typed.text);
    }
}

static void number_field(Fixture *fixture)
{
    ui_number_field(&fixture->ui, ROW, "Width", &fixture->number,
                    (Range){.min = -5, .max = 20, .step = 0.5, .unit = " m"});
}

static const char *entered(Fixture *fixture)
{
    fixture_press(fixture, KEY_ENTER);
    return fixture->text;
}

static double number_after(Fixture *fixture, const char *typed)
{
    fixture_type(fixture, typed);
    fixture_press(fixture, KEY_ENTER);
    return fixture->number;
}

TEST(the_caret_moves_and_erases_by_whole_characters)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_type(fixture, "aü€🐇z");
    fixture_press(fixture, KEY_LEFT);
    fixture_press(fixture, KEY_BACKSPACE);
    fixture_press(fixture, KEY_HOME);
    fixture_press(fixture, KEY_BACKSPACE);
    fixture_press(fixture, KEY_RIGHT);
    fixture_press(fixture, KEY_DELETE);
    fixture_type(fixture, "é");
    fixture_press(fixture, KEY_END);
    fixture_press(fixture, KEY_DELETE);
    assert_string_equal(entered(fixture), "aé€z");
    fixture_free(fixture);
}

TEST(the_caret_steps_over_a_letter_with_its_marks_and_backspace_takes_one_mark)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_type(fixture, "ที่นี่ดี");
    fixture_press(fixture, KEY_LEFT);
    fixture_press(fixture, KEY_BACKSPACE);
    fixture_press(fixture, KEY_HOME);
    fixture_press(fixture, KEY_DELETE);
    assert_string_equal(entered(fixture), "นีดี");
    fixture_free(fixture);
}

TEST(in_hebrew_the_arrows_go_the_way_that_they_point)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_type(fixture, "אבג");
    fixture_press(fixture, KEY_HOME);
    fixture_press(fixture, KEY_LEFT);
    fixture_chord(fixture, KEY_LEFT_SHIFT, KEY_LEFT);
    fixture_chord(fixture, KEY_LEFT_CONTROL, KEY_C);
    assert_string_equal(fixture->clipboard, "ב");
    fixture_free(fixture);
}

TEST(a_selection_is_cut_pasted_and_typed_over)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_type(fixture, "Malmö");
    fixture_chord(fixture, KEY_LEFT_SHIFT, KEY_LEFT);
    fixture_chord(fixture, KEY_LEFT_SHIFT, KEY_LEFT);
    fixture_chord(fixture, KEY_LEFT_CONTROL, KEY_X);
    assert_string_equal(fixture->clipboard, "mö");
    fixture_press(fixture, KEY_HOME);
    fixture_chord(fixture, KEY_LEFT_CONTROL, KEY_V);
    assert_string_equal(entered(fixture), "möMal");

    fixture_type(fixture, "old");
    fixture_chord(fixture, KEY_LEFT_CONTROL, KEY_A);
    fixture_type(fixture, "new");
    assert_string_equal(entered(fixture), "new");
    fixture_free(fixture);
}

TEST(escape_cancels_an_edit)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_type(fixture, "kept");
    fixture_press(fixture, KEY_ENTER);
    fixture_type(fixture, "dropped");
    fixture_press(fixture, KEY_ESCAPE);
    assert_string_equal(fixture->text, "kept");
    fixture_free(fixture);
}

TEST(pasted_text_becomes_one_line_and_stops_at_the_limit)
{
    Fixture *fixture = fixture_new(text_field);
    fixture_write_clipboard(fixture, "é\né\t");
    for (int i = 0; i < TEXT_EDIT_LIMIT / 4 + 2; i++)
        fixture_chord(fixture, KEY_LEFT_CONTROL, KEY_V);
    fixture_type(fixture, "x");
    assert_int_equal(g_utf8_strlen(entered(fixture), -1), TEXT_EDIT_LIMIT);
    assert_true(g_str_has_suffix(fixture->text, "é é "));
    fixture_free(fixture);
}

TEST(a_number_takes_a_decimal_point_or_comma_and_its_unit)
{
    Fixture *fixture = fixture_new(number_field);
    assert_near(number_after(fixture, "2.25"), 2.25, 0);
    assert_near(number_after(fixture, "-1,5"), -1.5, 0);
    assert_near(number_after(fixture, " 7 m"), 7, 0);
    assert_false(fixture->refused);
    fixture_free(fixture);
}

TEST(a_number_stays_in_its_range_whether_typed_or_stepped)
{
    Fixture *fixture = fixture_new(number_field);
    assert_near(number_after(fixture, "-99"), -5, 0);
    assert_near(number_after(fixture, "99"), 20, 0);
    fixture_press(fixture, KEY_RIGHT);
    fixture_press(fixture, KEY_LEFT);
    assert_near(fixture->number, 19.5, 0);
    fixture_free(fixture);
}

static void assert_refused(const char *typed)
{
    Fixture *fixture = fixture_new(number_field);
    fixture->number = 3;
    assert_near(number_after(fixture, typed), 3, 0);
    assert_true(fixture->refused);
    fixture_free(fixture);
}

TEST(what_is_not_a_number_is_refused)
{
    assert_refused("wide");
    assert_refused("nan");
    assert_refused("1e999");
}

TEST(what_only_starts_as_a_number_is_refused)
{
    assert_refused("1,234.5");
    assert_refused("1o");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_moves_and_erases_by_whole_characters),
        cmocka_unit_test(the_caret_steps_over_a_letter_with_its_marks_and_backspace_takes_one_mark),
        cmocka_unit_test(in_hebrew_the_arrows_go_the_way_that_they_point),
        cmocka_unit_test(a_selection_is_cut_pasted_and_typed_over),
        cmocka_unit_test(escape_cancels_an_edit),
        cmocka_unit_test(pasted_text_becomes_one_line_and_stops_at_the_limit),
        cmocka_unit_test(a_number_takes_a_decimal_point_or_comma_and_its_unit),
        cmocka_unit_test(a_number_stays_in_its_range_whether_typed_or_stepped),
        cmocka_unit_test(what_is_not_a_number_is_refused),
        cmocka_unit_test(what_only_starts_as_a_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
