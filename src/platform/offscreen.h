// An OpenGL 3.3 core context that needs no display. Draw to a framebuffer object in it.
#pragma once

#include <glib.h>

#include "platform/gl_address.h"

typedef struct Offscreen Offscreen;

// Makes the context current, on a GPU if there is one. The error tells the player what to do.
Offscreen *offscreen_open(GError **error);
void offscreen_close(Offscreen *offscreen);

GlAddress offscreen_gl_address(const char *name);
