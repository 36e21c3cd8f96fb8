// Drives the player's car to a destination. With none, it tours downtown, and then goes from town
// to town without end.
#pragma once

#include "core/random.h"
#include "traffic/motorist.h"

typedef struct {
    DirectedRoad *route; // a list; the car is on the first
    Motorist motorist;   // updated by `traffic_step`, like any other
    Random random;
    int waypoints_left;      // junctions to visit before leaving the first town
    Vec2 arrival;            // the direction in which it came into town
    Vec2 waypoint_direction; // from the centre to the last sight

    bool has_destination;
    Vec2 destination;
    int last_road; // of the route, on which it pulls up; INT_MAX while that is too far off to plan
    bool arrived;  // it stands as near to the destination as its lane comes
} Autopilot;

// Takes over on the nearest road. Far from it, it sets `gave_up` so that the level respawns the
// car. False, with no change, if there is none for kilometres.
bool autopilot_start(Autopilot *autopilot, World *world, const Car *car, const CarSpec *spec);
void autopilot_free(Autopilot *autopilot);

// NULL is no destination. Does nothing if that is no change, so it may be called on every tick.
void autopilot_head_for(Autopilot *autopilot, World *world, const Car *car,
                        const Vec2 *destination);

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car);
