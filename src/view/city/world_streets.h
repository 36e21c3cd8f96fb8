// Streams the world's streets in square cells, which are larger and plainer further off.
#pragma once

#include "view/scenery/scenery.h"
#include "world/world.h"

// Between the calls that begin and end streaming.
void world_streets_stream(Scenery *scenery, World *world, const Frame *frame);
