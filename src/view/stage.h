// Where models are put to be drawn, with what they need to know of the level.
#pragma once

#include "core/signal_light.h"
#include "draw/frame.h"
#include "view/models.h"
#include "view/passer.h"

// How a level says what its traffic lights show. `number` and `pose` are those of a light's prop.
typedef struct {
    SignalLight (*light)(const void *level, int number, Pose pose, double time);
    const void *level;
} Signals;

// Where models are being put: the scene, or a pass over a ground map.
typedef struct {
    Frame *frame;
    DrawList *list;
    const Models *models;
    double time;          // seconds
    Signals signals;      // without them, traffic lights are dark
    const Passer *passer; // without one, robots and bunnies take no notice
} Stage;

void stage_put(const Stage *stage, Part part, mat4s placement, Paint paint);

static inline bool stage_is_scene(const Stage *stage)
{
    return stage->list == &stage->frame->scene;
}
