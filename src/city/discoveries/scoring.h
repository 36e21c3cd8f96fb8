// What counts as a jump, as passing a speed trap, and as taking a carrot. Trials and play share it.
#pragma once

#include "physics/car.h"

#define CARROT_LIFT 1.25 // metres from the ground, or from a car's wheels, to a carrot's middle

// `(Flight){0}` is none.
typedef struct {
    Pose take_off;           // facing the way that the car was moving
    double height;           // metres, there
    double length;           // metres over the ground, so far
    Vec2 apex;               // where there was most air under the car
    double apex_height, air; // metres: of its wheels there, and from them to the ground
} Flight;

// Call after each tick. True in the one in which the car comes down.
bool flight_step(Flight *flight, const Car *before, const Car *car);

// Whether it began at a jump, and went the jump's way.
bool flight_is_from(const Flight *flight, Pose jump, double height, double half_width);

// Whether a car crossed a line across a road in the last tick, either way.
bool car_crosses_line(const Car *before, const Car *car, Pose line, double height,
                      double half_width);

bool car_takes_carrot(const Car *car, const CarSpec *spec, Vec2 position, double height);
