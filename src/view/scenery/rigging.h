// Wires and lights that are often thinner than a pixel. They are sprites that never get narrower
// than that, and fade instead, so they do not shimmer.
#pragma once

#include "draw/frame.h"

typedef struct {
    vec3s ends[2];
    float radius; // metres
    Colour colour;
} Wire;

// It shows at night.
typedef struct {
    vec3s position;
    float radius; // metres, of its glow
    Colour colour;
} PointLight;

// Both are lists. `(Rigging){0}` is empty.
typedef struct {
    Wire *wires;
    PointLight *lights;
} Rigging;

// Each takes points in eye-relative space.
void wire_draw(Frame *frame, Wire wire);
void wire_draw_glow(Frame *frame, Wire wire); // a line of light, at night
void point_light_draw(Frame *frame, PointLight light);

void rigging_transform(Rigging *rigging, mat4s transform);

// `origin` is in eye-relative space.
void rigging_draw(const Rigging *rigging, Frame *frame, vec3s origin);
void rigging_free(Rigging *rigging);
