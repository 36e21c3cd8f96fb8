// Streams the scenery of the city level's world.
#pragma once

#include "view/scenery/scenery.h"
#include "world/world.h"

// Call once a frame, with its viewpoint set.
void world_scenery_stream(Scenery *scenery, World *world, const Frame *frame);
