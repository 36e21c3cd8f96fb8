#include "input/input.h"

#include <string.h>

#include "simulate.h"
#include "testing.h"

TEST(steering_survives_overlapping_keys)
{
    Input input = input_new();
    down(&input, KEY_A);
    assert_near(input_axis(&input, ACTION_LEFT, ACTION_RIGHT), -1, 0);
    down(&input, KEY_D);
    assert_near(input_axis(&input, ACTION_LEFT, ACTION_RIGHT), 0, 0);
    input_end_tick(&input);
    up(&input, KEY_A);
    assert_near(input_axis(&input, ACTION_LEFT, ACTION_RIGHT), 1, 0);
}

TEST(an_action_is_held_while_either_of_its_keys_is)
{
    Input input = input_new();
    down(&input, KEY_E);
    down(&input, KEY_LEFT);
    input_end_tick(&input);
    up(&input, KEY_E);
    assert_true(input_held(&input, ACTION_FURTHER));
    up(&input, KEY_LEFT);
    assert_false(input_held(&input, ACTION_FURTHER));
}

TEST(a_press_is_used_once)
{
    Input input = input_new();
    down(&input, KEY_T);
    assert_true(input_pressed(&input, ACTION_CAMERA_MODE));
    input_end_tick(&input);
    down(&input, KEY_T);
    assert_false(input_pressed(&input, ACTION_CAMERA_MODE));
    assert_true(input_held(&input, ACTION_CAMERA_MODE));
}

TEST(a_tap_between_ticks_counts_for_one)
{
    Input input = input_new();
    down(&input, KEY_W);
    up(&input, KEY_W);
    assert_true(input_pressed(&input, ACTION_FORWARD));
    assert_true(input_held(&input, ACTION_FORWARD));
    input_end_tick(&input);
    assert_false(input_held(&input, ACTION_FORWARD));
}

TEST(losing_focus_releases_everything)
{
    Input input = input_new();
    down(&input, KEY_W);
    point(&input, 0, 0);
    input_handle(&input, (Event){.kind = EVENT_FOCUS, .focused = false});
    assert_false(input_held(&input, ACTION_FORWARD));
    point(&input, 500, 0);
    assert_near(input.motion.x, 0, 0);
}

TEST(tab_is_ignored_with_alt)
{
    Input input = input_new();
    down(&input, KEY_LEFT_ALT);
    down(&input, KEY_TAB);
    assert_false(input_pressed(&input, ACTION_DISTANCE_RESET));
    up(&input, KEY_TAB);
    up(&input, KEY_LEFT_ALT);
    down(&input, KEY_TAB);
    assert_true(input_pressed(&input, ACTION_DISTANCE_RESET));
}

TEST(motion_and_scrolling_add_up_until_a_tick_uses_them)
{
    Input input = input_new();
    point(&input, 640, 360);
    point(&input, 650, 355);
    point(&input, 655, 350);
    input_handle(&input, (Event){.kind = EVENT_SCROLL, .scroll = -1});
    input_handle(&input, (Event){.kind = EVENT_SCROLL, .scroll = -2});
    assert_near(input.motion.x, 15, 0);
    assert_near(input.motion.y, -10, 0);
    assert_near(input.scroll, -3, 0);
    input_end_tick(&input);
    assert_near(input.motion.x, 0, 0);
    assert_near(input.scroll, 0, 0);
}

TEST(the_jump_on_capturing_the_cursor_is_no_motion)
{
    Input input = input_new();
    point(&input, 10, 10);
    input_forget_pointer(&input);
    point(&input, 640, 360);
    point(&input, 643, 360);
    assert_near(input.motion.x, 3, 0);
}

TEST(labels_follow_the_layout_and_the_bindings)
{
    Input input = input_new();
    assert_string_equal(input_label(&input, ACTION_FORWARD), "W");
    assert_string_equal(input_label(&input, ACTION_BOOST), "Shift");
    memcpy(input.caps.text[KEY_W], "Z", 2);
    assert_string_equal(input_label(&input, ACTION_FORWARD), "Z");
    input.bindings.keys[ACTION_FORWARD][0] = KEY_UP;
    assert_string_equal(input_label(&input, ACTION_FORWARD), "Up");
}

TEST(a_hint_falls_back_on_the_second_key_and_then_on_nothing)
{
    Input input = input_new();
    input.bindings.keys[ACTION_FURTHER][SLOT_FIRST] = KEY_NONE;
    assert_string_equal(input_label(&input, ACTION_FURTHER), "Left");
    assert_string_equal(input_label(&input, ACTION_LOOK_UP), "");
}

TEST(only_a_key_that_was_down_is_released)
{
    Input input = input_new();
    down(&input, KEY_MOUSE_LEFT);
    up(&input, KEY_MOUSE_LEFT);
    assert_true(input.released[KEY_MOUSE_LEFT]);
    input_end_tick(&input);
    assert_false(input.released[KEY_MOUSE_LEFT]);

    // A drag that Alt+Tab cuts short must not end as a click.
    down(&input, KEY_MOUSE_LEFT);
    input_handle(&input, (Event){.kind = EVENT_FOCUS, .focused = false});
    up(&input, KEY_MOUSE_LEFT);
    assert_false(input.released[KEY_MOUSE_LEFT]);
    assert_int_equal(input_any_pressed(&input), KEY_NONE);
}

static int count_repeats(Input *input, Key key, int ticks)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        count += input_repeats(input, key);
        input_end_tick(input);
    }
    return count;
}

TEST(a_held_key_repeats_after_a_wait)
{
    Input input = input_new();
    const Key keys[] = {KEY_DOWN, KEY_PAD_DOWN, KEY_PAD_LEFT_STICK_DOWN, KEY_DOWN};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        down(&input, keys[i]);
        assert_int_equal(count_repeats(&input, keys[i], 42), 1);
        assert_int_equal(count_repeats(&input, keys[i], 120), 15);
        up(&input, keys[i]);
        assert_int_equal(count_repeats(&input, keys[i], 120), 0);
    }
}

TEST(text_is_gathered_as_utf8_without_control_characters)
{
    Input input = input_new();
    const uint32_t characters[] = {'Z', 0xFC, '\t', 0, 0xD800, 0x1F407};
    for (size_t i = 0; i < sizeof characters / sizeof *characters; i++)
        type(&input, characters[i]);
    assert_string_equal(input.typed, "Zü🐇");
    input_end_tick(&input);
    assert_string_equal(input.typed, "");
}

TEST(a_tick_is_full_before_any_text_is_lost)
{
    Input input = input_new();
    size_t count = 0;
    for (; !input_tick_is_full(&input); count++)
        type(&input, 0x1F407);
    assert_int_equal(strlen(input.typed), 4 * count);
    type(&input, 0x1F407);
    assert_int_equal(strlen(input.typed), 4 * count);
}

TEST(driving_never_fills_a_tick_but_what_a_menu_reads_does)
{
    Input input = input_new();
    down(&input, KEY_W);
    down(&input, KEY_PAD_X);
    tilt(&input, AXIS_LEFT_X, 1);
    point(&input, 5, 5);
    assert_false(input_tick_is_full(&input));

    const Event fillers[] = {
        {EVENT_KEY_DOWN, .key = KEY_ENTER},        {EVENT_KEY_DOWN, .key = KEY_MOUSE_LEFT},
        {EVENT_KEY_UP, .key = KEY_MOUSE_LEFT},     {EVENT_DROP, .path = "track.json"},
        {EVENT_KEY_DOWN, .key = KEY_LEFT_CONTROL}, {EVENT_KEY_DOWN, .key = KEY_A},
    };
    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++) {
        input_handle(&input, fillers[i]);
        assert_true(input_tick_is_full(&input));
        input_end_tick(&input);
        assert_false(input_tick_is_full(&input));
    }
}

static bool is_shortcut(Input *input, Key key, char printed)
{
    down(input, key);
    bool matches = input_shortcut(input, printed);
    up(input, key);
    input_end_tick(input);
    return matches;
}

TEST(shortcuts_go_by_what_the_cap_prints)
{
    Input input = input_new();
    assert_false(is_shortcut(&input, KEY_Z, 'z'));
    down(&input, KEY_RIGHT_CONTROL);
    assert_true(is_shortcut(&input, KEY_Z, 'z'));
    assert_false(is_shortcut(&input, KEY_PAD_A, 'a'));
    assert_false(is_shortcut(&input, KEY_ENTER, 'e'));

    input.caps = (KeyCaps){{[KEY_W] = "Z", [KEY_Z] = "W"}}; // French
    assert_true(is_shortcut(&input, KEY_W, 'z'));
    assert_false(is_shortcut(&input, KEY_Z, 'z'));

    input.caps = (KeyCaps){{[KEY_A] = "Ф", [KEY_Z] = "Я"}}; // Russian
    assert_true(is_shortcut(&input, KEY_A, 'a'));
    assert_false(is_shortcut(&input, KEY_Z, 'a'));
}

TEST(a_shortcut_needs_control_first_and_no_alt_gr)
{
    Input input = input_new();
    down(&input, KEY_A);
    down(&input, KEY_LEFT_CONTROL);
    assert_false(input_shortcut(&input, 'a'));
    down(&input, KEY_RIGHT_ALT);
    assert_false(is_shortcut(&input, KEY_V, 'v'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering_survives_overlapping_keys),
        cmocka_unit_test(an_action_is_held_while_either_of_its_keys_is),
        cmocka_unit_test(a_press_is_used_once),
        cmocka_unit_test(a_tap_between_ticks_counts_for_one),
        cmocka_unit_test(losing_focus_releases_everything),
        cmocka_unit_test(tab_is_ignored_with_alt),
        cmocka_unit_test(motion_and_scrolling_add_up_until_a_tick_uses_them),
        cmocka_unit_test(the_jump_on_capturing_the_cursor_is_no_motion),
        cmocka_unit_test(labels_follow_the_layout_and_the_bindings),
        cmocka_unit_test(a_hint_falls_back_on_the_second_key_and_then_on_nothing),
        cmocka_unit_test(only_a_key_that_was_down_is_released),
        cmocka_unit_test(a_held_key_repeats_after_a_wait),
        cmocka_unit_test(text_is_gathered_as_utf8_without_control_characters),
        cmocka_unit_test(a_tick_is_full_before_any_text_is_lost),
        cmocka_unit_test(driving_never_fills_a_tick_but_what_a_menu_reads_does),
        cmocka_unit_test(shortcuts_go_by_what_the_cap_prints),
        cmocka_unit_test(a_shortcut_needs_control_first_and_no_alt_gr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
