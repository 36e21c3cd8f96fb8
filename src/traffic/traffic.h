// The other cars: a bounded number that follow the player about the world.
#pragma once

#include "traffic/traffic_state.h"

void traffic_free(Traffic *traffic);

// Advances one tick, the `tick`th from the start. It decides for the autopilot too.
void traffic_step(Traffic *traffic, TrafficPlayer player, long tick);

// Whether a car standing there, so many metres up, would be clear of the traffic and leave it room
// to stop.
bool traffic_leaves_room(const Traffic *traffic, Obb obb, double height);
