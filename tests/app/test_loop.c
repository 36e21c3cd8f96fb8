#include "app/loop.h"

#include <string.h>

#include "core/scalar.h"
#include "testing.h"

// A screen that counts what it is given, with all that a loop needs around it.
typedef struct {
    Screen screen;
    Shell shell;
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

static void rig_start(Rig *rig, const char *script)
{
    *rig = (Rig){.screen = {.tick = count_tick, .describe = describe_count}};
    if (script) {
        g_autoptr(GBytes) contents = g_bytes_new(script, strlen(script));
        assert_true(script_parse(&rig->script, "script", contents, NULL));
    }
    rig->loop = loop_new(&rig->screen, &rig->shell, script ? &rig->script : NULL);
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
    script_free(&rig->script);
}

static void send_key(Rig *rig, EventKind kind, Key key)
{
    loop_handle(&rig->loop, (Event){.kind = kind, .key = key});
}

static void send_focus(Rig *rig, bool focused)
{
    loop_handle(&rig->loop, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

TEST(time_left_over_becomes_the_blend)
{
    Rig rig;
    rig_start(&rig, NULL);
    run_frame(&rig, 2.25 * TICK);
    assert_int_equal(rig.ticks, 2);
    assert_near(loop_blend(&rig.loop), 0.25, 1e-9);
    run_frame(&rig, 0.8 * TICK);
    assert_int_equal(rig.ticks, 3);
}

TEST(a_stall_is_not_caught_up_in_full)
{
    Rig rig;
    rig_start(&rig, NULL);
    run_frame(&rig, 60);
    run_frame(&rig, 0);
    assert_int_equal(rig.ticks, 30);
}

TEST(a_tap_is_used_once_whether_its_frame_runs_no_tick_or_many)
{
    Rig rig;
    rig_start(&rig, NULL);
    send_key(&rig, EVENT_KEY_DOWN, KEY_W);
    send_key(&rig, EVENT_KEY_UP, KEY_W);
    run_frame(&rig, TICK / 4);
    assert_int_equal(rig.presses, 0);
    run_frame(&rig, 10 * TICK);
    assert_int_equal(rig.presses, 1);
    assert_int_equal(rig.ticks_held, 1);
}

TEST(script_events_land_on_the_same_ticks_at_any_frame_rate)
{
    const double rates[] = {2, 15, 60, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        Rig rig;
        rig_start(&rig, "0 key W\n0.51 down W\n1 up W\n1.3 state");
        run_to_end(&rig, 1 / rates[i]);
        assert_int_equal(rig.presses, 2);
        assert_int_equal(rig.last_press, 62);
        assert_int_equal(rig.ticks_held, 1 + 58);
        assert_int_equal(rig.ticks, 156);
    }
}

TEST(losing_focus_pauses_releases_and_frees_the_cursor)
{
    Rig rig;
    rig_start(&rig, NULL);
    rig.shell.cursor_captured = true;
    send_key(&rig, EVENT_KEY_DOWN, KEY_W);
    send_focus(&rig, false);
    run_frame(&rig, 0.125);
    assert_int_equal(rig.ticks, 0);
    assert_false(rig.shell.cursor_captured);

    send_focus(&rig, true);
    run_frame(&rig, 0.125);
    assert_int_equal(rig.ticks, 15);
    assert_int_equal(rig.ticks_held, 0);
}

TEST(the_desktop_cannot_pause_a_script)
{
    Rig rig;
    rig_start(&rig, "0 down W\n1 state");
    run_frame(&rig, 0.1);
    send_focus(&rig, false);
    run_to_end(&rig, 0.1);
    assert_int_equal(rig.ticks_held, 120);
}

TEST(a_scripts_time_runs_on_through_its_own_pause)
{
    Rig rig;
    rig_start(&rig, "1 focus off\n2 focus on\n3 state");
    run_to_end(&rig, 0.1);
    json_t *described = loop_describe(&rig.loop);
    assert_near(json_real_value(json_object_get(described, "time")), 3, 0);
    assert_int_equal(json_integer_value(json_object_get(described, "ticks")), 240);
    json_decref(described);
}

TEST(escape_frees_the_cursor)
{
    Rig rig;
    rig_start(&rig, NULL);
    rig.shell.cursor_captured = true;
    send_key(&rig, EVENT_KEY_DOWN, KEY_ESCAPE);
    run_frame(&rig, 0.1);
    assert_false(rig.shell.cursor_captured);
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
        cmocka_unit_test(escape_frees_the_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
