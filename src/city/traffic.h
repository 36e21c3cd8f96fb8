// The other cars: a crowd of bounded size that follows the player about the world.
#pragma once

#include <stdint.h>

#include "core/vehicle_kind.h"
#include "core/viewpoint.h"
#include "physics/collision.h"

#define NO_CAR (-1)

typedef struct {
    int id; // from 1, and never used again
    VehicleKind kind;
    bool taxi;
    uint32_t colour;      // 0xRRGGBB
    double length, width; // metres
    Car car, car_before;  // after the last tick, and before it
    Impact impact;        // of the last tick
    Indicator indicator;
    bool horn; // it is sounding
} TrafficCar;

typedef struct {
    TrafficCar *cars; // a list, in no fixed order
    double density;   // 0 is none, 1 the usual and 2 double
} Traffic;
