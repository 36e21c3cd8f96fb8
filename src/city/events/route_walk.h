// A random drive through the road graph that never meets itself, for a race to follow.
#pragma once

#include "core/random.h"
#include "world/world.h"

typedef struct {
    World *world;
    Random *random;
    // How much a road is liked, for each metre of it. One at 0 is never taken.
    double (*appeal)(void *context, const Road *road);
    void *context;
    Aabb area;                // that its junctions keep within
    double shortest, longest; // metres that it adds
    bool closes;              // it must end where the route begins
    bool backwards;           // it adds to the route's beginning
} RouteWalk;

// Extends a list of one or more roads. False, with no change, if it finds no way.
bool route_walk(const RouteWalk *walk, DirectedRoad **roads);
