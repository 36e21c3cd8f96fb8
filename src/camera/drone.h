// Photo mode's free-flying camera. It stays near where it started, and clear of solids and hills.
#pragma once

#include "core/geometry/height_field.h"
#include "core/geometry/solid.h"
#include "core/viewpoint.h"

// What the player asks for in one tick.
typedef struct {
    double ahead, right, up; // held: -1 to +1
    bool fast;
    double turn, tilt; // radians to the right, and up
    double zoom;       // notches in
} DroneControls;

typedef struct {
    Vec2 anchor; // of the tether
    HeightField terrain;
    Viewpoint previous, current;
} Drone;

Drone drone_new(Viewpoint start, HeightField terrain);

// `drone_step` needs every solid that touches this box.
Aabb drone_query_box(const Drone *drone);

void drone_step(Drone *drone, DroneControls controls, Solids nearby);
