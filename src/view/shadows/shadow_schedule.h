// Decides where the ground maps lie, and which share of them each frame draws. A map is drawn into
// its spare layer over several frames, under one fixed light, and only then takes over.
#pragma once

#include "draw/frame.h"

typedef struct {
    LightMap shown, next;
    int shares_done;
} MapState;

// The part of a map's contents that a pass draws: those whose number is `index` modulo `count`.
typedef struct {
    unsigned index, count;
} MapSlice;

// `(ShadowSchedule){0}` starts by drawing everything.
typedef struct {
    // Each map lies where the viewpoint alone puts it, and is drawn whole when that changes. It is
    // slower on the move, but no picture depends on those before it.
    bool stateless;
    MapState maps[MAX_CASCADES];
    MapSlice shares[MAX_CASCADES]; // for each of the frame's passes

    // The last frame. After a cut, nothing that was drawn for it will serve.
    int id; // 0 until then; a frame's `map_owner` while its maps are as this left them
    bool overhead;
    Quality quality;
    Daylight daylight;
    Vec2 eye;
    double time;
} ShadowSchedule;

// Sets a frame's maps and passes, and leaves the passes' lists for the caller to fill.
void shadow_schedule_plan(ShadowSchedule *schedule, Frame *frame, double time);
