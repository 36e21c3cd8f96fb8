#include "platform/event_pump.h"

#include <glib.h>
#include <string.h>

#include "core/list.h"

#define PAD_POLL_INTERVAL (1.0 / 60) // seconds; a pad does not end a wait for events

static EventPump *pump_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static void post(GLFWwindow *handle, Event event)
{
    EventPump *pump = pump_of(handle);
    arrput(pump->pending, event);
}

static void post_key(GLFWwindow *handle, Key key, int action, int mods)
{
    if (key != KEY_NONE && action != GLFW_REPEAT)
        post(handle,
             (Event){.kind = action == GLFW_PRESS ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                     .key = key,
                     .modified = mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)});
}

static void on_key(GLFWwindow *handle, int code, G_GNUC_UNUSED int scancode, int action, int mods)
{
    // On switching back to this window, Alt went down in another and only shows as a modifier.
    bool switching_windows = code == GLFW_KEY_TAB && (mods & (GLFW_MOD_ALT | GLFW_MOD_SUPER));
    if (!switching_windows || action == GLFW_RELEASE)
        post_key(handle, keyboard_key(code), action, mods);
}

static void on_pointer(GLFWwindow *handle, double x, double y)
{
    EventPump *pump = pump_of(handle);
    pump->pointer = (Pointer){x, y};
    pump->pointer_known = true;
    Pointer pixels = pointer_to_pixels(pump->pointer, pump->size, pump->framebuffer);
    post(handle, (Event){.kind = EVENT_POINTER, .pointer = pixels});
}

// A click or a scroll may come with no motion before it. GLFW is queried only as a last resort,
// because the pointer may have moved since.
static void post_pointer(GLFWwindow *handle)
{
    Pointer pointer = pump_of(handle)->pointer;
    if (!pump_of(handle)->pointer_known)
        glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    on_pointer(handle, pointer.x, pointer.y);
}

static void on_button(GLFWwindow *handle, int button, int action, int mods)
{
    static const Key keys[GLFW_MOUSE_BUTTON_LAST + 1] = {
        [GLFW_MOUSE_BUTTON_LEFT] = KEY_MOUSE_LEFT,
        [GLFW_MOUSE_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE,
        [GLFW_MOUSE_BUTTON_RIGHT] = KEY_MOUSE_RIGHT,
    };
    post_pointer(handle);
    post_key(handle, keys[button], action, mods);
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double sideways, double notches)
{
    post_pointer(handle);
    post(handle, (Event){.kind = EVENT_SCROLL, .scroll = notches});
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    post(handle, (Event){.kind = EVENT_TEXT, .character = character});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    pump_of(handle)->focused = focused;
    post(handle, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static void on_size(GLFWwindow *handle, int width, int height)
{
    pump_of(handle)->size = (Size){width, height};
    pump_of(handle)->pointer_known = false;
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height)
{
    pump_of(handle)->framebuffer = (Size){width, height};
    post(handle, (Event){.kind = EVENT_RESIZE, .size = {width, height}});
}

static void on_minimise(GLFWwindow *handle, int minimised)
{
    pump_of(handle)->minimised = minimised;
}

static void on_refresh(GLFWwindow *handle)
{
    pump_of(handle)->damaged = true;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    // GLFW frees its strings after this call. Interned ones outlive any queued event.
    for (int i = 0; i < count; i++)
        post(handle, (Event){.kind = EVENT_DROP, .path = g_intern_string(paths[i])});
}

void event_pump_start(EventPump *pump, GLFWwindow *handle)
{
    *pump = (EventPump){.handle = handle, .focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED)};
    glfwGetWindowSize(handle, &pump->size.width, &pump->size.height);
    glfwGetFramebufferSize(handle, &pump->framebuffer.width, &pump->framebuffer.height);

    glfwSetWindowUserPointer(handle, pump);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetCharCallback(handle, on_character);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetDropCallback(handle, on_drop);
}

void event_pump_free(EventPump *pump)
{
    arrfree(pump->events);
    arrfree(pump->pending);
}

// GLFW counts each direction of a hat among the buttons.
static void read_joystick(int slot, JoystickState *state)
{
    int axis_count = 0, button_count = 0;
    const float *axes = glfwGetJoystickAxes(slot, &axis_count);
    *state = (JoystickState){.axis_count = MIN(axis_count, JOYSTICK_AXES)};
    for (int i = 0; i < state->axis_count; i++)
        state->values[i] = axes[i];
    const unsigned char *buttons = glfwGetJoystickButtons(slot, &button_count);
    for (int i = 0; i < MIN(button_count, JOYSTICK_BUTTONS); i++)
        state->values[JOYSTICK_AXES + i] = buttons[i] == GLFW_PRESS;
    // Any of these calls may find the device gone, which frees what the earlier ones returned.
    state->model.guid = g_intern_string(glfwGetJoystickGUID(slot));
    state->model.is_known = glfwJoystickIsGamepad(slot);
    state->model.name = g_intern_string(glfwGetJoystickName(slot));
}

// Polling an unconnected slot is cheap: GLFW only tests a flag.
static void poll_pads(EventPump *pump)
{
    PadState now[MAX_PADS];
    JoystickState states[MAX_PADS];
    for (int slot = 0; slot < MAX_PADS; slot++) {
        now[slot].present = glfwGetGamepadState(slot, &now[slot].state);
        read_joystick(slot, &states[slot]);
        memcpy(now[slot].values, states[slot].values, sizeof now[slot].values);
    }
    pads_update(&pump->pads, now, pump->focused, &pump->pending);
    for (int slot = 0; slot < MAX_PADS; slot++)
        joystick_update(&pump->joysticks[slot], &states[slot], slot + 1, pump->focused,
                        &pump->pending);
}

static bool any_joystick(const EventPump *pump)
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (pump->joysticks[slot].model.name)
            return true;
    return false;
}

static bool has_news(const EventPump *pump)
{
    return arrlen(pump->pending) > 0 || pump->damaged || glfwWindowShouldClose(pump->handle);
}

// Waits in short spells while there is a joystick to poll. GLFW also wakes for what is no news,
// such as Wayland's answer to each swap, which would keep a paused game drawing.
static void wait_for_events(EventPump *pump, double timeout)
{
    double deadline = glfwGetTime() + timeout;
    do {
        bool in_spells = pump->focused && any_joystick(pump);
        if (timeout > 0 && !has_news(pump))
            glfwWaitEventsTimeout(in_spells ? MIN(timeout, PAD_POLL_INTERVAL) : timeout);
        else
            glfwPollEvents();
        poll_pads(pump);
        timeout = deadline - glfwGetTime();
    } while (timeout > 0 && !has_news(pump));
    pump->damaged = false;
}

const Event *event_pump_poll(EventPump *pump, double timeout)
{
    wait_for_events(pump, timeout);
    if (pump->focused) // the layout can change with no event
        pump->caps = keyboard_caps();

    Event *previous = pump->events;
    list_clear(previous);
    pump->events = pump->pending;
    pump->pending = previous;
    return pump->events;
}
