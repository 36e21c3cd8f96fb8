#include "platform/pads.h"

#include <glib.h>

#include "core/list.h"
#include "testing.h"

typedef struct {
    Pads pads;
    PadState now[MAX_PADS];
    bool unfocused;
} Fixture;

// Polls, and compares the events, spelled as "+KEY;", "-KEY;", "AXIS=VALUE;" and "gone;".
static void assert_reports(Fixture *fixture, const char *expected)
{
    Event *events = NULL;
    pads_update(&fixture->pads, fixture->now, !fixture->unfocused, &events);
    g_autoptr(GString) out = g_string_new(NULL);
    list_each (event, events) {
        if (event->kind == EVENT_PAD_GONE)
            g_string_append(out, "gone;");
        else if (event->kind == EVENT_PAD_AXIS)
            g_string_append_printf(out, "%d=%g;", event->pad.axis, event->pad.value);
        else
            g_string_append_printf(out, "%c%s;", event->kind == EVENT_KEY_UP ? '-' : '+',
                                   key_name(event->key));
    }
    arrfree(events);
    assert_string_equal(out->str, expected);
}

static GLFWgamepadstate *plug_in(Fixture *fixture, int slot)
{
    fixture->now[slot] = (PadState){.present = true};
    GLFWgamepadstate *pad = &fixture->now[slot].state;
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
    return pad;
}

static GLFWgamepadstate *pick_up(Fixture *fixture, int slot)
{
    GLFWgamepadstate *pad = plug_in(fixture, slot);
    assert_reports(fixture, "");
    pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    assert_reports(fixture, "+PadA;");
    return pad;
}

TEST(a_device_with_a_stuck_button_and_axis_reports_nothing_until_a_press)
{
    Fixture fixture = {0};
    assert_reports(&fixture, "");
    GLFWgamepadstate *pad = plug_in(&fixture, 3);
    pad->buttons[GLFW_GAMEPAD_BUTTON_B] = GLFW_PRESS;
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = -1;
    assert_reports(&fixture, "");
    assert_reports(&fixture, "");
    pad->buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    assert_reports(&fixture, "+PadLeft;0=-1;");
}

TEST(each_change_is_reported_once)
{
    Fixture fixture = {0};
    GLFWgamepadstate *pad = pick_up(&fixture, 0);
    pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_RELEASE;
    pad->buttons[GLFW_GAMEPAD_BUTTON_GUIDE] = GLFW_PRESS;
    pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.5F;
    assert_reports(&fixture, "-PadA;5=0.75;");
    assert_reports(&fixture, "");
}

TEST(a_trigger_that_the_pad_lacks_is_not_half_pressed)
{
    Fixture fixture = {0};
    pick_up(&fixture, 0)->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
    assert_reports(&fixture, "");
}

TEST(another_pad_takes_over_at_a_press)
{
    Fixture fixture = {0};
    GLFWgamepadstate *first = pick_up(&fixture, 0), *second = plug_in(&fixture, 1);
    second->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 1;
    assert_reports(&fixture, "");
    second->buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
    assert_reports(&fixture, "gone;+PadStart;1=1;");
    first->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1;
    assert_reports(&fixture, "");
}

TEST(a_pad_that_appears_twice_reports_once)
{
    Fixture fixture = {0};
    GLFWgamepadstate *pad = pick_up(&fixture, 1), *twin = plug_in(&fixture, 0);
    assert_reports(&fixture, "");
    pad->buttons[GLFW_GAMEPAD_BUTTON_X] = twin->buttons[GLFW_GAMEPAD_BUTTON_X] = GLFW_PRESS;
    assert_reports(&fixture, "+PadX;");
}

TEST(a_pad_can_be_unplugged_and_plugged_in_again)
{
    Fixture fixture = {0};
    pick_up(&fixture, 2);
    fixture.now[2] = (PadState){0};
    assert_reports(&fixture, "gone;");
    assert_reports(&fixture, "");
    pick_up(&fixture, 2);
}

TEST(input_without_the_focus_is_not_reported)
{
    Fixture fixture = {0};
    GLFWgamepadstate *pad = pick_up(&fixture, 0);
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1;
    assert_reports(&fixture, "0=1;");
    fixture.unfocused = true;
    pad->buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
    assert_reports(&fixture, "");
    fixture.unfocused = false;
    assert_reports(&fixture, "0=1;");
}

TEST(a_joystick_reports_its_resting_axes_and_then_only_changes)
{
    JoystickState last = {0}, now = {.model = {.guid = "1", .name = "Wheel"}, .axis_count = 2};
    now.values[JOYSTICK_AXES] = 1; // a switch that is always on
    Event *events = NULL;
    joystick_update(&last, &now, 4, true, &events);
    assert_int_equal(arrlen(events), 3);
    assert_true(events[0].kind == EVENT_JOYSTICK_ADDED && events[0].joystick == 4);
    now.values[1] = -1;
    joystick_update(&last, &now, 4, false, &events);
    assert_int_equal(arrlen(events), 3);
    joystick_update(&last, &now, 4, true, &events);
    assert_true(arrlen(events) == 4 && events[3].motion.control == 1);
    joystick_update(&last, &(JoystickState){0}, 4, false, &events);
    assert_true(arrlen(events) == 5 && events[4].kind == EVENT_JOYSTICK_GONE);
    arrfree(events);
}

TEST(an_event_names_the_joysticks_control_that_caused_it)
{
    Fixture fixture = {0};
    GLFWgamepadstate *pad = pick_up(&fixture, 0);
    float *values = fixture.now[0].values;
    pad->buttons[GLFW_GAMEPAD_BUTTON_B] = GLFW_PRESS;
    values[JOYSTICK_AXES + 7] = 1;
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 0.5F;
    values[3] = -0.5F;
    Event *events = NULL;
    pads_update(&fixture.pads, fixture.now, true, &events);
    assert_int_equal(arrlen(events), 2);
    assert_true(events[0].source.control == JOYSTICK_AXES + 7 && events[0].source.full == 1);
    assert_true(events[1].source.control == 3 && events[1].source.full == -1);

    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = values[2] = values[4] = 1;
    values[3] = -1;
    pads_update(&fixture.pads, fixture.now, true, &events);
    assert_true(arrlen(events) == 3 && events[2].source.control == 3);
    arrfree(events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_with_a_stuck_button_and_axis_reports_nothing_until_a_press),
        cmocka_unit_test(each_change_is_reported_once),
        cmocka_unit_test(a_trigger_that_the_pad_lacks_is_not_half_pressed),
        cmocka_unit_test(another_pad_takes_over_at_a_press),
        cmocka_unit_test(a_pad_that_appears_twice_reports_once),
        cmocka_unit_test(a_pad_can_be_unplugged_and_plugged_in_again),
        cmocka_unit_test(input_without_the_focus_is_not_reported),
        cmocka_unit_test(a_joystick_reports_its_resting_axes_and_then_only_changes),
        cmocka_unit_test(an_event_names_the_joysticks_control_that_caused_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
