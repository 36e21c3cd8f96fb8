// The line that a car follows: along a run of lanes, and curved through the junctions between them.
#pragma once

#include "traffic/lanes.h"

// Adds a road's centre line, with its heights, in the order in which it is driven.
void path_add_centre_line(Path *path, const Road *road, bool reversed);

// The place so many metres along a centre line, with its corners rounded off as a driver would.
Pose path_smooth_pose(const Path *centre_line, double distance);

// Adds a run of lanes, from so many metres along the first one's road to so many along the last
// one's. The speed limits are a driver's, or 0 if the profile is NULL.
void path_add_lanes(Path *path, World *world, const Lane *lanes, int count, double from, double to,
                    const DriverProfile *profile);

// Adds lane 0 of each of a run of roads, from the centre of one junction to that of another, with
// no speeds.
void path_add_roads(Path *path, World *world, const DirectedRoad *roads, int count);
