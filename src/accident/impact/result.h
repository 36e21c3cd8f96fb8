// What a simulation reports: each collision, and how near two cars came.
#pragma once

#include "core/geometry/solid.h"

#define STRUCK_SOLID (-1) // in place of a second car

// One unbroken period of contact. Each array is in the order of `cars`.
typedef struct {
    double time; // seconds, of the first touch
    Vec2 point;
    int cars[2];
    double speeds[2];  // m/s, just before
    double delta_v[2]; // m/s, from the impulses alone
    SolidKind solid;   // what was hit, if the second car is STRUCK_SOLID
} Collision;

// The least gap between any two cars.
typedef struct {
    bool exists; // false with fewer than two cars
    double gap;  // metres
    double time; // seconds
    int cars[2];
} ClosestApproach;

typedef struct {
    double duration;       // seconds, until every car is at rest
    Collision *collisions; // a list
    ClosestApproach closest;
} SimulationResult;
