// Puts into a frame just the scenery that can be seen, the nearest first.
#pragma once

#include "view/horizon.h"
#include "view/scenery/scenery.h"

typedef struct {
    const void *item;
    double distance;
} Glimpse;

// Scratch memory. `(Culling){0}` is ready for use.
typedef struct {
    Horizon horizon;
    Glimpse *chunks, *buildings;
} Culling;

void culling_free(Culling *culling);

// Finds the chunks in the picture, and the horizon that their buildings make.
void culling_survey(Culling *culling, const Scenery *scenery, const Frame *frame);

// After a survey for the same frame.
void culling_draw(Culling *culling, const Scenery *scenery, const Stage *stage);
