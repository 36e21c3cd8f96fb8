// Steps a car that has the world to itself, with no traffic or people, as in a computer's trial.
#pragma once

#include "physics/breakage.h"
#include "world/car_motion.h"

// `(LoneDrive){world}` has broken nothing yet.
typedef struct {
    World *world;
    long ticks;
    Breakage breakage;
    Solid *solids; // scratch
} LoneDrive;

// Advances the car one tick, over the ground and among the solids.
CarMotion lone_drive_step(LoneDrive *drive, Car *car, const CarSpec *spec, CarControls controls);

void lone_drive_free(LoneDrive *drive);
