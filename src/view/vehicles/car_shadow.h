// A car's shadow as a soft shape on the ground, for when no shadow map is fresh enough to hold it.
#pragma once

#include "view/vehicles/car_draw.h"

// The gloom right beneath it, and with `sunlit` the sun's shadow too.
void car_shadow_draw(Frame *frame, const Vehicle *vehicle, CarDetail detail, bool sunlit);
