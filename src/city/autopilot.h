// Drives the player's car to a destination, or with none on a tour without end.
#pragma once

#include "city/three_point_turn.h"
#include "city/tour.h"
#include "traffic/motorist.h"

typedef struct {
    VehicleKind kind;
    Motorist motorist;   // updated by `traffic_step`, like any other
    DirectedRoad *route; // a list; the motorist's last leg ends on the first
    StretchCache stretches;
    Tour tour;
    double stranded_for;   // seconds for which it has stood out of its lane
    bool is_turning_round; // in a driveway; afterwards it starts afresh
    ThreePointTurn turn;

    bool has_destination;
    Vec2 destination;
    // The index in `route` of the road on which it pulls up: INT_MAX while that is too far off to
    // plan, and -1 once its legs have passed it.
    int last_road;
    bool ends_in_driveway; // that road is a minor one
    double stop_at; // metres along the motorist's path, or INFINITY until that reaches so far
    bool arrived;   // it stands as near to the destination as its lane comes
} Autopilot;

// Takes over on the nearest road. Far from it, it sets `gave_up` so that the level respawns the
// car. False, with no change, if there is none for kilometres.
bool autopilot_start(Autopilot *autopilot, World *world, const Car *car, VehicleKind kind,
                     const CarSpec *spec);
void autopilot_free(Autopilot *autopilot);

// NULL is no destination. Does nothing if that is no change, so it may be called on every tick.
void autopilot_head_for(Autopilot *autopilot, World *world, const Car *car,
                        const Vec2 *destination);

CarControls autopilot_step(Autopilot *autopilot, World *world, const Car *car);
