#include "platform/window.h"

#include <GLFW/glfw3.h>

#include "core/error.h"
#include "core/list.h"
#include "platform/scale.h"

struct Window {
    GLFWwindow *handle;
    Size size, framebuffer; // kept here, because asking is a round trip to the display server
    bool minimised;
    Event *events;
};

static Window *window_of(GLFWwindow *handle)
{
    return glfwGetWindowUserPointer(handle);
}

static void post(GLFWwindow *handle, Event event)
{
    Window *window = window_of(handle);
    arrput(window->events, event);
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

static void on_button(GLFWwindow *handle, int button, int action, G_GNUC_UNUSED int mods)
{
    static const Key keys[GLFW_MOUSE_BUTTON_LAST + 1] = {
        [GLFW_MOUSE_BUTTON_LEFT] = KEY_MOUSE_LEFT,
        [GLFW_MOUSE_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE,
        [GLFW_MOUSE_BUTTON_RIGHT] = KEY_MOUSE_RIGHT,
    };
    post_key(handle, keys[button], action);
}

static void on_pointer(GLFWwindow *handle, double x, double y)
{
    const Window *window = window_of(handle);
    Pointer pointer = pointer_to_pixels((Pointer){x, y}, window->size, window->framebuffer);
    post(handle, (Event){.kind = EVENT_POINTER, .pointer = pointer});
}

static void on_scroll(GLFWwindow *handle, G_GNUC_UNUSED double sideways, double notches)
{
    post(handle, (Event){.kind = EVENT_SCROLL, .scroll = notches});
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    post(handle, (Event){.kind = EVENT_TEXT, .character = character});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    post(handle, (Event){.kind = EVENT_FOCUS, .focused = focused});
}

static void on_size(GLFWwindow *handle, int width, int height)
{
    window_of(handle)->size = (Size){width, height};
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height)
{
    window_of(handle)->framebuffer = (Size){width, height};
    post(handle, (Event){.kind = EVENT_RESIZE, .size = {width, height}});
}

static void on_minimise(GLFWwindow *handle, int minimised)
{
    window_of(handle)->minimised = minimised;
}

static Window *adopt(GLFWwindow *handle)
{
    Window *window = g_new0(Window, 1);
    window->handle = handle;
    glfwGetWindowSize(handle, &window->size.width, &window->size.height);
    glfwGetFramebufferSize(handle, &window->framebuffer.width, &window->framebuffer.height);

    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetCharCallback(handle, on_character);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    return window;
}

static GLFWwindow *create(const WindowDef *def)
{
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SAMPLES, 0); // the renderer multisamples in targets of its own
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Warren");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "warren");

    GLFWmonitor *monitor = def->fullscreen ? glfwGetPrimaryMonitor() : NULL;
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode)
        return glfwCreateWindow(def->size.width, def->size.height, def->title, NULL, NULL);
    // Keeping the desktop's mode spares the monitor a switch.
    glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);
    return glfwCreateWindow(mode->width, mode->height, def->title, monitor, NULL);
}

static Window *fail(const char *problem, const char *advice, GError **error)
{
    const char *cause = NULL;
    glfwGetError(&cause);
    error_set(error, ERROR_FAILURE, "%s (%s): %s", problem, cause ? cause : "no reason given",
              advice);
    glfwTerminate();
    return NULL;
}

Window *window_open(const WindowDef *def, GError **error)
{
    if (!glfwInit())
        return fail("there is no display to open a window on",
                    "run Warren from a desktop, or use --screenshot FILE or --headless", error);
    GLFWwindow *handle = create(def);
    if (!handle)
        return fail("cannot open a window with OpenGL 3.3",
                    "update the graphics driver, or install Mesa (libgl1-mesa-dri) and set "
                    "LIBGL_ALWAYS_SOFTWARE=1",
                    error);
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(def->vsync);
    if (glfwRawMouseMotionSupported())
        glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    return adopt(handle);
}

void window_close(Window *window)
{
    glfwTerminate();
    arrfree(window->events);
    g_free(window);
}

GlAddress window_gl_address(const char *name)
{
    return glfwGetProcAddress(name);
}

const Event *window_poll(Window *window, double patience)
{
    list_clear(window->events);
    if (patience > 0)
        glfwWaitEventsTimeout(patience);
    else
        glfwPollEvents();
    return window->events;
}

bool window_wants_to_close(const Window *window)
{
    return glfwWindowShouldClose(window->handle);
}

Size window_size(const Window *window)
{
    Size size = window->framebuffer;
    return window->minimised || size.width == 0 || size.height == 0 ? (Size){0} : size;
}

void window_resize(Window *window, Size size)
{
    // GLFW wants window units, which on a scaled display are not pixels.
    int units = 0;
    glfwGetWindowSize(window->handle, &units, NULL);
    double scale = window->framebuffer.width > 0 ? (double)units / window->framebuffer.width : 1;
    glfwSetWindowSize(window->handle, MAX(1, (int)(size.width * scale)),
                      MAX(1, (int)(size.height * scale)));
}

void window_capture_cursor(Window *window, bool captured)
{
    int mode = captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
    if (glfwGetInputMode(window->handle, GLFW_CURSOR) != mode)
        glfwSetInputMode(window->handle, GLFW_CURSOR, mode);
}

void window_present(Window *window)
{
    glfwSwapBuffers(window->handle);
}
