// Turns GLFW's window callbacks and pad states into a list of events.
#pragma once

#include "platform/keyboard.h"
#include "platform/pads.h"

typedef struct {
    GLFWwindow *handle;
    Size size, framebuffer; // kept here, because asking is a round trip to the display server
    bool minimised, focused;
    bool damaged;    // the desktop has asked for a fresh picture since the last poll
    Pointer pointer; // in window units
    bool pointer_known;
    KeyCaps caps; // as when the window last had the focus
    Pads pads;
    JoystickState joysticks[MAX_PADS]; // as last reported
    Event *events;                     // a list, from the last poll
    Event *pending; // a list; GLFW also calls back between polls, as when going full screen
} EventPump;

// The pump must stay at the same address for as long as the window is open.
void event_pump_start(EventPump *pump, GLFWwindow *handle);
void event_pump_free(EventPump *pump);

// See `window_poll`.
const Event *event_pump_poll(EventPump *pump, double timeout);

// From window units to framebuffer pixels, which differ on a HiDPI screen.
static inline Pointer pointer_to_pixels(Pointer pointer, Size window, Size framebuffer)
{
    if (window.width == 0 || window.height == 0)
        return pointer;
    return (Pointer){pointer.x * framebuffer.width / window.width,
                     pointer.y * framebuffer.height / window.height};
}
