// Where cars are parked: half on the kerb of side streets and drives, clear of the lanes, and in
// the bays of car parks. They are no part of a seed's layout.
#pragma once

#include "world/world.h"

// Metres, of the largest car that is parked.
#define PARKING_LENGTH 5.4
#define PARKING_WIDTH 2.0

typedef struct {
    Pose pose;
    double height; // metres, of the road
    bool is_short; // it holds no van
    uint64_t seed;
} ParkingSpot;

// Appends the spots whose middles are within an area to a list, in a fixed order.
void world_find_parking(World *world, Aabb area, ParkingSpot **list);

// Appends the ground that they take up to a list, with the ramps: all that stands by a kerb and is
// no solid of the layout.
void world_find_kerbside_blocks(World *world, Aabb area, Solid **list);
