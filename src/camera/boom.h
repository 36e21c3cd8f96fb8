// The spring arm from a car to its camera. It shortens, and then rises, to stay out of solids, and
// ducks under any that are overhead. A car is given by the middle of the ground that it stands on.
#pragma once

#include "camera/sweep.h"
#include "core/viewpoint.h"

// Where the boom would point with no solids in the way.
typedef struct {
    double heading;   // radians: the way that the camera looks
    double elevation; // radians above the horizontal
    double length;    // metres
    double lowest;    // radians: the least elevation, whatever else it avoids
} BoomAim;

// The boom as adjusted to avoid solids.
typedef struct {
    double length; // metres
    double rise;   // radians added to the elevation
} Boom;

// The boom as it would end up if nothing moved.
Boom boom_settled(EyePoint car, BoomAim aim, Solids solids);

// One tick: shortens at once for a wall, and lengthens gently. True if it jumped past a corner, in
// which case a frame drawn between the two ticks could be inside it.
bool boom_step(Boom *boom, EyePoint car, BoomAim aim, Solids solids);

// The least elevation, from the aim's own, at which none of the solids hides the car.
double boom_clear_elevation(EyePoint car, BoomAim aim, Solids solids);

// The least elevation at which the boom passes over the terrain, by `clearance` metres at its tip.
// It may be below the horizontal.
double boom_terrain_elevation(EyePoint car, BoomAim aim, HeightField terrain, double clearance);

// Looks a little over the car, which puts it low in the picture.
Viewpoint boom_viewpoint(Boom boom, EyePoint car, BoomAim aim, double field_of_view);
