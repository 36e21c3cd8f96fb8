#include "view/city/wheel_ground.h"

#include "core/list.h"
#include "world/ramps.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground
#define TRAVEL 0.3       // metres that a wheel moves up or down
#define OVERHANG 0.8     // metres above the ground from which a wheel is over an edge

// Metres above the plane of the car, if that were on the ground.
static double bump_at(World *world, const Ramp *ramps, const Car *car, Vec2 position)
{
    Ground ground = ground_at(world, position, car->y);
    double bump =
        ground_top(ground) - ground.depth - car_plane_height(car, position) + car->air_gap;
    list_each (ramp, ramps)
        bump += ramp_rise_at(ramp, position);
    return bump < -OVERHANG ? 0 : clamp(bump, -TRAVEL, TRAVEL);
}

WheelGround wheel_ground_under(World *world, const Vehicle *vehicle)
{
    WheelGround wheel_ground = {0};
    Ramp *ramps = NULL;
    world_find_ramps(world, aabb_around(vehicle->car.pose.position, RAMP_LENGTH), &ramps);
    for (Wheel wheel = 0; wheel < WHEEL_COUNT && !vehicle->car.airborne; wheel++)
        wheel_ground.heights[wheel] =
            bump_at(world, ramps, &vehicle->car, vehicle_wheel_position(vehicle, wheel));
    arrfree(ramps);
    return wheel_ground;
}

void wheel_ground_follow(WheelGround *wheel_ground, WheelGround ground)
{
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        wheel_ground->heights[wheel] =
            ease(wheel_ground->heights[wheel], ground.heights[wheel], KERB_CLIMB);
}
