// The scenery of the endless world.
#pragma once

#include "view/scenery/scenery.h"

// Call once a frame, with its viewpoint set.
void world_survey(Scenery *scenery, World *world, const Frame *frame);
