// The `rigid` model. Cars crush into each other for a moment, exchange one impulse at the centre of
// their overlap, and then lean on each other until they part. The first of a pair is a car.
#pragma once

#include "accident/impact/collider.h"

// Seconds from their first touch to the impulse, if both coast. Zero for a mere nudge.
double rigid_crush_time(const Figure pair[2], Contact touch);

// The impulse that ends a crush, whose first touch had that normal.
void rigid_strike(Figure pair[2], Vec2 touch_normal, double restitution);

// One tick of contact: stops them closing, and eases them apart. Returns whether it changed them.
// Cars that overlap but keep to their paths are left alone unless they close.
bool rigid_lean(Figure pair[2], Contact contact, double restitution, bool loose);
