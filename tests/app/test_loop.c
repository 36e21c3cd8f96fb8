#include "app/loop.h"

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
} Rig;

static void count_tick(Screen *screen, const Input *input)
{
    Rig *rig = (Rig *)screen;
    if (input_pressed(input, ACTION_FORWARD)) {
        rig->presses++;
        rig->last_press = rig->ticks;
    }
    rig->ticks_held += input_held(input, ACTION_FORWARD);
    rig->ticks++;
}

static json_t *describe_count(const Screen *screen)
{
    return json_pack("{s:i}", "ticks", ((const Rig *)screen)->ticks);
}

// Only a screen that draws is a level.
static void draw_nothing(G_GNUC_UNUSED Screen *screen, G_GNUC_UNUSED Shot shot,
                         G_GNUC_UNUSED double blend, G_GNUC_UNUSED Frame *frame)
{
}

static Rig *rig_new(const char *script)
{
    static const ScreenKind KIND = {
        .name = "counter", .tick = count_tick, .draw = draw_nothing, .describe = describe_count};
    Rig *rig = screen_new(&KIND, sizeof *rig);
    rig->screen.title = g_strdup("counter");
    if (script) {
        g_autoptr(GBytes) contents = g_bytes_new(script, strlen(script));
        assert_true(script_parse(&rig->script, "script", contents, NULL));
    }
    Shell *shell = shell_new(SCREEN_TABLE, profile_blank(), (Size){1280, 720}, (Clipboard){0});
    shell_push(shell, &rig->screen);
    rig->loop = loop_new(shell, script ? &rig->script : NULL);
    return rig;
}

static void rig_free(Rig *rig)
{
    Shell *shell = rig->loop.shell;
    Profile *profile = shell->profile;
    script_free(&rig->script);
    loop_free(&rig->loop);
    shell_free(shell); // and with it the rig, which is its screen
    profile_free(profile);
}

static void run_frame(Rig *rig, double seconds)
{
    loop_add_time(&rig->loop, seconds);
    while (loop_run(&rig->loop))
        ;
}

static void run_to_end(Rig *rig, double frame_seconds)
{
    while (!loop_finished(&rig->loop))
        run_frame(rig, frame_seconds);
}

static void send_key(Rig *rig, EventKind kind, Key key)
{
    loop_handle(&rig->loop, (Event){.kind = kind, .key = key});
}

static void send_tap(Rig *rig, Key key)
{
    send_key(rig, EVENT_KEY_DOWN, key);
    send_key(rig, EVENT_KEY_UP, key);
}

static void send_click(Rig *rig, vec2s place)
{
    loop_handle(&rig->loop, (Event){.kind = EVENT_POINTER, .pointer = {place.x, place.y}});
    send_tap(rig, KEY_MOUSE_LEFT);
}

static void send_focus(Rig *rig, bool focused)
{
    loop_handle(&rig->loop, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static vec2s place_of(const Rig *rig, const char *widget)
{
    const PlacedWidget *stop = ui_find(&rig->loop.shell->ui, widget);
    assert_non_null(stop);
    return area_centre(stop->pixels);
}

static const char *top_name(const Rig *rig)
{
    return shell_top(rig->loop.shell)->kind->name;
}

TEST(time_left_over_becomes_the_blend)
{
    Rig *rig = rig_new(NULL);
    run_frame(rig, 2.25 * TICK);
    assert_int_equal(rig->ticks, 2);
    assert_near(loop_blend(&rig->loop), 0.25, 1e-9);
    run_frame(rig, 0.8 * TICK);
    assert_int_equal(rig->ticks, 3);
    rig_free(rig);
}

TEST(a_stall_is_not_caught_up_in_full)
{
    Rig *rig = rig_new(NULL);
    run_frame(rig, 60);
    run_frame(rig, 0);
    assert_int_equal(rig->ticks, 30);
    rig_free(rig);
}

TEST(a_tap_is_used_once_whether_its_frame_runs_no_tick_or_many)
{
    Rig *rig = rig_new(NULL);
    send_key(rig, EVENT_KEY_DOWN, KEY_W);
    send_key(rig, EVENT_KEY_UP, KEY_W);
    run_frame(rig, TICK / 4);
    assert_int_equal(rig->presses, 0);
    run_frame(rig, 10 * TICK);
    assert_int_equal(rig->presses, 1);
    assert_int_equal(rig->ticks_held, 1);
    rig_free(rig);
}

TEST(script_events_land_on_the_same_ticks_at_any_frame_rate)
{
    const double rates[] = {2, 15, 60, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        Rig *rig = rig_new("0 key W\n0.51 down W\n1 up W\n1.3 state");
        run_to_end(rig, 1 / rates[i]);
        assert_int_equal(rig->presses, 2);
        assert_int_equal(rig->last_press, 62);
        assert_int_equal(rig->ticks_held, 1 + 58);
        assert_int_equal(rig->ticks, 156);
        rig_free(rig);
    }
}

TEST(losing_focus_pauses_releases_and_frees_the_cursor)
{
    Rig *rig = rig_new(NULL);
    rig->screen.captures_cursor = true;
    send_key(rig, EVENT_KEY_DOWN, KEY_W);
    send_focus(rig, false);
    run_frame(rig, 0.125);
    assert_int_equal(rig->ticks, 0);
    assert_false(rig->screen.captures_cursor);

    send_focus(rig, true);
    run_frame(rig, 0.125);
    assert_int_equal(rig->ticks, 15);
    assert_int_equal(rig->ticks_held, 0);
    rig_free(rig);
}

TEST(the_desktop_cannot_pause_a_script)
{
    Rig *rig = rig_new("0 down W\n1 state");
    run_frame(rig, 0.1);
    send_focus(rig, false);
    run_to_end(rig, 0.1);
    assert_int_equal(rig->ticks_held, 120);
    rig_free(rig);
}

TEST(a_scripts_time_runs_on_through_its_own_pause)
{
    Rig *rig = rig_new("1 focus off\n2 focus on\n3 state");
    run_to_end(rig, 0.1);
    json_t *described = loop_describe(&rig->loop);
    assert_near(json_real_value(json_object_get(described, "time")), 3, 0);
    assert_int_equal(json_integer_value(json_object_get(described, "ticks")), 240);
    json_decref(described);
    rig_free(rig);
}

TEST(escape_opens_a_menu_that_stops_the_level_and_has_the_cursor)
{
    Rig *rig = rig_new(NULL);
    rig->screen.captures_cursor = true;
    send_tap(rig, KEY_ESCAPE);
    run_frame(rig, 0.125);
    assert_string_equal(top_name(rig), "menu");
    assert_false(shell_top(rig->loop.shell)->captures_cursor);
    assert_int_equal(rig->ticks, 0);

    send_tap(rig, KEY_ESCAPE);
    run_frame(rig, 0.125);
    assert_int_equal(rig->ticks, 14);
    assert_true(shell_top(rig->loop.shell)->captures_cursor);
    rig_free(rig);
}

// Opens the settings, and turns vertical sync off, all within one frame.
static void assert_taps_come_in_order(Key menu, Key down, Key press)
{
    Rig *rig = rig_new(NULL);
    const Key keys[] = {menu, down, down, down, down, down, press, down, down, press};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        send_tap(rig, keys[i]);
    run_frame(rig, LOOP_MAX_CATCH_UP);
    assert_string_equal(top_name(rig), "settings");
    assert_false(shell_setting(rig->loop.shell, SETTING_VSYNC));
    rig_free(rig);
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
    Rig *rig = rig_new(NULL);
    send_tap(rig, KEY_ESCAPE);
    run_frame(rig, 0.1);
    send_click(rig, place_of(rig, "Settings"));
    run_frame(rig, 0.1);

    const char *const widgets[] = {"High", "mph", "Medium", "Invert mouse", "Back"};
    for (size_t i = 0; i < G_N_ELEMENTS(widgets); i++)
        send_click(rig, place_of(rig, widgets[i]));
    run_frame(rig, LOOP_MAX_CATCH_UP);
    assert_int_equal(shell_setting(rig->loop.shell, SETTING_QUALITY), 1 + QUALITY_MEDIUM);
    assert_int_equal(shell_setting(rig->loop.shell, SETTING_UNITS), UNITS_MPH);
    assert_true(shell_setting(rig->loop.shell, SETTING_INVERT_MOUSE));
    assert_string_equal(top_name(rig), "menu");
    rig_free(rig);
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
