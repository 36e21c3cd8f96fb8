// The `hulls` model: a car is two circles on a spring, each with half of its mass.
#pragma once

#include "accident/impact/collider.h"

#define HULL_COUNT 2 // front, then rear

Vec2 hull_centre(const Collider *car, int hull);

// Metres from the car's centre at which each hull's mass acts.
double hulls_lever_arm(double half_length, double half_width);

// The deepest contact between their circles, or a circle and a building. The first is a car.
Contact hulls_contact(const Collider colliders[2]);

// Reflects the velocity of each circle that is moving into the other collider, as off a fixed
// surface. Returns whether any velocity changed.
bool hulls_bounce(Collider colliders[2]);

// The same for lasting contact, but a slow circle only stops. Otherwise a car that is wedged with
// its spring compressed would rattle for a long time.
bool hulls_resolve_contact(Collider colliders[2]);
