#include "view/city/wheel_ground.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground

WheelGround wheel_ground_under(World *world, const Vehicle *vehicle)
{
    WheelGround wheel_ground;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        wheel_ground.heights[wheel] =
            ground_at(world, vehicle_wheel_position(vehicle, wheel), vehicle->car.y).kerb;
    return wheel_ground;
}

void wheel_ground_follow(WheelGround *wheel_ground, WheelGround ground)
{
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        wheel_ground->heights[wheel] =
            ease(wheel_ground->heights[wheel], ground.heights[wheel], KERB_CLIMB);
}
