// Streams all that stands still of a world's platforms and landmarks.
#pragma once

#include "view/scenery/scenery.h"
#include "world/world.h"

// Returns a list of the tiles whose landmarks are in range, leaving out any that a live frame would
// have to wait for.
Vec2i *landmark_tiles(World *world, const Frame *frame);

// Call it between the calls that begin and end streaming.
void landmark_scenery_stream(Scenery *scenery, World *world, const Frame *frame);
