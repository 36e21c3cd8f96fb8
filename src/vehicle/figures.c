#include "vehicle/figures.h"

#define FLAT_OUT 40 // seconds
#define SETTLING 2

static double final_speed(const CarSpec *spec, Surface surface)
{
    Car car = {0};
    for (int tick = 0; tick < FLAT_OUT * TICKS_PER_SECOND; tick++)
        car_step(&car, spec, (CarControls){.throttle = 1}, surface);
    return car_speed(&car);
}

static double steady_grip(const CarSpec *spec)
{
    Car car = {.velocity = {0, -FIGURES_SPEED}};
    for (int tick = 0; tick < SETTLING * TICKS_PER_SECOND; tick++) {
        double throttle = fmin(5 * (FIGURES_SPEED - car_speed(&car)), car_steady_throttle(spec, 1));
        car_step(&car, spec, (CarControls){.throttle = throttle, .steering = 1}, SURFACE_ROAD);
    }
    return car.yaw_rate * car_speed(&car) / GRAVITY;
}

VehicleFigures vehicle_figures(const CarSpec *spec)
{
    VehicleFigures figures = {.top_speed = final_speed(spec, SURFACE_ROAD),
                              .grass_speed = final_speed(spec, SURFACE_GRASS),
                              .grip = steady_grip(spec),
                              .mass = spec->mass};
    Car car = {0};
    while (car_speed(&car) < FIGURES_SPEED) {
        car_step(&car, spec, (CarControls){.throttle = 1}, SURFACE_ROAD);
        figures.sprint += TICK;
    }
    car.pose.position = (Vec2){0};
    while (car_speed(&car) > 0)
        car_step(&car, spec, (CarControls){.throttle = -1}, SURFACE_ROAD);
    figures.stop = vec2_length(car.pose.position);
    return figures;
}
