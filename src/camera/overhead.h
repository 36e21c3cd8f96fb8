// The view from above a car, with north at the top.
#pragma once

#include "camera/shake.h"
#include "core/viewpoint.h"

typedef struct {
    double tilt; // radians from straight down, as the player chose it
    Vec2 lead;   // from the car to the middle of the view
} Overhead;

typedef struct {
    Vec2 position;   // the car's
    double ground;   // metres: its height
    double distance; // as a multiple of the camera's normal one
    double widening; // of the field of view, likewise
    ShakeOffset shake;
} OverheadShot;

// Looks as far ahead as the car's speed asks, at once.
void overhead_snap(Overhead *overhead, const Car *car);

// Eases towards the same for one tick.
void overhead_step(Overhead *overhead, const Car *car);

// Adds to the tilt, within its limits.
void overhead_tilt(Overhead *overhead, double radians);

Viewpoint overhead_viewpoint(const Overhead *overhead, OverheadShot shot);
