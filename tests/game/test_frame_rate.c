// The real city and its menus, driven by one script at several frame rates.
#include <string.h>

#include "app/runtime/loop.h"
#include "screens/city/city_screen.h"
#include "screens/screen_table.h"
#include "screens/shell/stack.h"
#include "testing.h"

static const char drive[] = "0.3 down W\n"
                            "1.51 down LeftShift\n"
                            "2.07 down D\n"
                            "2.4 key Space\n"
                            "2.9 up D\n"
                            "3 key T\n"
                            "3.1 mouse 100 100\n"
                            "3.2 mouse 300 140\n"
                            "3.3 down E\n"
                            "3.5 key Escape\n"
                            "3.6 choose Settings\n"
                            "3.7 choose Steering rate\n"
                            "3.8 key PadStart\n"
                            "4 down A\n"
                            "5 state\n";

// Draws too, so that drawing is shown to change nothing.
static json_t *state_at(double frames_per_second)
{
    g_autoptr(GBytes) contents = g_bytes_new(drive, strlen(drive));
    Script script;
    assert_true(script_parse(&script, "drive", contents, NULL));
    Profile *profile = profile_in_memory();
    Shell *shell = shell_new(SCREEN_TABLE, profile, (Size){320, 180}, (Clipboard){0});
    shell_push(shell, city_screen_new(&(CityScreenDef){.world = world_new(1841)}, shell));
    Loop loop = loop_new(shell, &script);
    Frame *frame = frame_new();
    while (!loop_finished(&loop)) {
        loop_add_time(&loop, 1 / frames_per_second);
        while (loop_run(&loop))
            ;
        frame_begin(frame, 320, 180, QUALITY_LOW);
        stack_draw(shell, &loop.input, loop_blend(&loop), frame);
    }
    json_t *described = loop_describe(&loop);
    frame_free(frame);
    loop_free(&loop);
    shell_free(shell);
    profile_free(profile);
    script_free(&script);
    return described;
}

TEST(the_state_is_the_same_at_15_60_and_144_frames_a_second)
{
    json_t *states[] = {state_at(15), state_at(60), state_at(144)};
    assert_true(json_equal(states[0], states[1]));
    assert_true(json_equal(states[0], states[2]));
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        json_decref(states[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_is_the_same_at_15_60_and_144_frames_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
