// Contact between two cars.
#pragma once

#include "physics/collision.h"

typedef struct {
    Car *car;
    const CarSpec *spec;
    double mass; // kg, or INFINITY for one of the two that nothing moves
} Bumper;

// If the cars overlap, parts them and trades an impulse. The normal points towards the first.
// Call it between `car_step` and `car_collide`, so that neither is left inside a solid.
Impact car_bump(Bumper first, Bumper second);

// The measure of a contact between surfaces, where the first moves at `relative` to the second.
Impact impact_between(Vec2 point, Vec2 normal, Vec2 relative);

// Whether an impact is harder than another, which may be none.
bool impact_exceeds(Impact impact, Impact other);
