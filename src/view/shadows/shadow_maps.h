// What the scenery puts on a ground map.
#pragma once

#include "view/scenery/scenery.h"
#include "view/shadows/shadow_schedule.h"

// By day: whatever casts a shadow on it.
void map_add_casters(const DrawContext *context, const Scenery *scenery, const LightMap *map,
                     MapSlice share);

// By night: a pool of light under each lamp, added to a mesh for SHADER_SPRITE.
void map_add_lamplight(Mesh *pools, const Frame *frame, const Scenery *scenery, const LightMap *map,
                       MapSlice share);
