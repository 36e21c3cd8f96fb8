// Turns a car round where there is no turning circle: to and fro on full lock, between the walls
// and the edges of the road.
#pragma once

#include "physics/car.h"
#include "world/world.h"

typedef struct {
    FeatureId road;
    double heading;   // radians: the way to face in the end
    double lock;      // 1 to turn right, and -1 to turn left
    double direction; // 1 forwards, and -1 in reverse
    double seconds;   // since it began
} ThreePointTurn;

// False if the car is off the road, or still in one of its junctions.
bool three_point_turn_begin(ThreePointTurn *turn, World *world, FeatureId road, const Car *car,
                            double heading);

bool three_point_turn_is_done(const ThreePointTurn *turn, const Car *car);

// The controls for one tick. In too narrow a place it never ends, so watch `seconds`.
CarControls three_point_turn_step(ThreePointTurn *turn, World *world, const Car *car,
                                  const CarSpec *spec);
