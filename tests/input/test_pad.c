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

static const JoystickSource BUTTON_0 = {.control = JOYSTICK_AXES, .full = 1};
static const JoystickSource BUTTON_1 = {.control = JOYSTICK_AXES + 1, .full = 1};

// A pad that the system knows, of which the player has set up one control.
static Input with_mapping(Key key, JoystickSource source)
{
    Input input = with_pad();
    JoystickModel model = {.guid = "1", .name = "Pad", .is_known = true};
    input_handle(&input, (Event){.kind = EVENT_JOYSTICK_ADDED, .model = model, .joystick = 1});
    joystick_assign(input.bindings.mappings, input.joysticks[0].id, JOYSTICK_GAMEPAD, key, source);
    return input;
}

static void move(Input *input, int control, float value)
{
    JoystickMotion motion = {.control = control, .value = value};
    input_handle(input, (Event){.kind = EVENT_JOYSTICK_MOVED, .motion = motion, .joystick = 1});
}

// As the system reports it: as a pad's, and then as a joystick's.
static void set_button(Input *input, Key key, JoystickSource source, bool is_down)
{
    EventKind kind = is_down ? EVENT_KEY_DOWN : EVENT_KEY_UP;
    input_handle(input, (Event){.kind = kind, .key = key, .joystick = 1, .source = source});
    move(input, source.control, is_down);
}

static void set_left_stick(Input *input, float value)
{
    input_handle(input, (Event){.kind = EVENT_PAD_AXIS,
                                .pad = {AXIS_LEFT_X, value},
                                .joystick = 1,
                                .source = {.full = 1}});
    move(input, 0, value);
}

TEST(a_mapped_button_feeds_one_key_and_a_mapped_key_has_one_button)
{
    Input input = with_mapping(KEY_PAD_B, BUTTON_0);
    set_button(&input, KEY_PAD_B, BUTTON_1, true);
    assert_false(input.pressed[KEY_PAD_B]);
    set_button(&input, KEY_PAD_A, BUTTON_0, true);
    set_button(&input, KEY_PAD_B, BUTTON_1, false);
    assert_true(input.down[KEY_PAD_B] && !input.pressed[KEY_PAD_A]);
}

TEST(a_skipped_button_keeps_what_it_had)
{
    Input input = with_mapping(KEY_PAD_B, BUTTON_0);
    set_button(&input, KEY_PAD_START, BUTTON_1, true);
    assert_true(input.down[KEY_PAD_START]);
    set_button(&input, KEY_PAD_START, BUTTON_1, false);
    assert_false(input.down[KEY_PAD_START]);
}

TEST(each_half_of_a_stick_is_mapped_by_itself)
{
    Input input = with_mapping(KEY_PAD_RIGHT_TRIGGER, (JoystickSource){.full = -1});
    set_left_stick(&input, 1);
    assert_near(steering(&input), 1, 0);
    set_left_stick(&input, -1);
    assert_near(steering(&input), 0, 0);
    assert_near(input_amount(&input, ACTION_FORWARD), 1, 0);
}

TEST(forgetting_a_device_releases_what_it_held)
{
    const Key keys[] = {KEY_PAD_A, KEY_PAD_RIGHT_TRIGGER};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        Input input = with_mapping(keys[i], BUTTON_0);
        move(&input, BUTTON_0.control, 1);
        input_end_tick(&input);
        assert_near(input_key_amount(&input, keys[i]), 1, 0);
        Bindings bindings = input.bindings;
        joystick_forget(bindings.mappings, input.joysticks[0].id);
        input_set_bindings(&input, &bindings);
        assert_near(input_key_amount(&input, keys[i]), 0, 0);
    }
}

TEST(the_oldest_mapping_goes_even_after_one_is_forgotten)
{
    JoystickMapping mappings[MAX_MAPPINGS] = {0};
    for (int i = 0; i < MAX_MAPPINGS + 2; i++) {
        if (i == MAX_MAPPINGS)
            joystick_forget(mappings, "a");
        joystick_assign(mappings, (char[]){(char)('a' + i), '\0'}, JOYSTICK_GAMEPAD, KEY_PAD_A,
                        BUTTON_0);
    }
    for (int i = 0; i < MAX_MAPPINGS; i++)
        assert_int_equal(mappings[i].id[0], 'c' + i);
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
        cmocka_unit_test(a_mapped_button_feeds_one_key_and_a_mapped_key_has_one_button),
        cmocka_unit_test(a_skipped_button_keeps_what_it_had),
        cmocka_unit_test(each_half_of_a_stick_is_mapped_by_itself),
        cmocka_unit_test(forgetting_a_device_releases_what_it_held),
        cmocka_unit_test(the_oldest_mapping_goes_even_after_one_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
