// The country round a race track: a world made from a land's tables, with level ground for the
// circuit. It has no roads. Heights count from that ground, so its sea lies below 0.
#pragma once

#include "world/landscape/circuit_site.h"
#include "world/world.h"

// For any land but classic. Takes over the circuit's line, and borrows its road. The seed picks the
// place in the land, and what is built there.
World *landscape_new(Land land, CircuitSite circuit, uint64_t seed);

// Each of these needs a world from `landscape_new`.

// Metres; negative.
double landscape_sea_level(const World *landscape);

// One that suits the side of the road.
WorldObject landscape_roadside_tree(const World *landscape, Vec2 position, uint64_t seed);
