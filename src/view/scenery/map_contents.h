// What the scenery puts on a ground map.
#pragma once

#include "view/lighting/map_schedule.h"
#include "view/scenery/scenery.h"

// By day: whatever casts a shadow on it.
void map_add_casters(const Stage *stage, const Scenery *scenery, const GroundMap *map, Share share);

// By night: a pool of light under each lamp, added to a mesh for SHADER_SPRITE.
void map_add_lamplight(Mesh *pools, const Frame *frame, const Scenery *scenery,
                       const GroundMap *map, Share share);
