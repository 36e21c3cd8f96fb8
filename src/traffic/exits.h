// Which ways out of a junction are worth taking.
#pragma once

#include "core/random.h"
#include "traffic/lanes.h"

// What a road leads to, at best.
typedef enum {
    OUTLOOK_TRAP, // a place with no room to turn
    OUTLOOK_TURNING_CIRCLE,
    OUTLOOK_THROUGH,
} Outlook;

// Whether two cars cannot pass each other on it.
bool road_is_single_track(const Road *road);

// Whether it is a narrow country road.
bool road_is_farm_lane(const Road *road);

// Looks a few junctions ahead. It looks only along roads that the vehicle fits and may use.
Outlook road_outlook(World *world, DirectedRoad road, VehicleKind kind);

// The unit directions in which a road leaves its junction, and arrives at the next.
Vec2 road_departure(World *world, DirectedRoad road);
Vec2 road_arrival(World *world, DirectedRoad road);

typedef enum {
    BEND_EASY,
    BEND_SHARP,   // a car needs all the room that there is
    BEND_HAIRPIN, // it doubles back more tightly than a car can steer
} Bend;

// Of going from one road to the next. `before` is the road before both, or NULL.
Bend exit_bend(World *world, const DirectedRoad *before, DirectedRoad road, DirectedRoad next);

// The turn from one road to the next. A slip road or a way off a roundabout is a turn, however
// slight.
Turn exit_side(World *world, DirectedRoad road, DirectedRoad next);

// A lane to take after the last of a list, at random. It favours the street that `watcher` looks
// along, which would otherwise look empty.
Lane exit_choose(World *world, const Lane *lanes, VehicleKind kind, Pose watcher, Random *random);
