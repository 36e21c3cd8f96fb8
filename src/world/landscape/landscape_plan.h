// What is built round a circuit: landmarks where the road points at them, hamlets that face it, and
// boats on the water nearby.
#pragma once

#include "world/landscape/landscape_ground.h"

// Each is a list.
typedef struct {
    Landmark *landmarks;
    Boat *boats;
    WorldObject *objects; // buildings, and what a car can hit of the landmarks
    ConvexPolygon *plots; // the ground that those take
} LandscapePlan;

LandscapePlan landscape_plan_new(Land land, const LandscapeGround *ground, Random random);
void landscape_plan_free(LandscapePlan *plan);

// Whether no plot comes within `margin` metres of an area.
bool landscape_plan_has_room(const LandscapePlan *plan, const ConvexPolygon *area, double margin);
