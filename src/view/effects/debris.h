// The flight of something that has broken off: it tumbles, bounces, slides and lies still. It has
// no state, so any moment of it can be drawn.
#pragma once

#include "draw/frame.h"

typedef struct {
    Pose pose;     // at its birth; it tumbles forwards about its own x axis
    double ground; // metres high, there
    double height; // metres from that up to its centre
    Vec2 rest;     // where it ends
    double rest_ground;
    double climb;   // m/s
    double tumble;  // radians in all; negative topples it backwards
    double spin;    // radians in all, about the upright
    Vec2 half_size; // metres along its own y axis, and its z
    double born;    // seconds
} Debris;

// From 0 at its birth, easing to 1.
double debris_progress(const Debris *debris, double time);

// The model matrix of its centre.
mat4s debris_placement(const Debris *debris, const Frame *frame, double time);
