// A camera that the player swings round a spot on the ground.
#pragma once

#include "core/geometry/solid.h"
#include "core/viewpoint.h"

typedef struct {
    Vec2 centre;
    double heading, elevation; // radians
    double distance;           // metres
} Orbit;

// A place that the view should show.
typedef struct {
    Vec2 position;
    double weight; // 1 for an ordinary one
} PointOfInterest;

// An orbit that shows a box, from the south.
Orbit orbit_showing(Aabb box);

// Turns and raises the orbit, as little as possible, to where solids hide least of the points.
void orbit_find_clear_view(Orbit *orbit, const PointOfInterest *points, size_t count,
                           Solids solids);

// Radians to the right and upwards.
void orbit_turn(Orbit *orbit, double right, double up);

// In fractions of its distance, so that the ground seems to move at the same pace however far it
// is.
void orbit_pan(Orbit *orbit, double ahead, double right);

void orbit_zoom(Orbit *orbit, double notches);

// It climbs over any solid that it comes near.
Viewpoint orbit_viewpoint(const Orbit *orbit, double field_of_view, Solids solids);
