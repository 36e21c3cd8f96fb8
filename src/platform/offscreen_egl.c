#include "platform/offscreen.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdbool.h>
#include <string.h>

#include "core/error.h"

#define MAX_DEVICES 16

struct Offscreen {
    EGLDisplay display;
    EGLContext context;
};

static int list_devices(EGLDeviceEXT devices[MAX_DEVICES])
{
    PFNEGLQUERYDEVICESEXTPROC query =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLint count = 0;
    return query && query(MAX_DEVICES, devices, &count) ? count : 0;
}

static bool is_software(EGLDeviceEXT device)
{
    PFNEGLQUERYDEVICESTRINGEXTPROC query =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    const char *extensions = query ? query(device, EGL_EXTENSIONS) : NULL;
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

static EGLContext create_context(EGLDisplay display)
{
    // The default surface type is a window, which a bare device does not offer.
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                             EGL_NONE};
    // clang-format off
    const EGLint version[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE,
    };
    // clang-format on
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted, &config, 1, &count) ||
        count == 0)
        return EGL_NO_CONTEXT;
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version);
}

static Offscreen *open_device(EGLDeviceEXT device)
{
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (!eglInitialize(display, NULL, NULL))
        return NULL;
    EGLContext context = create_context(display);
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return NULL;
    }
    Offscreen *offscreen = g_new(Offscreen, 1);
    *offscreen = (Offscreen){.display = display, .context = context};
    return offscreen;
}

static Offscreen *open_first(bool software)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    int count = list_devices(devices);
    Offscreen *offscreen = NULL;
    for (int i = 0; i < count && !offscreen; i++)
        if (is_software(devices[i]) == software)
            offscreen = open_device(devices[i]);
    return offscreen;
}

Offscreen *offscreen_open(GError **error)
{
    Offscreen *offscreen = open_first(false);
    if (!offscreen)
        offscreen = open_first(true);
    if (!offscreen)
        error_set(error, ERROR_FAILURE,
                  "no device offers OpenGL 3.3 without a display: update the graphics driver, or "
                  "install Mesa (libegl-mesa0 and libgl1-mesa-dri)");
    return offscreen;
}

void offscreen_close(Offscreen *offscreen)
{
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(offscreen->display, offscreen->context);
    eglTerminate(offscreen->display);
    eglReleaseThread();
    g_free(offscreen);
}

GlAddress offscreen_gl_address(const char *name)
{
    return eglGetProcAddress(name);
}
