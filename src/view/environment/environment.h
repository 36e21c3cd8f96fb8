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

// An earlier moment of a level, for an instant replay.
typedef struct {
    double time;       // seconds, on the level's clock
    Vehicle *vehicles; // a list, the player's first
    Trails trails;
} Flashback;

// What a level is asked to draw.
typedef struct {
    Viewpoint viewpoint;
    double hour;                // 0 to 24
    bool has_streaks;           // at speed
    const Flashback *flashback; // or NULL for the present
    Weather weather;
} ViewParams;

typedef struct {
    Scenery scenery;      // for the level to stream into
    Trails trails;        // for the level to add to, each tick
    ViewParams params;    // of the frame that is being drawn
    TerrainView *terrain; // owned; for the level to set and to begin each frame, if it is not flat
    Biome biome;          // for the level to set
    Solid *shelters; // a list, for the level to fill: what keeps off rain and snow near the eye

    Backdrop backdrop;
    Culling culling;
    ShadowSchedule schedule;
    bool was_partial; // the scenery, in the last frame
    Mesh lamp_pools;
    Cache *dented_bodies;
} Environment;

// The seed shapes the hills and scatters the clouds.
Environment *environment_new(uint64_t seed);
void environment_free(Environment *environment);

// Sets a frame's viewpoint and light. `time` is the present, in seconds. The context's drives all
// that moves by itself.
DrawContext environment_begin(Environment *environment, Frame *frame, ViewParams params,
                              double time);

// `in_town` is as for `backdrop_draw`.
void environment_draw(Environment *environment, const DrawContext *context, VehicleList vehicles,
                      bool in_town);

// After the last sprite has been added.
void environment_end(const DrawContext *context);
