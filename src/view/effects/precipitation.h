// Falling rain and snow. No drop has any state: each one's place follows from the time.
#pragma once

#include "core/geometry/solid.h"
#include "draw/frame.h"

// The ground over which drops are drawn.
Aabb precipitation_area(const Frame *frame);

// Nothing falls under or within a shelter. `velocity` is roughly the eye's, and slants the streaks.
void precipitation_draw(Frame *frame, Solids shelters, Vec2 velocity, double time);
