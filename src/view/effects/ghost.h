// A vehicle as a shape of tinted glass, which hides nothing.
#pragma once

#include "view/vehicles/car_draw.h"

// A `strength` of 1 is faint.
void ghost_draw(const DrawContext *context, const Vehicle *vehicle, double strength);
