// The `rigid` model. Cars crush into each other for a moment, exchange one impulse at the centre of
// their overlap, and then stay in resting contact until they part. The first collider is a car.
#pragma once

#include "accident/impact/collider.h"

// Seconds from their first touch to the impulse, if both coast. Zero for a slow touch.
double rigid_crush_time(const Collider colliders[2], Contact touch);

// Applies the impulse that ends a crush.
void rigid_apply_impact(Collider colliders[2], Vec2 touch_normal, double restitution);

// The delta-V that a touch would give each, in m/s.
void rigid_predict_delta_v(const Collider colliders[2], Contact touch, double restitution,
                           double delta_v[2]);

// One tick of resting contact: stops them closing and, if both are `off_path`, pushes them apart.
// Returns whether it changed them.
bool rigid_resolve_contact(Collider colliders[2], Contact contact, double restitution,
                           bool off_path);
