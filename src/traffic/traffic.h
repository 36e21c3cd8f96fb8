// The other cars: a bounded number that follow the player about the world.
#pragma once

#include "traffic/traffic_state.h"

void traffic_free(Traffic *traffic);

// Advances one tick, the `tick`th from the start. It decides for the autopilot too.
void traffic_step(Traffic *traffic, TrafficPlayer player, long tick);

// NULL if it has gone. It lasts until a car is added or removed.
TrafficCar *traffic_find(const Traffic *traffic, int id);

// Adds a car that no motorist drives, in the given state. It lasts as `traffic_find`'s does.
TrafficCar *traffic_add(Traffic *traffic, TrafficState state, VehicleKind kind, uint32_t colour,
                        Car car);

// Every car that the level drives stops for good, and goes once it is out of sight.
void traffic_release_driven(Traffic *traffic);

// Whether a car standing there, so many metres up, would be clear of the traffic and leave it room
// to stop.
bool traffic_leaves_room(const Traffic *traffic, Obb obb, double height);
