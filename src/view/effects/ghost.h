// A ghost car: a translucent vehicle that occludes nothing.
#pragma once

#include "view/vehicles/vehicle_draw.h"

// `strength` scales its opacity, which is faint at 1.
void ghost_draw(const DrawContext *context, const Vehicle *vehicle, double strength);
