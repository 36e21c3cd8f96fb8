// The `hulls` model: a car is two circles on a spring, each with half of its mass.
#pragma once

#include "accident/impact/collider.h"

#define HULLS 2 // front, then rear

Vec2 hull_centre(const Figure *car, int hull);

// Metres from the car's centre at which each hull's mass acts.
double hulls_lever(double half_length, double half_width);

// Between the nearest two circles, or the nearest circle and a building. The first is a car.
Contact hulls_meet(const Figure pair[2]);

// Each circle that is moving into something bounces off it as off a mirror that stands still.
// Changes the figures' velocities, and returns whether any did.
bool hulls_bounce(Figure pair[2]);

// The same for those already in contact, but a slow circle only stops. Otherwise a car that is
// wedged with its spring compressed would rattle for a long time.
bool hulls_lean(Figure pair[2]);
