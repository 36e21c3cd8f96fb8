// Drives the player's car to a destination. With none, it tours downtown, and then goes from town
// to town without end.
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

    bool has_destination;
    Vec2 destination;
    int last_road; // of the route, on which it pulls up; INT_MAX while that is too far off to plan
    bool arrived;  // it stands as near to the destination as its lane comes
} Autopilot;

// Takes over on the nearest road. Far from any, it gives up at once, to be put on one.
Autopilot autopilot_new(World *world, uint64_t seed, const Car *car, const CarSpec *spec);
void autopilot_free(Autopilot *autopilot);

// NULL is no destination. Does nothing if that is no change, so it may be called on every tick.
void autopilot_head_for(Autopilot *autopilot, World *world, const Car *car,
                        const Vec2 *destination);

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car);
