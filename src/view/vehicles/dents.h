// The bodies of damaged vehicles: copies of their models, cut finer and crumpled.
#pragma once

#include "view/draw_context.h"

typedef struct {
    Mesh mesh;
    Span solid, glass;
} DentedBody;

// For `DrawContext.dented_bodies`. Sweep it once a frame.
Cache *dented_bodies_new(void);

// `body` is the nearest level of detail, which takes any bumpers that are left, or the middle one.
const DentedBody *dented_body(const DrawContext *context, VehicleKind kind, VehiclePart body,
                              Damage damage);
