// Puts into a frame just the scenery that can be seen, the nearest first.
#pragma once

#include "view/horizon.h"
#include "view/scenery/scenery.h"

typedef struct {
    const void *item;
    double distance;
} VisibleItem;

// Scratch memory. `(Culling){0}` is ready for use.
typedef struct {
    Horizon horizon;
    VisibleItem *chunks, *buildings;
} Culling;

void culling_free(Culling *culling);

// Finds the chunks in the picture, and the horizon that their buildings make.
void culling_collect(Culling *culling, const Scenery *scenery, const Frame *frame);

// After a survey for the same frame.
void culling_draw(Culling *culling, const Scenery *scenery, const DrawContext *context);
