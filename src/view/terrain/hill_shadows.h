// The shadows of hills, as a map of the height below which the sun is hidden. It covers kilometres
// round the eye, and every vertex reads it.
#pragma once

#include "draw/frame.h"
#include "world/world.h"

typedef struct HillShadows HillShadows;

HillShadows *hill_shadows_new(const World *world);
void hill_shadows_free(HillShadows *shadows);

// Brings the map up to date with a frame's viewpoint and daylight, and lends it to the frame.
void hill_shadows_update(HillShadows *shadows, Frame *frame);
