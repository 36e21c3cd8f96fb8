#include "input/input.h"

#include <string.h>

#include "testing.h"

static void down(Input *input, Key key)
{
    input_handle(input, (Event){.kind = EVENT_KEY_DOWN, .key = key});
}

static void up(Input *input, Key key)
{
    input_handle(input, (Event){.kind = EVENT_KEY_UP, .key = key});
}

static void point(Input *input, double x, double y)
{
    input_handle(input, (Event){.kind = EVENT_POINTER, .pointer = {x, y}});
}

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

TEST(every_action_has_a_default_key_of_its_own)
{
    Bindings bindings = bindings_default();
    int uses[KEY_COUNT] = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_not_equal(bindings.keys[action][0], KEY_NONE);
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            uses[bindings.keys[action][slot]]++;
    }
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        assert_between(uses[key], 0, 1);
}

TEST(keys_are_found_by_name_in_any_case)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        assert_int_equal(key_from_name(key_name(key)), key);
    assert_int_equal(key_from_name("leftSHIFT"), KEY_LEFT_SHIFT);
    assert_int_equal(key_from_name("f12"), KEY_F12);
    assert_int_equal(key_from_name("Space"), KEY_SPACE);
    assert_int_equal(key_from_name("Turbo"), KEY_NONE);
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
        cmocka_unit_test(every_action_has_a_default_key_of_its_own),
        cmocka_unit_test(keys_are_found_by_name_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
