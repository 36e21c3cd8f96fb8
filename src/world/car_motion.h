// A car among a world's solids and on its ground: walls, props, cliffs, quays, water and ramps.
#pragma once

#include "physics/breakage.h"
#include "physics/collision.h"
#include "world/ground.h"

// What a car met in one tick.
typedef struct {
    Impact impact;
    Ground ground; // under it
} CarMotion;

// Finishes a tick. Call it after `car_step` and any contacts between cars, with the pose from
// before them. `solids` is a list to work in.
CarMotion car_motion_finish(World *world, Car *car, const CarSpec *spec, Pose before,
                            Breakage *breakage, Solid **solids);

// What its tyres are on.
Surface car_motion_surface(World *world, const Car *car, const CarSpec *spec);

// A car at rest on the ground that is under a height.
Car car_motion_stand(World *world, Pose pose, const CarSpec *spec, double from);

// Metres by which its wheels are under water, or 0.
static inline double car_wading_depth(const Car *car, Ground ground)
{
    return ground.material == GROUND_WATER ? fmax(0, ground.height - car->y) : 0;
}

// Whether water is too deep to drive through.
bool ground_is_deep_water(Ground ground);
