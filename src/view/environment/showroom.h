// The garage's scene: one vehicle on a turntable, in a meadow.
#pragma once

#include "view/environment/environment.h"

// For an environment with no scenery. `turn` is the turntable's, in radians, and `aside` the share
// of the picture's half width by which it stands right of the middle.
void showroom_draw(Environment *environment, VehicleChoice choice, double turn, double aside,
                   Frame *frame);
