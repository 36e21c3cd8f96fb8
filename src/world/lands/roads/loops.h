// The country roads that a region does not need, and that make it good to drive round.
#pragma once

#include "world/lands/roads/links.h"

// For a network that is all joined. `bridge_ends` are the long bridge's nodes, or -1: each is made
// to lead somewhere.
void loops_add(Linker *linker, const int bridge_ends[2], Random *random);

// Adds the lanes or the dirt tracks.
void loops_add_byways(Linker *linker, Random *random);

// Adds a road along a list of points, on which nothing will fork, and joins each end to the network
// for at most `max_cost`. If it cannot, it leaves nothing and returns false. It may replace the
// linker's map.
bool loops_add_through(Linker *linker, const Vec2 *points, double max_cost);
