#include "desk.h"
#include "ui/text_field.h"
#include "ui/typing.h"

static const Area ROW = {0, 0, 400, UI_ROW};

static void text_field(Desk *desk)
{
    Typed typed = ui_text_field(&desk->ui, ROW, "Name", desk->text);
    if (typed.text) {
        g_free(desk->text);
        desk->text = g_strdup(typed.text);
    }
}

static void number_field(Desk *desk)
{
    ui_number_field(&desk->ui, ROW, "Width", &desk->number, (Range){-5, 20, 0.5, " m"});
}

static const char *entered(Desk *desk)
{
    desk_press(desk, KEY_ENTER);
    return desk->text;
}

static double number_after(Desk *desk, const char *typed)
{
    desk_type(desk, typed);
    desk_press(desk, KEY_ENTER);
    return desk->number;
}

TEST(the_caret_moves_and_erases_by_whole_characters)
{
    Desk *desk = desk_new(text_field);
    desk_type(desk, "aü€🐇z");
    desk_press(desk, KEY_LEFT);
    desk_press(desk, KEY_BACKSPACE);
    desk_press(desk, KEY_HOME);
    desk_press(desk, KEY_BACKSPACE);
    desk_press(desk, KEY_RIGHT);
    desk_press(desk, KEY_DELETE);
    desk_type(desk, "é");
    desk_press(desk, KEY_END);
    desk_press(desk, KEY_DELETE);
    assert_string_equal(entered(desk), "aé€z");
    desk_free(desk);
}

TEST(a_selection_is_cut_pasted_and_typed_over)
{
    Desk *desk = desk_new(text_field);
    desk_type(desk, "Malmö");
    desk_chord(desk, KEY_LEFT_SHIFT, KEY_LEFT);
    desk_chord(desk, KEY_LEFT_SHIFT, KEY_LEFT);
    desk_chord(desk, KEY_LEFT_CONTROL, KEY_X);
    assert_string_equal(desk->clipboard, "mö");
    desk_press(desk, KEY_HOME);
    desk_chord(desk, KEY_LEFT_CONTROL, KEY_V);
    assert_string_equal(entered(desk), "möMal");

    desk_type(desk, "old");
    desk_chord(desk, KEY_LEFT_CONTROL, KEY_A);
    desk_type(desk, "new");
    assert_string_equal(entered(desk), "new");
    desk_free(desk);
}

TEST(escape_abandons_an_edit)
{
    Desk *desk = desk_new(text_field);
    desk_type(desk, "kept");
    desk_press(desk, KEY_ENTER);
    desk_type(desk, "dropped");
    desk_press(desk, KEY_ESCAPE);
    assert_string_equal(desk->text, "kept");
    desk_free(desk);
}

TEST(pasted_text_becomes_one_line_and_stops_at_the_limit)
{
    Desk *desk = desk_new(text_field);
    desk_write_clipboard(desk, "é\né\t");
    for (int i = 0; i < TYPING_LIMIT / 4 + 2; i++)
        desk_chord(desk, KEY_LEFT_CONTROL, KEY_V);
    desk_type(desk, "x");
    assert_int_equal(g_utf8_strlen(entered(desk), -1), TYPING_LIMIT);
    assert_true(g_str_has_suffix(desk->text, "é é "));
    desk_free(desk);
}

TEST(a_number_takes_a_decimal_point_or_comma_and_its_unit)
{
    Desk *desk = desk_new(number_field);
    assert_near(number_after(desk, "2.25"), 2.25, 0);
    assert_near(number_after(desk, "-1,5"), -1.5, 0);
    assert_near(number_after(desk, " 7 m"), 7, 0);
    assert_false(desk->refused);
    desk_free(desk);
}

TEST(a_number_stays_in_its_range_whether_typed_or_stepped)
{
    Desk *desk = desk_new(number_field);
    assert_near(number_after(desk, "-99"), -5, 0);
    assert_near(number_after(desk, "99"), 20, 0);
    desk_press(desk, KEY_RIGHT);
    desk_press(desk, KEY_LEFT);
    assert_near(desk->number, 19.5, 0);
    desk_free(desk);
}

static void assert_refused(const char *typed)
{
    Desk *desk = desk_new(number_field);
    desk->number = 3;
    assert_near(number_after(desk, typed), 3, 0);
    assert_true(desk->refused);
    desk_free(desk);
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
        cmocka_unit_test(a_selection_is_cut_pasted_and_typed_over),
        cmocka_unit_test(escape_abandons_an_edit),
        cmocka_unit_test(pasted_text_becomes_one_line_and_stops_at_the_limit),
        cmocka_unit_test(a_number_takes_a_decimal_point_or_comma_and_its_unit),
        cmocka_unit_test(a_number_stays_in_its_range_whether_typed_or_stepped),
        cmocka_unit_test(what_is_not_a_number_is_refused),
        cmocka_unit_test(what_only_starts_as_a_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
