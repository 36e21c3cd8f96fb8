#include "view/accident/scene_vehicle.h"

// Radians for each m/s² sideways. A car leans out of a bend, and a rocket into it.
#define BODY_ROLL 0.005
#define ROCKET_BANK 0.03
#define HARDEST_TURN 9.0 // m/s²

Vehicle scene_vehicle(const SceneCar *car, const CarSnapshot *moment)
{
    const Kinematics *motion = &moment->kinematics;
    Vehicle vehicle = {{motion->pose, motion->velocity, motion->yaw_rate,
                        .wheel_angle = moment->steering, .braking = moment->braking},
                       colour_hex(car->colour),
                       .body = body_of(car->body),
                       .length = car->length,
                       .width = car->width,
                       .indicator = moment->indicator};
    double radius = BODIES[vehicle.body].wheel_radius;
    double sideways =
        clamp(car_speed(&vehicle.car) * motion->yaw_rate, -HARDEST_TURN, HARDEST_TURN);
    vehicle.car.roll.angle = sideways * (radius > 0 ? -BODY_ROLL : ROCKET_BANK);
    if (radius > 0)
        vehicle.car.wheel_spin = remainder(moment->travelled / radius, TAU);
    return vehicle;
}
