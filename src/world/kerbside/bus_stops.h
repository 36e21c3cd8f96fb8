// Bus stops, which stand along avenues in any world. They are no part of a seed's layout.
#pragma once

#include "world/world.h"

typedef struct {
    double along; // metres along its road, the way that buses drive, to where their noses stop
    Pose kerb;    // there, facing that way
    double side;  // 1 if the pavement is to the right of that, or -1
} BusStop;

// Finds the stop that serves one way along a road, if it has one.
bool world_bus_stop(World *world, DirectedRoad road, BusStop *stop);

// Appends the stops within an area to a list.
void world_find_bus_stops(World *world, Aabb area, BusStop **list);
