// Converts between points on the ground and places along a scene's roads.
#pragma once

#include "accident/streets/street_layout.h"

// A point on the centre line of a road.
typedef struct {
    int road;
    Pose centre;     // heading along the road
    double fraction; // of the road's length
} RoadProjection;

// Onto the road, other than `except`, whose tarmac is nearest, or the roundabout that the point is
// on. If none is within `margin` metres, the result's road is SCENE_NONE.
RoadProjection project_onto_road(const StreetLayout *layout, int except, Vec2 point, double margin);

Pose road_centre_at(const SampledRoad *road, double fraction);
