#include "simulate.h"
#include "testing.h"

static Input with_pad(void)
{
    Input input = input_new();
    tap(&input, KEY_PAD_A);
    return input;
}

static double steering(const Input *input)
{
    return input_axis(input, ACTION_LEFT, ACTION_RIGHT);
}

TEST(a_pad_steers_only_from_its_first_press_until_it_is_unplugged)
{
    Input input = input_new();
    tilt(&input, AXIS_LEFT_X, -1);
    assert_near(steering(&input), 0, 0);
    assert_int_equal(input.device, DEVICE_KEYBOARD);

    down(&input, KEY_PAD_A);
    assert_true(input_pressed(&input, ACTION_BOOST));
    tilt(&input, AXIS_LEFT_X, -1);
    assert_near(steering(&input), -1, 0);

    down(&input, KEY_W);
    input_end_tick(&input);
    input_handle(&input, (Event){.kind = EVENT_PAD_GONE});
    tilt(&input, AXIS_LEFT_X, 1);
    assert_near(steering(&input), 0, 0);
    assert_false(input_held(&input, ACTION_BOOST));
    assert_true(input_held(&input, ACTION_FORWARD));
}

TEST(a_stick_is_rescaled_past_the_dead_zone_and_a_trigger_past_its_own)
{
    Input input = with_pad();
    input.dead_zone = 0.2;
    tilt(&input, AXIS_LEFT_X, 0.2);
    assert_near(steering(&input), 0, 0);
    tilt(&input, AXIS_LEFT_X, -0.6);
    assert_near(steering(&input), -0.5, 1e-12);

    input.dead_zone = 1;
    tilt(&input, AXIS_LEFT_X, 1);
    assert_near(steering(&input), 0, 0);
    tilt(&input, AXIS_RIGHT_TRIGGER, 0.02);
    assert_near(input_amount(&input, ACTION_FORWARD), 0, 0);
    tilt(&input, AXIS_RIGHT_TRIGGER, 0.3);
    assert_between(input_amount(&input, ACTION_FORWARD), 0.25, 0.3);
    down(&input, KEY_W);
    assert_near(input_amount(&input, ACTION_FORWARD), 1, 0);
}

static int count_presses_under_jitter(Input *input)
{
    int presses = 0;
    for (int tick = 0; tick < 20; tick++) {
        tilt(input, AXIS_LEFT_Y, tick % 2 ? -0.45 : -0.55);
        presses += input->pressed[KEY_PAD_LEFT_STICK_UP];
        input_end_tick(input);
    }
    return presses;
}

TEST(a_stick_that_jitters_at_half_travel_is_pressed_once)
{
    Input input = with_pad();
    assert_int_equal(count_presses_under_jitter(&input), 1);
    tilt(&input, AXIS_LEFT_Y, 0);
    assert_int_equal(count_presses_under_jitter(&input), 1);
}

TEST(releasing_what_was_just_pressed_keeps_what_was_already_held)
{
    Input input = with_pad();
    down(&input, KEY_W);
    input_end_tick(&input);
    down(&input, KEY_PAD_A);
    tilt(&input, AXIS_LEFT_Y, -0.55);
    input_release_pressed(&input);
    assert_true(input_held(&input, ACTION_FORWARD));
    assert_false(input_held(&input, ACTION_BOOST));
    assert_int_equal(count_presses_under_jitter(&input), 0);
}

TEST(losing_focus_centres_the_sticks)
{
    Input input = with_pad();
    tilt(&input, AXIS_LEFT_X, 1);
    input_handle(&input, (Event){.kind = EVENT_FOCUS, .focused = false});
    assert_near(steering(&input), 0, 0);
}

TEST(hints_follow_the_device_last_used_and_not_a_drifting_stick)
{
    Input input = with_pad();
    assert_string_equal(input_label(&input, ACTION_FORWARD), "RT");
    assert_string_equal(input_label(&input, ACTION_PHOTO), "F2");
    point(&input, 3, 4);
    assert_int_equal(input.device, DEVICE_MOUSE);
    tap(&input, KEY_W);
    tilt(&input, AXIS_RIGHT_X, 0.3);
    assert_string_equal(input_label(&input, ACTION_FORWARD), "W");
    tilt(&input, AXIS_RIGHT_X, 0.9);
    assert_int_equal(input.device, DEVICE_PAD);
    input_handle(&input, (Event){.kind = EVENT_PAD_GONE});
    assert_string_equal(input_label(&input, ACTION_FORWARD), "W");
}

TEST(the_players_mapping_replaces_the_systems)
{
    Input input = input_new();
    JoystickModel model = {.guid = "1", .name = "Pad", .is_known = true};
    input_handle(&input, (Event){.kind = EVENT_JOYSTICK_ADDED, .model = model, .joystick = 1});
    JoystickSource button = {.control = JOYSTICK_AXES, .full = 1};
    joystick_assign(input.bindings.mappings, input.joysticks[0].id, JOYSTICK_GAMEPAD, KEY_PAD_B,
                    button);
    input_handle(&input, (Event){.kind = EVENT_KEY_DOWN, .key = KEY_PAD_A, .joystick = 1});
    JoystickMotion press = {.control = JOYSTICK_AXES, .value = 1};
    input_handle(&input, (Event){.kind = EVENT_JOYSTICK_MOVED, .motion = press, .joystick = 1});
    assert_true(input.pressed[KEY_PAD_B] && !input.pressed[KEY_PAD_A]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_steers_only_from_its_first_press_until_it_is_unplugged),
        cmocka_unit_test(a_stick_is_rescaled_past_the_dead_zone_and_a_trigger_past_its_own),
        cmocka_unit_test(a_stick_that_jitters_at_half_travel_is_pressed_once),
        cmocka_unit_test(releasing_what_was_just_pressed_keeps_what_was_already_held),
        cmocka_unit_test(losing_focus_centres_the_sticks),
        cmocka_unit_test(hints_follow_the_device_last_used_and_not_a_drifting_stick),
        cmocka_unit_test(the_players_mapping_replaces_the_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
