// Stunt ramps, in any world. Each stands at the kerb where the road gives it a run-up, and points a
// little inwards, so that the jump comes down on the road. They are no part of a seed's layout.
#pragma once

#include "physics/suspension.h"
#include "world/ground.h"

// Metres.
#define RAMP_LENGTH 7.0
#define RAMP_WIDTH 2.8
#define RAMP_HEIGHT 1.5
#define RAMP_CELL 200.0   // the side of a square that has one at most
#define RAMP_RUN_UP 60.0  // at most, like the next
#define RAMP_LANDING 90.0 // beyond its lip

typedef struct {
    Pose toe;     // the middle of its low end, facing the jump
    double base;  // metres: the height of the ground there
    double grade; // metres by which that ground rises for each along it
    double kerb;  // metres by which what is seen stands above both
} Ramp;

// Appends the ramps whose toes are within RAMP_LENGTH of an area to a list, in a fixed order.
void world_find_ramps(World *world, Aabb area, Ramp **list);

// Metres above its own ground, at a point. 0 outside it.
double ramp_rise_at(const Ramp *ramp, Vec2 position);

// Its side and its back, as they stop a car that is at a place.
Solid ramp_solid(const Ramp *ramp, Vec2 car);

// The same at its full height.
Solid ramp_whole_solid(const Ramp *ramp);

// Raises the support of a car that has any wheel on a ramp. Returns whether it has.
bool ramp_support(const Ramp *ramp, const Car *car, const CarSpec *spec, Support *support);

// For a tick on a ramp: turns a car that is nearly in line towards the landing.
void ramp_guide(const Ramp *ramp, Car *car);
