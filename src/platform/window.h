// The game's one window, with its OpenGL 3.3 core context.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "input/event.h"
#include "platform/gl_address.h"
#include "platform/keyboard.h"

typedef struct Window Window;

typedef struct {
    const char *title;
    Size size;             // in pixels; full screen takes the monitor's instead
    bool scale_to_monitor; // enlarges `size` on a HiDPI monitor, as far as there is room
    bool fullscreen;
    bool vsync;
} WindowDef;

// Makes the context current. The error tells the player what to do.
Window *window_open(const WindowDef *def, GError **error);
void window_close(Window *window);

// In window units, of `scale` pixels each, for a window that the system made at the size `created`.
// `area` is the monitor's work area in pixels, or 0 by 0 if that is unknown.
Size window_opening_size(const WindowDef *def, Size created, Size area, double scale);

GlAddress window_gl_address(const char *name);

// The list of events since the last call, valid until the next. Sleeps for up to `timeout`
// seconds until there is one, or a request to close or redraw. Pads report only while the window
// has the focus.
const Event *window_poll(Window *window, double timeout);

// What the keyboard's layout prints, as of the last poll with the focus.
KeyCaps window_key_caps(const Window *window);

// True once for each time that the player asks.
bool window_take_close_request(Window *window);

// From red, green, blue and alpha, the top row first. Wayland uses the desktop entry instead.
void window_set_icon(Window *window, Size size, const uint8_t *pixels);

// Of the framebuffer; 0 by 0 while minimised.
Size window_size(const Window *window);

// Hertz, of the monitor that it is on. That is looked up once a second.
int window_refresh_rate(Window *window);

// A request, which a window manager may refuse.
void window_resize(Window *window, Size size);

// Hides the cursor and lets it travel without bound, in window units, or frees it.
void window_capture_cursor(Window *window, bool captured);

// These three cost nothing when nothing changes, so they can be called on every frame.
// Full screen takes the monitor that the window is on; leaving it restores the size and place.
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_vsync(Window *window, bool vsync);
void window_set_title(Window *window, const char *title);

// UTF-8, or "" if it holds no text. Valid until the clipboard is next read or written.
const char *window_clipboard(Window *window);
void window_set_clipboard(Window *window, const char *text);

// Takes the text of a gamecontrollerdb.txt, once a window is open. Every good line is used even if
// this fails; the error starts with "line N: " and describes the first bad one.
bool window_add_pad_mappings(const char *text, GError **error);

// With vsync, keeps to the monitor's rate. It returns even if the window is hidden.
void window_present(Window *window);
