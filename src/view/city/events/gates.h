// What the player must pass in a timed event: the start, gates, checkpoints, a hideout, the finish.
#pragma once

#include "city/events/event_run.h"
#include "view/effects/markers.h"
#include "view/visibility.h"

#define GATE_COLOUR 0x40f090   // of the one to make for
#define COURSE_COLOUR 0x38d0ff // of the way between them

void gates_draw(Frame *frame, World *world, const Horizon *horizon, const EventRun *run);

// How a checkpoint that counts in any order looks, in the street and on maps.
typedef struct {
    uint32_t colour;
    const Icon *icon;
} CheckpointLook;

CheckpointLook checkpoint_look(const EventRun *run);
