// Gantry cranes, and the container ship that they work.
#pragma once

#include "view/scenery/modeller.h"
#include "world/model/landmark.h"

// The lowest byte of its appearance sets its boom and trolley, and the rest its paint.
void crane_build(const Modeller *modeller, const Landmark *crane);

void ship_build(const Modeller *modeller, const Landmark *ship);
