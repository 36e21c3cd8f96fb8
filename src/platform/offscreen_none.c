// Stands in for offscreen_egl.c in a build without EGL.
#include "platform/offscreen.h"

#include "core/error.h"

Offscreen *offscreen_open(GError **error)
{
    error_set(error, ERROR_FAILURE,
              "this build cannot draw without a window: install EGL (libegl-dev) and build again "
              "with -Degl=enabled");
    return NULL;
}

void offscreen_close(G_GNUC_UNUSED Offscreen *offscreen)
{
    g_assert_not_reached();
}

GlAddress offscreen_gl_address(G_GNUC_UNUSED const char *name)
{
    g_assert_not_reached();
}
