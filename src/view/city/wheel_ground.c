#include "view/city/wheel_ground.h"

#include "view/streets/pavement.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground

double ground_height(World *world, Vec2 position)
{
    return ground_is_raised(world_ground(world, position)) ? KERB_HEIGHT : 0;
}

WheelGround wheel_ground_under(World *world, const Vehicle *vehicle)
{
    WheelGround wheel_ground;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        wheel_ground.heights[wheel] = ground_height(world, vehicle_wheel_position(vehicle, wheel));
    return wheel_ground;
}

void wheel_ground_follow(WheelGround *wheel_ground, WheelGround ground)
{
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        wheel_ground->heights[wheel] =
            ease(wheel_ground->heights[wheel], ground.heights[wheel], KERB_CLIMB);
}
