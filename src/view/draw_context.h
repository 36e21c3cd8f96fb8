// The context that models are drawn in: a draw list, and the state that animates them.
#pragma once

#include "core/cache.h"
#include "core/signal_light.h"
#include "draw/frame.h"
#include "physics/breakage.h"
#include "view/models.h"
#include "view/stimulus.h"

// Asks a level what a traffic light shows. `number` and `pose` are those of a light's prop.
typedef struct {
    SignalLight (*light)(const void *level, int number, Pose pose, double time);
    const void *level;
} SignalQuery;

// For one pass: the main one, or a shadow pass.
typedef struct {
    Frame *frame;
    DrawList *list;
    const Models *models;
    double time;              // seconds
    SignalQuery signals;      // without them, traffic lights are dark
    const Stimulus *stimulus; // without one, robots and bunnies do not react to the car
    const Breakage *breakage; // without one, nothing is broken
    double breakage_time;     // seconds; unlike `time`, it is the same in every pass
    Cache *dented_bodies;     // without one, no dents show
} DrawContext;

// The cheapest that suits a model at a place.
Shader model_shader(const DrawContext *context, mat4s placement);

// Adds an instance of a model to the list.
void draw_model(const DrawContext *context, ModelPart part, mat4s placement, Paint paint);

// The same for any span of any mesh that has a model's materials. It may be empty.
void draw_span(const DrawContext *context, const Mesh *mesh, Span span, mat4s placement,
               Paint paint);

// Whether the prop that stood at a place has been snapped off.
static inline bool is_broken(const DrawContext *context, Vec2 position)
{
    return context->breakage && breakage_find(context->breakage, position, context->breakage_time);
}

static inline bool is_main_pass(const DrawContext *context)
{
    return context->list == &context->frame->scene;
}
