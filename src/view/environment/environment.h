// What the views of all levels share: daylight, shadows, culling, cars and the backdrop. Each frame
// a view calls `environment_begin`, streams its scenery, calls `environment_draw`, adds whatever is
// its own, and calls `environment_end`.
#pragma once

#include "view/effects/trails.h"
#include "view/scenery/culling.h"
#include "view/shadows/shadow_schedule.h"
#include "view/terrain/backdrop.h"
#include "view/terrain/terrain_view.h"
#include "view/vehicles/vehicle_list.h"

typedef struct {
    Scenery scenery;      // for the level to stream into
    Trails trails;        // for the level to add to, each tick
    TerrainView *terrain; // owned; for the level to set and to begin each frame, if it is not flat

    Backdrop backdrop;
    Culling culling;
    ShadowSchedule schedule;
    bool was_partial; // the scenery, in the last frame
    Mesh lamp_pools;
} Environment;

// The seed shapes the hills and scatters the clouds.
Environment *environment_new(uint64_t seed);
void environment_free(Environment *environment);

// Sets a frame's viewpoint and light. `time` is in seconds, and drives all that moves by itself.
DrawContext environment_begin(Frame *frame, Viewpoint viewpoint, double hour, double time);

// `in_town` is as for `backdrop_draw`.
void environment_draw(Environment *environment, const DrawContext *context, VehicleList vehicles,
                      bool in_town);

// After the last sprite has been added.
void environment_end(const DrawContext *context);
