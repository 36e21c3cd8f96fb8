// Watching for what the rules of the road do not account for: the player, and cars out of line.
#pragma once

#include "city/motorist.h"

// A car, as others see it.
typedef struct {
    Obb outline;
    Vec2 velocity;
    const Motorist *motorist; // or NULL
    bool unruly;              // it is not where any lane would have it
    bool player;
} Obstacle;

typedef struct {
    Lead lead;
    const Obstacle *obstacle; // or NULL
} Sighting;

// The first of a list of obstacles that the motorist would touch, or that is about to cross it.
Sighting lookout_ahead(const Motorist *motorist, Vec2 position, const Obstacle *obstacles);

// Sets the motorist's offset to go round something that stands in its lane, if there is room
// before the junction and none of a list of obstacles is in the way.
void lookout_try_passing(Motorist *motorist, World *world, Sighting sighting, const Obstacle *all);
