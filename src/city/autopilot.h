// Drives the player's car round downtown, and then from town to town without end.
#pragma once

#include "city/motorist.h"
#include "core/random.h"

typedef struct {
    Road *route;       // the car is on the first
    Motorist motorist; // which the traffic decides for, as for any of its own
    Random whim;
    int sights_left;   // junctions to visit before leaving the first town
    Direction arrival; // the way that it came into town
    Direction corner;  // from the centre to the last sight
} Autopilot;

// Takes over on the nearest road. Far from any, it gives up at once, to be put on one.
Autopilot autopilot_new(World *world, uint64_t seed, const Car *car, const CarSpec *spec);
void autopilot_free(Autopilot *autopilot);

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car);
