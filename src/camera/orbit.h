// A camera that the player swings round a spot on the ground.
#pragma once

#include "core/solid.h"
#include "core/viewpoint.h"

typedef struct {
    Vec2 centre;
    double heading, elevation; // radians
    double distance;           // metres
} Orbit;

// A place that ought to be seen.
typedef struct {
    Vec2 position;
    double worth; // 1 for an ordinary one
} OrbitMark;

// Takes in a box, from the south.
Orbit orbit_over(Aabb box);

// Swings round and up to where solids hide least of the marks, and no further than it must.
void orbit_find_sight(Orbit *orbit, const OrbitMark *marks, size_t count, Solids solids);

// Radians to the right and upwards.
void orbit_turn(Orbit *orbit, double right, double up);

// In shares of its distance, so that the ground seems to move at the same pace however far it is.
void orbit_slide(Orbit *orbit, double ahead, double right);

void orbit_zoom(Orbit *orbit, double notches);

// It climbs over any solid that it comes near.
Viewpoint orbit_viewpoint(const Orbit *orbit, double field_of_view, Solids solids);
