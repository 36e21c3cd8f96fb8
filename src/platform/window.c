#include "platform/window.h"

#include <GLFW/glfw3.h>
#include <math.h>

#include "core/error.h"
#include "core/list.h"
#include "platform/event_pump.h"

// The most of a monitor's work area that a window takes by default. The rest is for its frame.
#define MAX_SHARE 0.9

#define USUAL_REFRESH_RATE 60 // hertz, for a monitor that does not say

// GLFW 3.3 lacks this hint and ignores it, but a game built with 3.3 may run with a later one.
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

// On the desktop, in window units. Those are pixels under X11, and may be larger under Wayland.
typedef struct {
    int x, y, width, height;
} WindowRect;

struct Window {
    GLFWwindow *handle;
    EventPump pump;
    bool is_wayland;
    WindowRect windowed; // to return to from full screen

    // Wayland gives the scale only once the window is showing, and the size depends on it.
    bool awaits_scale;
    bool scale_to_monitor;
    Size asked_size;                // pixels
    Size created_size, fitted_size; // window units

    int refresh_rate;
    int64_t refresh_rate_expiry; // microseconds; asking is a round trip to the display server

    bool vsync;
    int swap_interval;  // as last set; -1 if that is unknown
    int64_t next_frame; // microseconds; paces the frames when the swap does not
    bool captures_cursor;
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
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "warren"); // as in warren.desktop
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, def->scale_to_monitor);
    return glfwCreateWindow(def->size.width, def->size.height, def->title, NULL, NULL);
}

// ---- Monitors

// Only Wayland keeps a window's position secret. GLFW 3.3 has no call that names the platform.
static bool is_wayland(GLFWwindow *handle)
{
    glfwGetError(NULL);
    glfwGetWindowPos(handle, NULL, NULL);
    return glfwGetError(NULL) != GLFW_NO_ERROR;
}

static WindowRect rect_of(GLFWwindow *handle)
{
    WindowRect rect;
    glfwGetWindowPos(handle, &rect.x, &rect.y);
    glfwGetWindowSize(handle, &rect.width, &rect.height);
    return rect;
}

static Size size_of(GLFWwindow *handle)
{
    Size size;
    glfwGetWindowSize(handle, &size.width, &size.height);
    return size;
}

static bool sizes_match(Size a, Size b)
{
    return a.width == b.width && a.height == b.height;
}

static double pixels_per_unit(const Window *window)
{
    int pixels = window->pump.framebuffer.width, units = size_of(window->handle).width;
    return pixels > 0 && units > 0 ? (double)pixels / units : 1;
}

// Wayland rounds a monitor's up to a whole number.
static double monitor_pixels_per_unit(const Window *window, GLFWmonitor *monitor)
{
    float scale = 1;
    if (monitor && window->is_wayland)
        glfwGetMonitorContentScale(monitor, &scale, NULL);
    return MAX(scale, 1);
}

// GLFW gives its size in pixels.
static WindowRect work_area(GLFWmonitor *monitor)
{
    WindowRect area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    return area;
}

// Whether the monitor is under the middle of the window. Under Wayland, the only clue is the scale.
static bool is_on_monitor(const Window *window, GLFWmonitor *monitor)
{
    if (window->is_wayland) {
        float scale = 1;
        glfwGetWindowContentScale(window->handle, &scale, NULL);
        return monitor_pixels_per_unit(window, monitor) == ceilf(scale);
    }
    WindowRect rect = rect_of(window->handle), area = work_area(monitor);
    int x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

// The one that the window is on, or else the primary. NULL if none is connected.
static GLFWmonitor *monitor_of(const Window *window)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (is_on_monitor(window, monitors[i]))
            return monitors[i];
    return glfwGetPrimaryMonitor();
}

// ---- Opening

Size window_opening_size(const WindowDef *def, Size created, Size area, double scale)
{
    double width = created.width * scale, height = created.height * scale; // pixels
    double room = MAX_SHARE * MIN(area.width / width, area.height / height);
    double factor = 1;
    if (!def->scale_to_monitor)
        factor = 1 / scale;
    else if (width > def->size.width && room > 0)
        factor = MIN(room, 1);
    return (Size){MAX(1, (int)lround(created.width * factor)),
                  MAX(1, (int)lround(created.height * factor))};
}

// Gives the window its opening size, on a monitor with `scale` pixels to the unit.
static void fit(Window *window, GLFWmonitor *monitor, double scale)
{
    WindowRect area = monitor ? work_area(monitor) : (WindowRect){0};
    WindowDef def = {.size = window->asked_size, .scale_to_monitor = window->scale_to_monitor};
    Size size =
        window_opening_size(&def, window->created_size, (Size){area.width, area.height}, scale);
    if (!sizes_match(size, window->fitted_size))
        glfwSetWindowSize(window->handle, size.width, size.height);
    window->fitted_size = size;
}

// Fits it again by the true scale, unless the player or the desktop has chosen a size meanwhile.
static void fit_when_scale_arrives(Window *window)
{
    if (!window->awaits_scale || pixels_per_unit(window) == 1 ||
        !sizes_match(size_of(window->handle), window->fitted_size))
        return;
    window->awaits_scale = false;
    fit(window, monitor_of(window), pixels_per_unit(window));
}

static Window *window_new(GLFWwindow *handle, const WindowDef *def)
{
    Window *window = g_new(Window, 1);
    *window = (Window){
        .handle = handle,
        .is_wayland = is_wayland(handle),
        .asked_size = def->size,
        .created_size = size_of(handle),
        .fitted_size = size_of(handle),
        .scale_to_monitor = def->scale_to_monitor,
        .vsync = def->vsync,
        .swap_interval = -1,
        .title = g_strdup(def->title),
    };
    event_pump_start(&window->pump, handle);
    // A tiling desktop has given it another size by now, which stands.
    window->awaits_scale = window->is_wayland && sizes_match(window->created_size, def->size);
    GLFWmonitor *primary = glfwGetPrimaryMonitor();
    if (!window->is_wayland)
        fit(window, monitor_of(window), pixels_per_unit(window));
    else if (window->awaits_scale &&
             def->scale_to_monitor) // a guess, so that no frame is too large
        fit(window, primary, monitor_pixels_per_unit(window, primary));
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

// ---- In use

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
    EventPump *pump = &window->pump;
    if (window->is_wayland) // no callback follows a resize that the game asks for
        pump->size = size_of(window->handle);
    event_pump_poll(pump, timeout);
    // A captured mouse reports its own travel, which the size of a pixel must not scale.
    list_each (event, pump->events)
        if (event->kind == EVENT_POINTER && window->captures_cursor)
            event->pointer = pointer_to_pixels(event->pointer, pump->framebuffer, pump->size);
    fit_when_scale_arrives(window);
    return pump->events;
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

int window_refresh_rate(Window *window)
{
    int64_t now = g_get_monotonic_time();
    if (now >= window->refresh_rate_expiry) {
        GLFWmonitor *monitor = monitor_of(window);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        window->refresh_rate =
            mode && mode->refreshRate > 0 ? mode->refreshRate : USUAL_REFRESH_RATE;
        window->refresh_rate_expiry = now + G_USEC_PER_SEC;
    }
    return window->refresh_rate;
}

void window_resize(Window *window, Size size)
{
    double scale = pixels_per_unit(window);
    glfwSetWindowSize(window->handle, MAX(1, (int)(size.width / scale)),
                      MAX(1, (int)(size.height / scale)));
}

void window_capture_cursor(Window *window, bool captured)
{
    if (captured == window->captures_cursor)
        return;
    window->captures_cursor = captured;
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    window->pump.pointer_known = false;
}

static void enter_fullscreen(Window *window)
{
    window->windowed = rect_of(window->handle);
    GLFWmonitor *monitor = monitor_of(window);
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
    window->swap_interval = -1; // some drivers forget it
}

void window_set_vsync(Window *window, bool vsync)
{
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

// ---- Presenting

// A hidden window may be shown no more frames, and a swap that waits for one would hang the game.
// Under Wayland the fatal swap comes before the news, and only GLFW 3.5 and later give up waiting.
static bool can_wait_for_monitor(const Window *window)
{
    int major, minor;
    glfwGetVersion(&major, &minor, NULL);
    return window->pump.focused && (!window->is_wayland || major > 3 || minor >= 5);
}

// Wayland never tears, and nobody is playing an unfocused window, so a clock will do.
static void sleep_until_next_frame(Window *window)
{
    int rate = window->is_wayland ? window_refresh_rate(window) : USUAL_REFRESH_RATE;
    int64_t now = g_get_monotonic_time();
    window->next_frame = MAX(window->next_frame + G_USEC_PER_SEC / rate, now);
    g_usleep((gulong)(window->next_frame - now));
}

void window_present(Window *window)
{
    int interval = window->vsync && can_wait_for_monitor(window);
    if (interval != window->swap_interval)
        glfwSwapInterval(interval);
    window->swap_interval = interval;
    glfwSwapBuffers(window->handle);
    if (window->vsync && interval == 0)
        sleep_until_next_frame(window);
}
