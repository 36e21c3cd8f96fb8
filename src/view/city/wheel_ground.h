// The height of the ground in the city, where pavements stand a kerb above the road.
#pragma once

#include "view/vehicles/vehicle_draw.h"
#include "world/ground.h"

// Metres.
double ground_height(World *world, Vec2 position);

// Where a vehicle's wheels would rest.
WheelGround wheel_ground_under(World *world, const Vehicle *vehicle);

// One tick of climbing towards that.
void wheel_ground_follow(WheelGround *wheel_ground, WheelGround ground);
