// The game's one window, with its OpenGL 3.3 core context.
#pragma once

#include <glib.h>

#include "input/event.h"
#include "platform/gl_address.h"
#include "platform/keyboard.h"

typedef struct Window Window;

typedef struct {
    const char *title;
    Size size; // full screen takes the monitor's instead
    bool fullscreen;
    bool vsync;
} WindowDef;

// Makes the context current. The error tells the player what to do.
Window *window_open(const WindowDef *def, GError **error);
void window_close(Window *window);

GlAddress window_gl_address(const char *name);

// The list of events since the last call, valid until the next. Sleeps for up to `patience`
// seconds if there is none.
const Event *window_poll(Window *window, double patience);

bool window_wants_to_close(const Window *window);

// Of the framebuffer; 0 by 0 while minimised.
Size window_size(const Window *window);

// A request, which a window manager may refuse.
void window_resize(Window *window, Size size);

// Hides the cursor and lets it travel without bound, or frees it.
void window_capture_cursor(Window *window, bool captured);

void window_present(Window *window);
