#include "platform/window.h"

#include <GLFW/glfw3.h>

#include "core/error.h"
#include "platform/event_pump.h"

// The most of a monitor's work area that a window takes by default. The rest is for its frame.
#define MAX_SHARE 0.9

// On the desktop, in window units.
typedef struct {
    int x, y, width, height;
} WindowRect;

struct Window {
    GLFWwindow *handle;
    EventPump pump;
    WindowRect windowed; // to return to from full screen
    bool vsync;
    char *title;
};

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
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, def->scale_to_monitor);
    return glfwCreateWindow(def->size.width, def->size.height, def->title, NULL, NULL);
}

static WindowRect rect_of(GLFWwindow *handle)
{
    WindowRect rect;
    glfwGetWindowPos(handle, &rect.x, &rect.y);
    glfwGetWindowSize(handle, &rect.width, &rect.height);
    return rect;
}

static WindowRect work_area(GLFWmonitor *monitor)
{
    WindowRect area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    return area;
}

// The monitor under the middle of the rectangle, or else the primary. NULL if none is connected.
static GLFWmonitor *monitor_at(WindowRect rect)
{
    int x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        WindowRect area = work_area(monitors[i]);
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void shrink_to_monitor(GLFWwindow *handle)
{
    WindowRect rect = rect_of(handle);
    GLFWmonitor *monitor = monitor_at(rect);
    WindowRect area = monitor ? work_area(monitor) : (WindowRect){0};
    double scale =
        MAX_SHARE * MIN((double)area.width / rect.width, (double)area.height / rect.height);
    if (scale > 0 && scale < 1)
        glfwSetWindowSize(handle, (int)(rect.width * scale), (int)(rect.height * scale));
}

static Window *window_new(GLFWwindow *handle, const WindowDef *def)
{
    Window *window = g_new(Window, 1);
    *window = (Window){.handle = handle, .vsync = def->vsync, .title = g_strdup(def->title)};
    if (def->scale_to_monitor && rect_of(handle).width > def->size.width)
        shrink_to_monitor(handle);
    event_pump_start(&window->pump, handle);
    // Where a window unit is not a pixel, the window has come out larger than was asked.
    if (!def->scale_to_monitor && window->pump.framebuffer.width != window->pump.size.width)
        window_resize(window, def->size);
    window_set_fullscreen(window, def->fullscreen);
    return window;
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
    return window_new(handle, def);
}

void window_close(Window *window)
{
    glfwTerminate();
    event_pump_free(&window->pump);
    g_free(window->title);
    g_free(window);
}

void window_set_icon(Window *window, Size size, const uint8_t *pixels)
{
    glfwSetWindowIcon(window->handle, 1, &(GLFWimage){size.width, size.height, (uint8_t *)pixels});
}

GlAddress window_gl_address(const char *name)
{
    return glfwGetProcAddress(name);
}

const Event *window_poll(Window *window, double timeout)
{
    return event_pump_poll(&window->pump, timeout);
}

KeyCaps window_key_caps(const Window *window)
{
    return window->pump.caps;
}

bool window_take_close_request(Window *window)
{
    bool asked = glfwWindowShouldClose(window->handle);
    glfwSetWindowShouldClose(window->handle, GLFW_FALSE);
    return asked;
}

Size window_size(const Window *window)
{
    Size size = window->pump.framebuffer;
    return window->pump.minimised || size.width == 0 || size.height == 0 ? (Size){0} : size;
}

void window_resize(Window *window, Size size)
{
    // GLFW wants window units, which on a scaled display are not pixels.
    int units = 0, pixels = window->pump.framebuffer.width;
    glfwGetWindowSize(window->handle, &units, NULL);
    double scale = pixels > 0 ? (double)units / pixels : 1;
    glfwSetWindowSize(window->handle, MAX(1, (int)(size.width * scale)),
                      MAX(1, (int)(size.height * scale)));
}

void window_capture_cursor(Window *window, bool captured)
{
    int mode = captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
    if (glfwGetInputMode(window->handle, GLFW_CURSOR) == mode)
        return;
    glfwSetInputMode(window->handle, GLFW_CURSOR, mode);
    window->pump.pointer_known = false;
}

static void enter_fullscreen(Window *window)
{
    window->windowed = rect_of(window->handle);
    GLFWmonitor *monitor = monitor_at(window->windowed);
    // Keeping the desktop's mode spares the monitor a switch.
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen == (glfwGetWindowMonitor(window->handle) != NULL))
        return;
    WindowRect former = window->windowed;
    if (fullscreen)
        enter_fullscreen(window);
    else
        glfwSetWindowMonitor(window->handle, NULL, former.x, former.y, former.width, former.height,
                             GLFW_DONT_CARE);
    glfwSwapInterval(window->vsync); // some drivers forget it
}

void window_set_vsync(Window *window, bool vsync)
{
    if (vsync != window->vsync)
        glfwSwapInterval(vsync);
    window->vsync = vsync;
}

void window_set_title(Window *window, const char *title)
{
    if (g_strcmp0(title, window->title) == 0)
        return;
    g_free(window->title);
    window->title = g_strdup(title);
    glfwSetWindowTitle(window->handle, title);
}

const char *window_clipboard(Window *window)
{
    const char *text = glfwGetClipboardString(window->handle);
    return text && g_utf8_validate(text, -1, NULL) ? text : "";
}

void window_set_clipboard(Window *window, const char *text)
{
    glfwSetClipboardString(window->handle, text);
}

bool window_add_pad_mappings(const char *text, GError **error)
{
    g_autoptr(GString) clean = g_string_new(NULL);
    bool good = pad_mappings_clean(text, clean, error);
    glfwUpdateGamepadMappings(clean->str);
    return good;
}

void window_present(Window *window)
{
    glfwSwapBuffers(window->handle);
}
