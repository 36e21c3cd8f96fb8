// Where the autopilot goes when it has no destination: across the middle of town, and then from
// town to town. With no other town to go to, it sees the sights of this one.
#pragma once

#include "core/random.h"
#include "vehicle/vehicles.h"
#include "world/world.h"

#define TOUR_MEMORY 8

typedef struct {
    VehicleKind kind;
    Random random;
    int waypoints_left;      // junctions to visit before leaving the first town
    Vec2 waypoint_direction; // from the centre to the last waypoint
    Vec2 next_town;          // its centre
    int legs_left;           // routes to plan towards that, before it gives up
    Vec2 seen[TOUR_MEMORY];  // where it has lately been, in a ring
    int sights;              // that it has set out for
} Tour;

Tour tour_new(World *world, DirectedRoad first, VehicleKind kind);

// Goes on from a road that it did not choose, and leaves out the middle of town.
void tour_resume(Tour *tour);

// Adds one road or more to a list, which holds at least one.
void tour_extend(Tour *tour, World *world, DirectedRoad **route);
