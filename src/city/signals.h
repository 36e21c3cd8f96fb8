// What the traffic lights show.
#pragma once

#include "world/grid.h"

typedef enum { LIGHT_RED, LIGHT_YELLOW, LIGHT_GREEN } Light;

// For traffic along an axis. Every junction keeps the same time, in seconds from the start.
Light signal_light(Axis axis, double time);
