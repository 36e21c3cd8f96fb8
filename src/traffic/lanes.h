// The lanes of each road, on whichever side the world's traffic keeps to.
#pragma once

#include "road/path.h"
#include "vehicle/vehicles.h"
#include "world/world.h"

#define LANE_WIDTH 3.5 // metres that a driver keeps within
#define SAME_LEVEL 3.0 // metres of height within which two roads or cars can meet
#define ANY_LEVEL NAN  // in place of a height

typedef struct {
    DirectedRoad road;
    int number; // 0 is the furthest from the kerb
} Lane;

// 1 if traffic keeps to the right, and -1 if to the left.
int kerb_side(const World *world);

// The turn that crosses no oncoming traffic.
Turn kerbside_turn(const World *world);

// 0 against a one-way road.
int lane_count(World *world, DirectedRoad road);

// Equal only for the same lane.
uint64_t lane_key(Lane lane);

// Metres from the road's centre line to the middle of the lane, to the driver's right.
double lane_offset(World *world, Lane lane);

// So many metres along its road, the way that it is driven.
Pose lane_pose(World *world, Lane lane, double distance);

// Metres from a junction to where the lanes of a road that leaves it begin and end.
double lane_margin(World *world, DirectedRoad leaving);

// The speed in m/s at which a driver takes a road.
double lane_speed(const Road *road, const DriverProfile *profile);

// The lane of the next road that a driver comes to most easily.
Lane lane_onward(World *world, Lane lane, DirectedRoad next);

// Metres by which a road may be above or below a place that is so far from it, and yet be on its
// level. A graded road shares the hills with all that is round it.
static inline double road_level_slack(const Road *road, double distance)
{
    return road->graded ? 0.5 * fmax(0, distance - road->width / 2) : 0;
}

// Whether a car is driving along a road in a lane that runs the other way.
bool lane_is_oncoming(World *world, const Car *car);

// Finds the nearest road at a height, the way along it that best suits a pose, and the place in its
// lane 0. False if there is no road within some kilometres.
bool lane_nearest(World *world, Pose pose, double height, DirectedRoad *road, Pose *in_lane);
