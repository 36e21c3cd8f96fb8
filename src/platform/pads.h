// From what the pads read at each poll to events. One pad plays at a time.
#pragma once

#include <GLFW/glfw3.h>

#include "input/event.h"

#define MAX_PADS (GLFW_JOYSTICK_LAST + 1)

typedef struct {
    bool present;
    GLFWgamepadstate state;
} PadReading;

// Starts as all zeros.
typedef struct {
    PadReading last[MAX_PADS];
    bool has_player;
    int player;              // the pad on which a button was last pressed
    double axes[AXIS_COUNT]; // as last reported
} Pads;

// Adds to a list the events that lead from the last readings to these. Any pad takes over at a
// press of a button. Without the focus, nothing is reported but the loss of the playing pad.
void pads_update(Pads *pads, const PadReading now[MAX_PADS], bool focused, Event **events);

bool pads_any_present(const Pads *pads);
