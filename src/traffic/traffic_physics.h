// Traffic that is simulated and not carried along a lane: hit, spinning, or steering back into
// lane.
#pragma once

#include "traffic/traffic_state.h"

// Advances one tick a car that is not in its lane.
void traffic_physics_step(Traffic *traffic, TrafficCar *car);

// Solves every contact of the tick, between the player's `car_step` and `car_collide`. Returns
// the player's hardest, and sets `hit_car_id` to the id of the other car in it, or to NO_CAR.
Impact traffic_physics_collide(Traffic *traffic, TrafficPlayer player, int *hit_car_id);
