// The lines that cars follow: on the right of each road, and curved through each junction.
#pragma once

#include "road/path.h"
#include "world/world.h"

// Metres from a junction's edge to where lanes end and begin: just short of the painted stop line.
#define LANE_SETBACK 8.4
#define LANE_WIDTH 3.5 // metres that a driver keeps within, and moves over by to pass

typedef struct {
    DirectedRoad road;
    int number; // 0 is the furthest from the kerb
} Lane;

// 0 against a one-way road.
int lane_count(World *world, DirectedRoad road);

// Equal only for the same lane.
uint64_t lane_key(Lane lane);

// Finds the nearest road, the way along it that best suits a pose, and the place in its lane 0.
// False if there is no road within some kilometres.
bool lane_nearest(World *world, Pose pose, DirectedRoad *road, Pose *in_lane);

// Adds a lane to a path, from where it begins to its stop line, with a speed limit in m/s.
void path_add_lane(Path *path, World *world, Lane lane, double limit);

// Adds the way through a junction, from the stop line of one lane to where the next begins.
void path_add_connector(Path *path, World *world, Lane in, Lane out, double limit);

// Adds lane 0 of each of a run of roads, from the centre of one junction to that of another, with
// no speeds.
void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count);
