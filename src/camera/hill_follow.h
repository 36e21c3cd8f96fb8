// How the chase camera follows a car over hills and jumps. The horizon stays level.
#pragma once

#include "camera/boom.h"
#include "physics/car.h"

// Each is smoothed.
typedef struct {
    double height;    // metres: the car's
    double climb;     // m/s: the car's
    double sag;       // metres by which the camera stays below `height` in a jump
    double grade;     // radians by which the road climbs ahead of the eye
    double tail_drop; // metres by which a climb lowers the car's tail
} HillFollow;

// With nothing left to smooth. `heading` is the camera's.
HillFollow hill_follow_settled(const Car *car, HeightField terrain, double heading);

// Advances one tick.
void hill_follow_step(HillFollow *hills, const Car *car, HeightField terrain, double heading);

// Metres: the height of the boom's anchor. Its limits are soft, so a hard landing does not jerk it.
double hill_follow_height(const HillFollow *hills, const Car *car);

// Radians to take from the boom's elevation.
double hill_follow_tilt(const HillFollow *hills);
