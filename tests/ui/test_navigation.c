#include "ui/fixture.h"
#include "ui/widgets.h"

#define SHOWN 3

static const ScreenRect LIST = {0, 0, 300, SHOWN *(UI_ROW + UI_GAP)};

// a b c
// wide-
// d   e
static void grid(Fixture *fixture)
{
    static const struct {
        const char *name;
        ScreenRect area;
    } BUTTONS[] = {
        {"a", {0, 0, 90, 30}},      {"b", {100, 0, 90, 30}},  {"c", {200, 0, 90, 30}},
        {"wide", {0, 40, 290, 30}}, {"e", {200, 80, 90, 30}}, {"d", {0, 80, 90, 30}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BUTTONS); i++)
        ui_button(&fixture->ui, BUTTONS[i].area, BUTTONS[i].name, BUTTON_PLAIN);
}

static void list_and_button(Fixture *fixture)
{
    ListRows rows = ui_list(&fixture->ui, LIST, fixture->count, &fixture->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);
        ui_item(&fixture->ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, name, "");
    }
    ui_button(&fixture->ui, (ScreenRect){0, 200, 300, UI_ROW}, "Back", BUTTON_PLAIN);
}

static Fixture *fixture_with_list(int count)
{
    Fixture *fixture = fixture_new(list_and_button);
    fixture->count = count;
    ui_restart(&fixture->ui, FOCUS_NOWHERE);
    fixture_tick(fixture);
    return fixture;
}

// Presses a key once for each of the names, which are where the focus must go.
static void assert_visits(Fixture *fixture, Key key, const char *names)
{
    g_auto(GStrv) expected = g_strsplit(names, " ", -1);
    for (char **name = expected; *name; name++) {
        fixture_press(fixture, key);
        assert_string_equal(fixture_focus(fixture), *name);
    }
}

static void turn_wheel(Fixture *fixture, double notches)
{
    input_handle(&fixture->input, (Event){.kind = EVENT_SCROLL, .scroll = notches});
    fixture_tick(fixture);
}

TEST(arrows_go_by_place_and_wrap_only_up_and_down)
{
    Fixture *fixture = fixture_new(grid);
    assert_visits(fixture, KEY_DOWN, "wide d a");
    assert_visits(fixture, KEY_RIGHT, "b c c");
    assert_visits(fixture, KEY_PAD_UP, "e");
    assert_visits(fixture, KEY_PAD_LEFT_STICK_LEFT, "d d");
    fixture_free(fixture);
}

TEST(tab_goes_by_order_and_backwards_with_shift)
{
    Fixture *fixture = fixture_new(grid);
    assert_visits(fixture, KEY_TAB, "b c wide e d a");
    down(&fixture->input, KEY_LEFT_SHIFT);
    assert_visits(fixture, KEY_TAB, "d e");
    fixture_free(fixture);
}

TEST(keys_reach_every_row_of_a_list_before_they_leave_it)
{
    Fixture *fixture = fixture_with_list(6);
    assert_visits(fixture, KEY_DOWN, "1 2 3 4 5 Back");
    assert_visits(fixture, KEY_UP, "5 4 3 2 1 0 Back");
    fixture_free(fixture);
}

TEST(the_wheel_scrolls_the_list_under_the_pointer_as_far_as_its_ends)
{
    Fixture *fixture = fixture_with_list(20);
    point(&fixture->input, 600, 10);
    turn_wheel(fixture, -1);
    assert_int_equal(fixture->scroll, 0);
    point(&fixture->input, 10, 10);
    turn_wheel(fixture, -1);
    assert_int_equal(fixture->scroll, 2);
    turn_wheel(fixture, -1e6);
    assert_int_equal(fixture->scroll, 20 - SHOWN);
    turn_wheel(fixture, 1e6);
    assert_int_equal(fixture->scroll, 0);
    fixture_free(fixture);
}

TEST(the_bar_scrolls_to_where_it_is_clicked)
{
    Fixture *fixture = fixture_with_list(20);
    point(&fixture->input, LIST.width - 1, LIST.height - 1);
    fixture_press(fixture, KEY_MOUSE_LEFT);
    assert_int_equal(fixture->scroll, 20 - SHOWN);
    fixture_free(fixture);
}

TEST(a_scrolled_list_that_shrinks_shows_only_rows_that_it_has)
{
    Fixture *fixture = fixture_with_list(20);
    fixture->scroll = 17;
    fixture->count = 4;
    fixture_tick(fixture);
    assert_string_equal(fixture_focus(fixture), "1");
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_go_by_place_and_wrap_only_up_and_down),
        cmocka_unit_test(tab_goes_by_order_and_backwards_with_shift),
        cmocka_unit_test(keys_reach_every_row_of_a_list_before_they_leave_it),
        cmocka_unit_test(the_wheel_scrolls_the_list_under_the_pointer_as_far_as_its_ends),
        cmocka_unit_test(the_bar_scrolls_to_where_it_is_clicked),
        cmocka_unit_test(a_scrolled_list_that_shrinks_shows_only_rows_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
