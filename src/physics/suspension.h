// A car's motion in height: it rides the ground, flies off it, and lands on its springs.
#pragma once

#include "physics/car.h"

// What is under a car and over it.
typedef struct {
    double height;  // metres, at the car's centre
    Vec2 slope;     // metres up for each along x, and along z
    double ceiling; // metres, or INFINITY
} Support;

// Advances one tick in height. Call it after the car has moved and collided.
void suspension_step(Car *car, const CarSpec *spec, Support support);

// Throws a light car into the air, if another has just changed its velocity by enough m/s.
void suspension_throw(Car *car, const CarSpec *spec, Vec2 jolt);

// A car at rest on the ground.
Car suspension_stand(Pose pose, Support support, Surface surface);
