// The water or the powder that wheels throw up. It has no state, so every car in sight has some.
#pragma once

#include "view/vehicles/vehicle_list.h"

void road_spray_draw(Frame *frame, VehicleList vehicles, double time);
