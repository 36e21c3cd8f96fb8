#include "platform/listener.h"

#include <glib.h>

#include "core/list.h"
#include "platform/keyboard.h"
#include "platform/scale.h"

#define PAD_PATIENCE (1.0 / 60) // seconds; a pad does not end a wait for events

static Listener *listener_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static void post(GLFWwindow *handle, Event event)
{
    Listener *listener = listener_of(handle);
    arrput(listener->coming, event);
}

static void post_key(GLFWwindow *handle, Key key, int action)
{
    if (key != KEY_NONE && action != GLFW_REPEAT)
        post(handle,
             (Event){.kind = action == GLFW_PRESS ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key});
}

static void on_key(GLFWwindow *handle, int code, G_GNUC_UNUSED int scancode, int action, int mods)
{
    // On switching back to this window, Alt went down in another and only shows as a modifier.
    bool switching_windows = code == GLFW_KEY_TAB && (mods & (GLFW_MOD_ALT | GLFW_MOD_SUPER));
    if (!switching_windows || action == GLFW_RELEASE)
        post_key(handle, keyboard_key(code), action);
}

static void on_pointer(GLFWwindow *handle, double x, double y)
{
    Listener *listener = listener_of(handle);
    listener->pointer = (Pointer){x, y};
    listener->pointer_known = true;
    Pointer pixels = pointer_to_pixels(listener->pointer, listener->size, listener->framebuffer);
    post(handle, (Event){.kind = EVENT_POINTER, .pointer = pixels});
}

// A click or a scroll may come with no motion before it. Asking is the last resort, because by now
// the pointer may have moved on.
static void restate_pointer(GLFWwindow *handle)
{
    Pointer pointer = listener_of(handle)->pointer;
    if (!listener_of(handle)->pointer_known)
        glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    on_pointer(handle, pointer.x, pointer.y);
}

static void on_button(GLFWwindow *handle, int button, int action, G_GNUC_UNUSED int mods)
{
    static const Key keys[GLFW_MOUSE_BUTTON_LAST + 1] = {
        [GLFW_MOUSE_BUTTON_LEFT] = KEY_MOUSE_LEFT,
        [GLFW_MOUSE_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE,
        [GLFW_MOUSE_BUTTON_RIGHT] = KEY_MOUSE_RIGHT,
    };
    restate_pointer(handle);
    post_key(handle, keys[button], action);
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double sideways, double notches)
{
    restate_pointer(handle);
    post(handle, (Event){.kind = EVENT_SCROLL, .scroll = notches});
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    post(handle, (Event){.kind = EVENT_TEXT, .character = character});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    listener_of(handle)->focused = focused;
    post(handle, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static void on_size(GLFWwindow *handle, int width, int height)
{
    listener_of(handle)->size = (Size){width, height};
    listener_of(handle)->pointer_known = false;
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height)
{
    listener_of(handle)->framebuffer = (Size){width, height};
    post(handle, (Event){.kind = EVENT_RESIZE, .size = {width, height}});
}

static void on_minimise(GLFWwindow *handle, int minimised)
{
    listener_of(handle)->minimised = minimised;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    // GLFW's strings end with this call. Interned ones last, however long the event is held back.
    for (int i = 0; i < count; i++)
        post(handle, (Event){.kind = EVENT_DROP, .path = g_intern_string(paths[i])});
}

void listener_start(Listener *listener, GLFWwindow *handle)
{
    *listener = (Listener){.focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED)};
    glfwGetWindowSize(handle, &listener->size.width, &listener->size.height);
    glfwGetFramebufferSize(handle, &listener->framebuffer.width, &listener->framebuffer.height);

    glfwSetWindowUserPointer(handle, listener);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetCharCallback(handle, on_character);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetDropCallback(handle, on_drop);
}

void listener_free(Listener *listener)
{
    arrfree(listener->events);
    arrfree(listener->coming);
}

// For an empty socket, GLFW only looks at a flag.
static void poll_pads(Listener *listener)
{
    PadReading now[MAX_PADS];
    for (int pad = 0; pad < MAX_PADS; pad++)
        now[pad].present = glfwGetGamepadState(pad, &now[pad].state);
    pads_update(&listener->pads, now, listener->focused, &listener->coming);
}

const Event *listener_poll(Listener *listener, double patience)
{
    if (listener->focused && pads_any_present(&listener->pads))
        patience = MIN(patience, PAD_PATIENCE);
    if (patience > 0 && arrlen(listener->coming) == 0)
        glfwWaitEventsTimeout(patience);
    else
        glfwPollEvents();
    poll_pads(listener);

    Event *spent = listener->events;
    list_clear(spent);
    listener->events = listener->coming;
    listener->coming = spent;
    return listener->events;
}
