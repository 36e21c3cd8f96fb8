// Lifts the wheels of a vehicle that has climbed a kerb.
#pragma once

#include "view/vehicles/vehicle_draw.h"
#include "world/ground.h"

// Where a vehicle's wheels would rest.
WheelGround wheel_ground_under(World *world, const Vehicle *vehicle);

// One tick of climbing towards that.
void wheel_ground_follow(WheelGround *wheel_ground, WheelGround ground);
