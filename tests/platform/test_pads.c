#include "platform/pads.h"

#include <glib.h>

#include "core/list.h"
#include "testing.h"

typedef struct {
    Pads pads;
    PadReading now[MAX_PADS];
    bool unfocused;
} Desk;

// Polls, and compares the events, spelled as "+KEY;", "-KEY;", "AXIS=VALUE;" and "gone;".
static void assert_reports(Desk *desk, const char *expected)
{
    Event *events = NULL;
    pads_update(&desk->pads, desk->now, !desk->unfocused, &events);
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

static GLFWgamepadstate *plug_in(Desk *desk, int socket)
{
    desk->now[socket] = (PadReading){.present = true};
    GLFWgamepadstate *pad = &desk->now[socket].state;
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
    return pad;
}

static GLFWgamepadstate *pick_up(Desk *desk, int socket)
{
    GLFWgamepadstate *pad = plug_in(desk, socket);
    assert_reports(desk, "");
    pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    assert_reports(desk, "+PadA;");
    return pad;
}

TEST(a_device_with_a_stuck_button_and_axis_reports_nothing_until_a_press)
{
    Desk desk = {0};
    assert_reports(&desk, "");
    assert_false(pads_any_present(&desk.pads));
    GLFWgamepadstate *pad = plug_in(&desk, 3);
    pad->buttons[GLFW_GAMEPAD_BUTTON_B] = GLFW_PRESS;
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = -1;
    assert_reports(&desk, "");
    assert_reports(&desk, "");
    assert_true(pads_any_present(&desk.pads));
    pad->buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    assert_reports(&desk, "+PadLeft;0=-1;");
}

TEST(each_change_is_reported_once)
{
    Desk desk = {0};
    GLFWgamepadstate *pad = pick_up(&desk, 0);
    pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_RELEASE;
    pad->buttons[GLFW_GAMEPAD_BUTTON_GUIDE] = GLFW_PRESS;
    pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.5F;
    assert_reports(&desk, "-PadA;5=0.75;");
    assert_reports(&desk, "");
}

TEST(a_trigger_that_the_pad_lacks_is_not_half_pressed)
{
    Desk desk = {0};
    pick_up(&desk, 0)->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
    assert_reports(&desk, "");
}

TEST(another_pad_takes_over_at_a_press)
{
    Desk desk = {0};
    GLFWgamepadstate *first = pick_up(&desk, 0), *second = plug_in(&desk, 1);
    second->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 1;
    assert_reports(&desk, "");
    second->buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
    assert_reports(&desk, "gone;+PadStart;1=1;");
    first->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1;
    assert_reports(&desk, "");
}

TEST(a_pad_that_appears_twice_is_heard_once)
{
    Desk desk = {0};
    GLFWgamepadstate *pad = pick_up(&desk, 1), *twin = plug_in(&desk, 0);
    assert_reports(&desk, "");
    pad->buttons[GLFW_GAMEPAD_BUTTON_X] = twin->buttons[GLFW_GAMEPAD_BUTTON_X] = GLFW_PRESS;
    assert_reports(&desk, "+PadX;");
}

TEST(a_pad_can_be_unplugged_and_plugged_in_again)
{
    Desk desk = {0};
    pick_up(&desk, 2);
    desk.now[2] = (PadReading){0};
    assert_reports(&desk, "gone;");
    assert_reports(&desk, "");
    pick_up(&desk, 2);
}

TEST(what_is_done_in_another_window_stays_there)
{
    Desk desk = {0};
    GLFWgamepadstate *pad = pick_up(&desk, 0);
    pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1;
    assert_reports(&desk, "0=1;");
    desk.unfocused = true;
    pad->buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
    assert_reports(&desk, "");
    desk.unfocused = false;
    assert_reports(&desk, "0=1;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_with_a_stuck_button_and_axis_reports_nothing_until_a_press),
        cmocka_unit_test(each_change_is_reported_once),
        cmocka_unit_test(a_trigger_that_the_pad_lacks_is_not_half_pressed),
        cmocka_unit_test(another_pad_takes_over_at_a_press),
        cmocka_unit_test(a_pad_that_appears_twice_is_heard_once),
        cmocka_unit_test(a_pad_can_be_unplugged_and_plugged_in_again),
        cmocka_unit_test(what_is_done_in_another_window_stays_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
