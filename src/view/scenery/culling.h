// Culls the scenery, chooses levels of detail, and draws what is visible from front to back.
#pragma once

#include "view/scenery/scenery.h"
#include "view/visibility.h"

typedef struct {
    const void *item; // a Chunk or a Building
    double distance;  // metres from the eye
} VisibleItem;

// Scratch memory. `(Culling){0}` is ready for use.
typedef struct {
    Horizon horizon;
    VisibleItem *chunks, *buildings;
} Culling;

void culling_free(Culling *culling);

// Finds the chunks in the picture, and the horizon that their buildings make.
void culling_collect(Culling *culling, const Scenery *scenery, const Frame *frame);

// After `culling_collect` for the same frame.
void culling_draw(Culling *culling, const Scenery *scenery, const DrawContext *context);
