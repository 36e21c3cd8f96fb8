// Places the shadow cascades (by night, the lamp map) and decides which slice of each a frame
// draws. A map is drawn into its spare layer over several frames, under one fixed light, and then
// swapped in.
#pragma once

#include "draw/frame.h"

typedef struct {
    LightMap shown, next;
    int slices_done;
} CascadeState;

// The part of a map's contents that a pass draws: the chunks whose `slice_key` is `index` modulo
// `count`.
typedef struct {
    unsigned index, count;
} MapSlice;

// `(ShadowSchedule){0}` starts by drawing everything.
typedef struct {
    // Each map is placed by the viewpoint alone, and is drawn whole when that moves it. It is
    // slower on the move, but no picture depends on those before it.
    bool stateless;
    CascadeState maps[MAX_CASCADES];
    MapSlice slices[MAX_CASCADES]; // for each of the frame's passes

    // The last frame, for detecting a cut: a change so large that every map is redrawn at once.
    int id; // 0 before the first frame; differs from `map_owner` once another view has drawn
    bool overhead;
    Quality quality;
    Daylight daylight;
    Vec2 eye;
    double time;
} ShadowSchedule;

// Sets a frame's maps and passes, and leaves the passes' lists for the caller to fill.
void shadow_schedule_plan(ShadowSchedule *schedule, Frame *frame, double time);
