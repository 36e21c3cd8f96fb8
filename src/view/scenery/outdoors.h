// What the views of all levels share: daylight, ground maps, culling, cars and the backdrop. A
// view begins a frame, surveys its scenery, draws, and then adds whatever is its own.
#pragma once

#include "view/effects/trails.h"
#include "view/lighting/map_schedule.h"
#include "view/scenery/culling.h"
#include "view/terrain/backdrop.h"
#include "view/vehicles/fleet.h"

typedef struct {
    Scenery scenery; // for the level's survey to fill
    Trails trails;   // for the level to add to, each tick

    Backdrop backdrop;
    Culling culling;
    MapSchedule schedule;
    Mesh lamp_pools;
} Outdoors;

// The seed shapes the hills and scatters the clouds.
Outdoors *outdoors_new(uint64_t seed);
void outdoors_free(Outdoors *outdoors);

// Sets a frame's viewpoint and light. `time` is in seconds, and drives all that moves by itself.
Stage outdoors_begin(Frame *frame, Viewpoint viewpoint, double hour, double time);

// `in_town` is as for `backdrop_draw`.
void outdoors_draw(Outdoors *outdoors, const Stage *stage, Fleet fleet, bool in_town);

// After the last sprite has been added.
void outdoors_end(const Stage *stage);
