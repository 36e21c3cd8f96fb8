// A vehicle's lamps, indicators and flame. `body` is the placement of its model.
#pragma once

#include "view/vehicles/car_draw.h"

void car_lights_draw(const DrawContext *context, const Vehicle *vehicle, mat4s body);

// Those on its dashboard, which blink with the indicators.
void car_tell_tales_draw(const DrawContext *context, const Vehicle *vehicle, mat4s body);
