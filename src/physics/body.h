// The impact of two rigid bodies on the ground, as one impulse, after Kudlich and Slibar.
#pragma once

#include "core/geometry.h"

// A mass and an inertia of INFINITY make a body that nothing moves. Only one of a pair may be so.
typedef struct {
    Vec2 centre;     // of mass
    Vec2 velocity;   // m/s
    double yaw_rate; // radians a second; positive turns right
    double mass;     // kg
    double inertia;  // kg m², about the centre
} Body;

typedef struct {
    Vec2 point;
    Vec2 normal;        // unit length, from the second body towards the first
    double restitution; // 0 to 1: the impulse of the rebound, as a share of that of the crush
    double friction;    // the most impulse across the normal for each unit along it
} BodyContact;

// Of the part of the body that is at a point.
Vec2 body_velocity_at(const Body *body, Vec2 point);

// Changes both bodies' velocities, and returns the impulse on the first in N s: zero if they are
// not closing at the point. Keeps momentum and angular momentum, and never gains energy.
Vec2 body_collide(Body *first, Body *second, BodyContact contact);
