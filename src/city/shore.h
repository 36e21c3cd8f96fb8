// How much of the sea a car can hear.
#pragma once

#include "physics/car.h"
#include "world/world.h"

// Towards the sea, with a length from 0, out of earshot, to 1 at the water's edge.
Vec2 shore_surf(World *world, const Car *car);
