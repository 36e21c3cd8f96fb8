// The line that a car follows: along a run of lanes, and curved through the junctions between them.
#pragma once

#include "traffic/lanes.h"

// Adds a road's centre line, with its heights, in the order in which it is driven.
void path_add_centre_line(Path *path, const Road *road, bool reversed);

// The place so many metres along a centre line, with its corners rounded off as a driver would.
Pose path_smooth_pose(const Path *centre_line, double distance);

// Whom a line is for.
typedef struct {
    const DriverProfile *profile; // or NULL, for no speed limits
    bool is_steered;              // through its controls, and not carried along
} LineUser;

// Adds a run of lanes, from so many metres along the first one's road to so many along the last
// one's.
void path_add_lanes(Path *path, World *world, const Lane *lanes, int count, double from, double to,
                    LineUser user);

// Adds lane 0 of each of a run of roads, from the centre of one junction to that of another, with
// no speeds.
void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count);
