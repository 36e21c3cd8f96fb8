// Traffic under the laws of physics: hit, spinning, and finding its way back into lane.
#pragma once

#include "city/traffic.h"

// Advances one tick a car that is not in its lane.
void mishap_step(Traffic *traffic, TrafficCar *car);

// Settles every contact of the tick, between the player's `car_step` and `car_collide`. Returns
// the player's hardest, and sets `struck` to the id of the other car in it, or to NO_CAR.
Impact mishap_collide(Traffic *traffic, Player player, int *struck);

Surface surface_at(World *world, Vec2 position);
