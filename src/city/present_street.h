// The street that the player's car is in, steady enough to show by name.
#pragma once

#include "physics/car.h"
#include "world/world.h"

// Names last as long as the world. NULL is none.
typedef struct {
    const char *name;
    const char *next; // what the car has been in instead
    double next_time; // seconds for which it has
} PresentStreet;

// For a car that has just been put somewhere.
PresentStreet present_street_new(World *world, const Car *car);

// Advances one tick. A street that is only crossed, or passed over or under, is never named.
void present_street_step(PresentStreet *street, World *world, const Car *car);
