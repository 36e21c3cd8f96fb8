#include "desk.h"
#include "ui/list.h"
#include "ui/widgets.h"

#define SHOWN 3

static const Area LIST = {0, 0, 300, SHOWN *(UI_ROW + UI_GAP)};

// a b c
// wide-
// d   e
static void grid(Desk *desk)
{
    static const struct {
        const char *name;
        Area area;
    } BUTTONS[] = {
        {"a", {0, 0, 90, 30}},      {"b", {100, 0, 90, 30}},  {"c", {200, 0, 90, 30}},
        {"wide", {0, 40, 290, 30}}, {"e", {200, 80, 90, 30}}, {"d", {0, 80, 90, 30}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BUTTONS); i++)
        ui_button(&desk->ui, BUTTONS[i].area, BUTTONS[i].name, BUTTON_PLAIN);
}

static void list_and_button(Desk *desk)
{
    Rows rows = ui_list(&desk->ui, LIST, desk->count, &desk->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);
        ui_item(&desk->ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, name, "");
    }
    ui_button(&desk->ui, (Area){0, 200, 300, UI_ROW}, "Back", BUTTON_PLAIN);
}

static Desk *desk_with_list(int count)
{
    Desk *desk = desk_new(list_and_button);
    desk->count = count;
    ui_restart(&desk->ui, FOCUS_NOWHERE);
    desk_tick(desk);
    return desk;
}

// Presses a key once for each of the names, which are where the focus must go.
static void assert_visits(Desk *desk, Key key, const char *names)
{
    g_auto(GStrv) expected = g_strsplit(names, " ", -1);
    for (char **name = expected; *name; name++) {
        desk_press(desk, key);
        assert_string_equal(desk_focus(desk), *name);
    }
}

static void turn_wheel(Desk *desk, double notches)
{
    input_handle(&desk->input, (Event){.kind = EVENT_SCROLL, .scroll = notches});
    desk_tick(desk);
}

TEST(arrows_go_by_place_and_wrap_only_up_and_down)
{
    Desk *desk = desk_new(grid);
    assert_visits(desk, KEY_DOWN, "wide d a");
    assert_visits(desk, KEY_RIGHT, "b c c");
    assert_visits(desk, KEY_PAD_UP, "e");
    assert_visits(desk, KEY_PAD_LEFT_STICK_LEFT, "d d");
    desk_free(desk);
}

TEST(tab_goes_by_order_and_backwards_with_shift)
{
    Desk *desk = desk_new(grid);
    assert_visits(desk, KEY_TAB, "b c wide e d a");
    down(&desk->input, KEY_LEFT_SHIFT);
    assert_visits(desk, KEY_TAB, "d e");
    desk_free(desk);
}

TEST(keys_reach_every_row_of_a_list_before_they_leave_it)
{
    Desk *desk = desk_with_list(6);
    assert_visits(desk, KEY_DOWN, "1 2 3 4 5 Back");
    assert_visits(desk, KEY_UP, "5 4 3 2 1 0 Back");
    desk_free(desk);
}

TEST(the_wheel_scrolls_the_list_under_the_pointer_as_far_as_its_ends)
{
    Desk *desk = desk_with_list(20);
    point(&desk->input, 600, 10);
    turn_wheel(desk, -1);
    assert_int_equal(desk->scroll, 0);
    point(&desk->input, 10, 10);
    turn_wheel(desk, -1);
    assert_int_equal(desk->scroll, 2);
    turn_wheel(desk, -1e6);
    assert_int_equal(desk->scroll, 20 - SHOWN);
    turn_wheel(desk, 1e6);
    assert_int_equal(desk->scroll, 0);
    desk_free(desk);
}

TEST(the_bar_scrolls_to_where_it_is_clicked)
{
    Desk *desk = desk_with_list(20);
    point(&desk->input, LIST.width - 1, LIST.height - 1);
    desk_press(desk, KEY_MOUSE_LEFT);
    assert_int_equal(desk->scroll, 20 - SHOWN);
    desk_free(desk);
}

TEST(a_scrolled_list_that_shrinks_shows_only_rows_that_it_has)
{
    Desk *desk = desk_with_list(20);
    desk->scroll = 17;
    desk->count = 4;
    desk_tick(desk);
    assert_string_equal(desk_focus(desk), "1");
    desk_free(desk);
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
