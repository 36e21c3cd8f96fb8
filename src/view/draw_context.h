// Where models are put to be drawn, with what they need to know of the level.
#pragma once

#include "core/signal_light.h"
#include "draw/frame.h"
#include "view/models.h"
#include "view/stimulus.h"

// How a level says what its traffic lights show. `number` and `pose` are those of a light's prop.
typedef struct {
    SignalLight (*light)(const void *level, int number, Pose pose, double time);
    const void *level;
} SignalQuery;

// Where models are being put: the scene, or a pass over a ground map.
typedef struct {
    Frame *frame;
    DrawList *list;
    const Models *models;
    double time;              // seconds
    SignalQuery signals;      // without them, traffic lights are dark
    const Stimulus *stimulus; // without one, robots and bunnies take no notice
} DrawContext;

void draw_model(const DrawContext *context, ModelPart part, mat4s placement, Paint paint);

static inline bool is_main_pass(const DrawContext *context)
{
    return context->list == &context->frame->scene;
}
