#include "app/runtime/script.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "testing.h"

static void spell_event(GString *out, Event event)
{
    if (event.kind == EVENT_KEY_DOWN || event.kind == EVENT_KEY_UP)
        g_string_append_printf(out, "%c%s", event.kind == EVENT_KEY_UP ? '-' : '+',
                               key_name(event.key));
    else if (event.kind == EVENT_POINTER)
        g_string_append_printf(out, "(%g,%g)", event.pointer.x, event.pointer.y);
    else if (event.kind == EVENT_SCROLL)
        g_string_append_printf(out, "scroll%g", event.scroll);
    else if (event.kind == EVENT_TEXT)
        g_string_append_unichar(out, event.character);
    else if (event.kind == EVENT_RESIZE)
        g_string_append_printf(out, "%dx%d", event.size.width, event.size.height);
    else if (event.kind == EVENT_PAD_AXIS)
        g_string_append_printf(out, "axis%d=%g", event.pad.axis, event.pad.value);
    else if (event.kind == EVENT_PAD_GONE)
        g_string_append(out, "unplug");
    else if (event.kind == EVENT_DROP)
        g_string_append_printf(out, "drop %s", event.path);
    else
        g_string_append(out, event.focused ? "on" : "off");
}

// The steps as "TICK:WHAT;" each, or the error.
static char *spell(const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    Script script;
    if (!script_parse(&script, "s.txt", contents, &error)) {
        assert_int_equal(error->code, ERROR_FAILURE);
        return g_strdup(error->message);
    }
    GString *out = g_string_new(NULL);
    list_each (step, script.steps) {
        g_string_append_printf(out, "%d:", (int)step->tick);
        if (step->kind == STEP_EVENT)
            spell_event(out, step->event);
        else
            g_string_append(out, step->kind == STEP_STATE ? "state" : step->argument);
        g_string_append_c(out, ';');
    }
    script_free(&script);
    return g_string_free(out, false);
}

static void assert_reads(const char *text, const char *pattern)
{
    g_autofree char *spelled = spell(text);
    if (!g_pattern_match_simple(pattern, spelled))
        fail_msg("got \"%s\" and not \"%s\"", spelled, pattern);
}

TEST(each_command_becomes_its_steps)
{
    assert_reads("0 key P", "0:+P;1:-P;");
    assert_reads("0.5 down W\n2 up W\n", "60:+W;240:-W;");
    assert_reads("0 mouse 640 360.5\n0 scroll -1", "0:(640,360.5);0:scroll-1;");
    assert_reads("0 text Zü", "0:Z;0:ü;");
    assert_reads("0 resize 800 600\n0 resize 640x480", "0:800x600;0:640x480;");
    assert_reads("0 focus off\n1 focus on", "0:off;120:on;");
    assert_reads("3 state\n3 screenshot out.png", "360:state;360:out.png;");
    assert_reads("0 click 10 20", "0:(10,20);0:+MouseLeft;1:-MouseLeft;");
    assert_reads("0 key pada\n1 pad off", "0:+PadA;1:-PadA;120:unplug;");
    assert_reads("0 axis LeftX -0.5\n0 axis righttrigger 1", "0:axis0=-0.5;0:axis5=1;");
    assert_reads("0 drop my track #2.json", "0:drop my track #2.json;");
    assert_reads("0 point Photo mode", "0:Photo mode;");
    assert_reads("0 choose Boost: Key", "0:Boost: Key;0:+MouseLeft;1:-MouseLeft;");
    assert_reads("# nothing\n\n", "");
}

TEST(times_round_up_to_a_tick)
{
    assert_reads("0.001 state", "1:state;");
    assert_reads("8.3 state", "996:state;"); // times 120, a little over 996 in binary
}

TEST(steps_run_by_time_and_then_as_written)
{
    assert_reads("1 state\n0 key A\n1 down B\n0 down C", "0:+A;0:+C;1:-A;120:state;120:+B;");
}

TEST(files_are_read_as_editors_save_them)
{
    const char *const expected = "0:+LeftShift;120:state;";
    assert_reads("\xEF\xBB\xBF"
                 "0 down LeftShift\r\n1 state\r\n",
                 expected);
    assert_reads("0 down LeftShift\r1 state", expected);
    assert_reads("\t0\tDOWN\tleftshift\t\n\n  1   State  ", expected);
    assert_reads("# start\n0 down LeftShift# boost\n1 state # look", expected);
}

TEST(text_and_file_names_may_hold_a_hash)
{
    assert_reads("0 screenshot take #2.png  # the second", "0:take #2.png;");
    assert_reads("0 text C# # a language", "0:C;0:#;");
    assert_reads("0 text \" # \" # quoted", "0: ;0:#;0: ;");
    assert_reads("0 screenshot \"my shot.png\"", "0:my shot.png;");
}

TEST(errors_give_file_line_and_cause)
{
    assert_reads("0 state\r\n\r\n1 jump\r\n", "s.txt:3: 'jump' is not a command*");
    assert_reads("0 key Turbo", "s.txt:1: 'Turbo' is not a key*");
    assert_reads("0 key", "s.txt:1: key needs*");
    assert_reads("0 down W A", "s.txt:1: 'A' is one word too many*");
    assert_reads("0 mouse 1", "s.txt:1: mouse needs*");
    assert_reads("0 click 1", "s.txt:1: click needs*");
    assert_reads("0 axis Wheel 1", "s.txt:1: axis needs LeftX*");
    assert_reads("0 axis LeftX", "s.txt:1: axis needs a value");
    assert_reads("0 pad on", "s.txt:1: pad needs 'off'*");
    assert_reads("0 choose", "s.txt:1: choose needs*");
    assert_reads("0 drop", "s.txt:1: drop needs*");
    assert_reads("0 focus maybe", "s.txt:1: focus needs*");
    assert_reads("0 screenshot # none", "s.txt:1: screenshot needs*");
    assert_reads("0 screenshot a.jpg", "s.txt:1: *.png");
    assert_reads("state", "s.txt:1: *time*");
    assert_reads("nan state", "s.txt:1: *not a number");
    assert_reads("0,5 state", "s.txt:1: *decimal point");
    assert_reads("1", "s.txt:1: a command must follow*");
    assert_reads("0 state\n0 text Z\xFCrich", "s.txt:2: *UTF-8");
}

TEST(limits_are_named)
{
    assert_reads("-1 state", "s.txt:1: *86400*");
    assert_reads("1e300 state", "s.txt:1: *86400*");
    assert_reads("0 resize 8193 1", "s.txt:1: *8192*");
    assert_reads("0 axis LeftY 1.5", "s.txt:1: LeftY runs from -1 to 1");
    assert_reads("0 axis LeftTrigger -1", "s.txt:1: LeftTrigger runs from 0 to 1");
    assert_reads("0 mouse 1e300 0", "s.txt:1: *limit*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_becomes_its_steps),
        cmocka_unit_test(times_round_up_to_a_tick),
        cmocka_unit_test(steps_run_by_time_and_then_as_written),
        cmocka_unit_test(files_are_read_as_editors_save_them),
        cmocka_unit_test(text_and_file_names_may_hold_a_hash),
        cmocka_unit_test(errors_give_file_line_and_cause),
        cmocka_unit_test(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
