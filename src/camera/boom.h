// The arm from a car to its camera. It shortens, and then rises, to stay out of solids.
#pragma once

#include "camera/sight.h"
#include "core/viewpoint.h"

// What is asked of the boom.
typedef struct {
    double heading;   // radians: the way that the camera looks
    double elevation; // radians above the level
    double length;    // metres
} Aim;

// What the solids allow.
typedef struct {
    double length; // metres
    double rise;   // radians added to the elevation
} Boom;

// The boom as it would end up if nothing moved.
Boom boom_settled(Vec2 car, Aim aim, Solids solids);

// One tick: gives way to a wall at once, and returns gently. True if it jumped past a corner, in
// which case a frame drawn between the two ticks could be inside it.
bool boom_step(Boom *boom, Vec2 car, Aim aim, Solids solids);

// Looks a little over the car, which puts it low in the picture.
Viewpoint boom_viewpoint(Boom boom, Vec2 car, Aim aim, double field_of_view);
