// How the motorway rises and falls through a region, and where it is on bridges.
#pragma once

#include "world/lands/region/region.h"

// Its stations are MOTORWAY_STEP apart, from the junctions in the region before to those in the
// next.
#define GATE_STEPS 12 // between the junctions on either side of a region's edge
#define MOTORWAY_STATIONS (256 + GATE_STEPS + 1)
#define MERGE_STEPS 5 // for which a slip road runs level with the carriageway

typedef struct {
    double heights[MOTORWAY_STATIONS]; // metres
    bool is_bridge[MOTORWAY_STATIONS]; // from that station to the next
} MotorwayHeights;

static inline double motorway_station_along(const MotorwayPlan *plan, int station)
{
    return plan->middle + (station - (MOTORWAY_STATIONS - 1) / 2.0) * MOTORWAY_STEP;
}

static inline int motorway_station_at(const MotorwayPlan *plan, double along)
{
    return (int)((along - motorway_station_along(plan, 0)) / MOTORWAY_STEP);
}

// `cross_roads` has the height in metres of each. It is level across a region's edge, at a height
// that depends on the landform alone.
MotorwayHeights motorway_heights_solve(const LandRegion *region, const double *cross_roads);
