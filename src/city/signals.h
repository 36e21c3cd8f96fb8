// What the traffic lights show.
#pragma once

#include "world/world.h"

typedef enum { LIGHT_RED, LIGHT_YELLOW, LIGHT_GREEN } Light;

// For traffic along an axis at a town's junction, at a time in seconds from the start.
Light signal_light(Spot junction, Axis axis, double time);

// What the post that stands there shows.
Light signal_post_light(World *world, Pose post, double time);
