// Where a click on the plan was meant to land. `scale` is in points to the metre.
#pragma once

#include "accident/streets/street_layout.h"

// On the middle of a road other than `except`, at a multiple of 15 degrees from `from`, or both, if
// the point is near. `squarely` rounds the angle however far off it is. `from` may be NULL.
Vec2 snap_road(const StreetLayout *layout, int except, const Vec2 *from, Vec2 point, double scale,
               bool squarely);

// On the middle of a lane and heading its way, or else false.
bool snap_lane(const StreetLayout *layout, Vec2 point, double scale, Pose *lane);

// Moves a sign to a junction's approach, or else to the edge of a lane, or else to the point.
void snap_sign(const StreetLayout *layout, Vec2 point, SceneSign *sign);

// Gives a new light the cycle of the others at its junction: in step with the one opposite, and
// half a cycle from those that it crosses.
void snap_phase(const Scene *scene, SceneSign *light);

// A point on the centre line of a road.
typedef struct {
    int road;
    Pose middle;
    double share; // of the way along it
} RoadSpot;

// On the road whose tarmac is nearest, within a margin in metres; or else its road is SCENE_NONE.
RoadSpot road_near(const StreetLayout *layout, int except, Vec2 point, double margin);
