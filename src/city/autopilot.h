// Drives the player's car round downtown, and then from town to town without end.
#pragma once

#include "core/random.h"
#include "road/driver.h"
#include "world/roads.h"

typedef struct {
    Road *route; // the car is on the first
    Path path;   // along the first few
    double first_road_length;
    Driver driver;
    Random whim;
    int sights_left;   // junctions to visit before leaving the first town
    Direction arrival; // the way that it came into town
    Direction corner;  // from the centre to the last sight
} Autopilot;

// Takes over on the nearest road. Far from any, it gives up at once, to be put on one.
Autopilot autopilot_new(World *world, uint64_t seed, const Car *car);
void autopilot_free(Autopilot *autopilot);

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car, const CarSpec *spec);
