#include "view/city/footing.h"

#include "view/streets/pavement.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground

double ground_height(World *world, Vec2 position)
{
    Ground ground = world_ground(world, position);
    return ground == GROUND_PAVEMENT || ground == GROUND_LAWN ? KERB_HEIGHT : 0;
}

Footing footing_under(World *world, const Vehicle *vehicle)
{
    Footing footing;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        footing.heights[wheel] = ground_height(world, vehicle_wheel_position(vehicle, wheel));
    return footing;
}

void footing_follow(Footing *footing, Footing ground)
{
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        footing->heights[wheel] = ease(footing->heights[wheel], ground.heights[wheel], KERB_CLIMB);
}
