// Route finding: the best way by road between two places, by A*.
#pragma once

#include "world/world.h"

typedef struct {
    DirectedRoad *roads; // a list, which the caller frees; empty if no way leads there
    double before;       // metres of the first road that lie behind the start
    double after;        // metres of the last that lie beyond the destination
    bool is_partial;     // it only heads for a destination that is too far off to plan for
} Route;

// Metres from the start, beyond which a route is partial.
double route_horizon(const World *world);

// It starts on the level of `height`, and favours the bigger roads. It makes a U-turn only at a
// dead end, or at the start to save a long way round.
Route route_find(World *world, Pose start, double height, Vec2 destination);

// The same for a car that must take one road first, from its nearest point to `start`. If the
// roads at the destination are cut off from it, the route ends on one nearby.
Route route_find_from_road(World *world, DirectedRoad first, Vec2 start, Vec2 destination);
