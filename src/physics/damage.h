// Dents, and the parts that they knock off. It is for looks only, and changes no handling.
#pragma once

#include "physics/car.h"

// What can fall off. The hubcaps are in the order front left, front right, rear left, rear right.
typedef enum {
    LOOSE_FRONT_BUMPER,
    LOOSE_REAR_BUMPER,
    LOOSE_HUBCAP,
    LOOSE_PART_COUNT = LOOSE_HUBCAP + 4,
} LoosePart;

// Dents a car round a point, where a hit has changed its velocity by so many m/s.
void damage_add(Car *car, const CarSpec *spec, Vec2 point, double jolt);

// From 0 to 1: the depth of the dent at a place, given in shares of the half length ahead and the
// half width to the right.
double damage_at(Damage damage, double ahead, double right);

// From 0 to 1: that of the deepest dent.
double damage_worst(Damage damage);

bool damage_has_lost(Damage damage, LoosePart part);
