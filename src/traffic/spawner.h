// Spawns and removes cars out of sight, and chooses where each turns.
#pragma once

#include "traffic/traffic_state.h"

// Removes the cars within so many metres of a point, but for those that the level drives.
void spawner_clear_around(Traffic *traffic, Vec2 centre, double radius);

// The same everywhere.
void spawner_clear(Traffic *traffic);

// Fills the streets round the player afresh, in sight or not, at a time in seconds from the start.
void spawner_fill(Traffic *traffic, TrafficPlayer player, double time);

// Removes cars that are left behind or stuck, and spawns new ones. Call before each decision.
void spawner_update(Traffic *traffic, TrafficPlayer player, double time);

// Plans as much more of a car's way as it needs, at random.
void spawner_plan_ahead(Traffic *traffic, TrafficCar *car);

// One of the colours that private cars come in, as 0xRRGGBB.
uint32_t spawner_paint(uint64_t number);
