// Camera shake: a rumble off the road and a kick from a crash or a landing, both waves in
// simulation time.
#pragma once

#include "physics/collision.h"

// `(Shake){0}` is still.
typedef struct {
    double time;      // seconds
    double roughness; // 0 on the road, easing to 1 off it
    double kick;      // what is left of the last crash, 0 to 1
} Shake;

// Radians by which to swing the camera about the car.
typedef struct {
    double right, up;
} ShakeOffset;

void shake_step(Shake *shake, const Car *car, Impact impact);

// `distance` is the camera's, in metres.
ShakeOffset shake_offset(const Shake *shake, const Car *car, double distance);
