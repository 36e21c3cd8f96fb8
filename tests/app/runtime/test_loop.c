#include "app/runtime/loop.h"

#include <string.h>

#include "core/scalar.h"
#include "screens/screen_table.h"
#include "testing.h"

// A level that counts what it is given, with all that a loop needs around it.
typedef struct {
    Screen screen;
    Script script;
    Loop loop;
    int ticks, presses, last_press, ticks_held;
} Counter;

static void count_tick(Screen *screen, const Input *input)
{
    Counter *counter = (Counter *)screen;
    if (input_pressed(input, ACTION_FORWARD)) {
        counter->presses++;
        counter->last_press = counter->ticks;
    }
    counter->ticks_held += input_held(input, ACTION_FORWARD);
    counter->ticks++;
}

static json_t *describe_count(const Screen *screen)
{
    return json_pack("{s:i}", "ticks", ((const Counter *)screen)->ticks);
}

// Only a screen that draws is a level.
static void draw_nothing(G_GNUC_UNUSED Screen *screen, G_GNUC_UNUSED ViewParams view_params,
                         G_GNUC_UNUSED double blend, G_GNUC_UNUSED Frame *frame)
{
}

static Counter *counter_new(const char *script)
{
    static const ScreenKind KIND = {
        .name = "counter", .tick = count_tick, .draw = draw_nothing, .describe = describe_count};
    Counter *counter = screen_new(&KIND, sizeof *counter);
    counter->screen.title = g_strdup("counter");
    if (script) {
        g_autoptr(GBytes) contents = g_bytes_new(script, strlen(script));
        assert_true(script_parse(&counter->script, "script", contents, NULL));
    }
    Shell *shell = shell_new(SCREEN_TABLE, profile_in_memory(), (Size){1280, 720}, (Clipboard){0});
    shell_push(shell, &counter->screen);
    counter->loop = loop_new(shell, script ? &counter->script : NULL);
    return counter;
}

static void counter_free(Counter *counter)
{
    Shell *shell = counter->loop.shell;
    Profile *profile = shell->profile;
    script_free(&counter->script);
    loop_free(&counter->loop);
    shell_free(shell); // and with it the counter, which is its screen
    profile_free(profile);
}

static void run_frame(Counter *counter, double seconds)
{
    loop_add_time(&counter->loop, seconds);
    while (loop_run(&counter->loop))
        ;
}

static void run_to_end(Counter *counter, double frame_seconds)
{
    while (!loop_finished(&counter->loop))
        run_frame(counter, frame_seconds);
}

static void send_key(Counter *counter, EventKind kind, Key key)
{
    loop_handle(&counter->loop, (Event){.kind = kind, .key = key});
}

static void send_tap(Counter *counter, Key key)
{
    send_key(counter, EVENT_KEY_DOWN, key);
    send_key(counter, EVENT_KEY_UP, key);
}

static void send_click(Counter *counter, vec2s place)
{
    loop_handle(&counter->loop, (Event){.kind = EVENT_POINTER, .pointer = {place.x, place.y}});
    send_tap(counter, KEY_MOUSE_LEFT);
}

static void send_focus(Counter *counter, bool focused)
{
    loop_handle(&counter->loop, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static vec2s place_of(const Counter *counter, const char *widget)
{
    const PlacedWidget *stop = ui_find(&counter->loop.shell->ui, widget);
    assert_non_null(stop);
    return area_centre(stop->pixels);
}

static const char *top_name(const Counter *counter)
{
    return shell_top(counter->loop.shell)->kind->name;
}

TEST(time_left_over_becomes_the_blend)
{
    Counter *counter = counter_new(NULL);
    run_frame(counter, 2.25 * TICK);
    assert_int_equal(counter->ticks, 2);
    assert_near(loop_blend(&counter->loop), 0.25, 1e-9);
    run_frame(counter, 0.8 * TICK);
    assert_int_equal(counter->ticks, 3);
    counter_free(counter);
}

TEST(a_stall_is_not_caught_up_in_full)
{
    Counter *counter = counter_new(NULL);
    run_frame(counter, 60);
    run_frame(counter, 0);
    assert_int_equal(counter->ticks, 30);
    counter_free(counter);
}

TEST(a_tap_is_used_once_whether_its_frame_runs_no_tick_or_many)
{
    Counter *counter = counter_new(NULL);
    send_key(counter, EVENT_KEY_DOWN, KEY_W);
    send_key(counter, EVENT_KEY_UP, KEY_W);
    run_frame(counter, TICK / 4);
    assert_int_equal(counter->presses, 0);
    run_frame(counter, 10 * TICK);
    assert_int_equal(counter->presses, 1);
    assert_int_equal(counter->ticks_held, 1);
    counter_free(counter);
}

TEST(script_events_land_on_the_same_ticks_at_any_frame_rate)
{
    const double rates[] = {2, 15, 60, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        Counter *counter = counter_new("0 key W\n0.51 down W\n1 up W\n1.3 state");
        run_to_end(counter, 1 / rates[i]);
        assert_int_equal(counter->presses, 2);
        assert_int_equal(counter->last_press, 62);
        assert_int_equal(counter->ticks_held, 1 + 58);
        assert_int_equal(counter->ticks, 156);
        counter_free(counter);
    }
}

TEST(losing_focus_pauses_releases_and_frees_the_cursor)
{
    Counter *counter = counter_new(NULL);
    counter->screen.captures_cursor = true;
    send_key(counter, EVENT_KEY_DOWN, KEY_W);
    send_focus(counter, false);
    run_frame(counter, 0.125);
    assert_int_equal(counter->ticks, 0);
    assert_false(counter->screen.captures_cursor);

    send_focus(counter, true);
    run_frame(counter, 0.125);
    assert_int_equal(counter->ticks, 15);
    assert_int_equal(counter->ticks_held, 0);
    counter_free(counter);
}

TEST(the_desktop_cannot_pause_a_script)
{
    Counter *counter = counter_new("0 down W\n1 state");
    run_frame(counter, 0.1);
    send_focus(counter, false);
    run_to_end(counter, 0.1);
    assert_int_equal(counter->ticks_held, 120);
    counter_free(counter);
}

TEST(a_scripts_time_runs_on_through_its_own_pause)
{
    Counter *counter = counter_new("1 focus off\n2 focus on\n3 state");
    run_to_end(counter, 0.1);
    json_t *described = loop_describe(&counter->loop);
    assert_near(json_real_value(json_object_get(described, "time")), 3, 0);
    assert_int_equal(json_integer_value(json_object_get(described, "ticks")), 240);
    json_decref(described);
    counter_free(counter);
}

TEST(escape_opens_a_menu_that_stops_the_level_and_has_the_cursor)
{
    Counter *counter = counter_new(NULL);
    counter->screen.captures_cursor = true;
    send_tap(counter, KEY_ESCAPE);
    run_frame(counter, 0.125);
    assert_string_equal(top_name(counter), "menu");
    assert_false(shell_top(counter->loop.shell)->captures_cursor);
    assert_int_equal(counter->ticks, 0);

    send_tap(counter, KEY_ESCAPE);
    run_frame(counter, 0.125);
    assert_int_equal(counter->ticks, 14);
    assert_true(shell_top(counter->loop.shell)->captures_cursor);
    counter_free(counter);
}

// Opens the settings, and turns vertical sync off, all within one frame.
static void assert_taps_come_in_order(Key menu, Key down, Key press)
{
    Counter *counter = counter_new(NULL);
    const Key keys[] = {menu, down, down, down, down, down, press, down, down, press};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        send_tap(counter, keys[i]);
    run_frame(counter, LOOP_MAX_CATCH_UP);
    assert_string_equal(top_name(counter), "settings");
    assert_false(shell_setting(counter->loop.shell, SETTING_VSYNC));
    counter_free(counter);
}

TEST(a_slow_frames_keys_reach_a_menu_one_at_a_time)
{
    assert_taps_come_in_order(KEY_ESCAPE, KEY_DOWN, KEY_ENTER);
}

TEST(a_slow_frames_keys_reach_a_menu_one_at_a_time_even_if_they_also_drive)
{
    assert_taps_come_in_order(KEY_ESCAPE, KEY_DOWN, KEY_SPACE);
    assert_taps_come_in_order(KEY_PAD_START, KEY_PAD_DOWN, KEY_PAD_A);
}

TEST(a_slow_frames_clicks_each_land_where_and_when_they_were_made)
{
    Counter *counter = counter_new(NULL);
    send_tap(counter, KEY_ESCAPE);
    run_frame(counter, 0.1);
    send_click(counter, place_of(counter, "Settings"));
    run_frame(counter, 0.1);

    const char *const widgets[] = {"High", "mph", "Medium", "Invert mouse", "Back"};
    for (size_t i = 0; i < G_N_ELEMENTS(widgets); i++)
        send_click(counter, place_of(counter, widgets[i]));
    run_frame(counter, LOOP_MAX_CATCH_UP);
    assert_int_equal(shell_setting(counter->loop.shell, SETTING_QUALITY), 1 + QUALITY_MEDIUM);
    assert_int_equal(shell_setting(counter->loop.shell, SETTING_UNITS), UNITS_MPH);
    assert_true(shell_setting(counter->loop.shell, SETTING_INVERT_MOUSE));
    assert_string_equal(top_name(counter), "menu");
    counter_free(counter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_left_over_becomes_the_blend),
        cmocka_unit_test(a_stall_is_not_caught_up_in_full),
        cmocka_unit_test(a_tap_is_used_once_whether_its_frame_runs_no_tick_or_many),
        cmocka_unit_test(script_events_land_on_the_same_ticks_at_any_frame_rate),
        cmocka_unit_test(losing_focus_pauses_releases_and_frees_the_cursor),
        cmocka_unit_test(the_desktop_cannot_pause_a_script),
        cmocka_unit_test(a_scripts_time_runs_on_through_its_own_pause),
        cmocka_unit_test(escape_opens_a_menu_that_stops_the_level_and_has_the_cursor),
        cmocka_unit_test(a_slow_frames_keys_reach_a_menu_one_at_a_time),
        cmocka_unit_test(a_slow_frames_keys_reach_a_menu_one_at_a_time_even_if_they_also_drive),
        cmocka_unit_test(a_slow_frames_clicks_each_land_where_and_when_they_were_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
