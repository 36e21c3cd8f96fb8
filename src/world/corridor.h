// The coarse level of hierarchical pathfinding: the tiles that a long route passes through.
#pragma once

#include "world/world.h"

// Returns a new list of as few tiles as can be, from the start's. It ends short of a destination
// that is far off or cut off. The source must be one that can `find_exits`.
Vec2i *corridor_find(World *world, Vec2 start, Vec2 destination);
