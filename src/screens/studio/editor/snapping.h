// Snaps clicks on the plan to roads, lanes and junctions. `scale` is in points to the metre.
#pragma once

#include "accident/streets/street_layout.h"

// Snaps to the centre line of a nearby road other than `except`, to a nearby multiple of 15 degrees
// from `from`, or to both. `force_angle` rounds the angle however far off it is. `from` may be
// NULL.
Vec2 snap_road(const StreetLayout *layout, int except, const Vec2 *from, Vec2 point, double scale,
               bool force_angle);

// Gives the centre and heading of a nearby lane. False if there is none.
bool snap_lane(const StreetLayout *layout, Vec2 point, double scale, Pose *lane);

// For a point anywhere on a road or its pavement, gives that point and the heading of the nearest
// lane. False if it is elsewhere.
bool snap_roadside(const StreetLayout *layout, Vec2 point, Pose *pose);

// Moves a sign to a junction's approach, or else to the edge of a lane, or else to the point.
void snap_sign(const StreetLayout *layout, Vec2 point, SceneSign *sign);

// The heading within 45 degrees of north that lines a new building up with a nearby road; or 0.
double snap_building_heading(const StreetLayout *layout, Vec2 point);

// Rounds a heading to a multiple of 15 degrees, if it is near one or `force_angle` is set.
double snap_heading(double heading, bool force_angle);

// Gives a new light the cycle of the others at its junction: in step with the one opposite, and
// half a cycle from those that it crosses.
void snap_light_cycle(const Scene *scene, SceneSign *light);
