// Turns what GLFW reports about a window and the pads into a list of events.
#pragma once

#include "platform/pads.h"

typedef struct {
    Size size, framebuffer; // kept here, because asking is a round trip to the display server
    bool minimised, focused;
    Pointer pointer; // in window units
    bool pointer_known;
    Pads pads;
    Event *events; // a list, from the last poll
    Event *coming; // a list; GLFW also calls back between polls, as when going full screen
} Listener;

// The listener must stay where it is for as long as the window is open.
void listener_start(Listener *listener, GLFWwindow *handle);
void listener_free(Listener *listener);

// As window_poll.
const Event *listener_poll(Listener *listener, double patience);
