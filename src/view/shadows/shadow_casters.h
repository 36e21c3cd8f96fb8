// Fills the passes that shadows/shadow_schedule.h has planned, with one slice of the scenery each.
#pragma once

#include "view/scenery/scenery.h"
#include "view/shadows/shadow_schedule.h"

// By day: adds whatever casts a shadow on the map to the context's list.
void shadow_casters_draw(const DrawContext *context, const Scenery *scenery, const LightMap *map,
                         MapSlice slice);

// By night: rebuilds `pools` as a pool of light under each street lamp, and adds it to the pass.
void lamp_pools_draw(Mesh *pools, const DrawContext *context, const Scenery *scenery,
                     LightMapPass *pass, MapSlice slice);
