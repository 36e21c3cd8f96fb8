// Puts into a frame just the scenery that can be seen, the nearest first.
#pragma once

#include "view/horizon.h"
#include "view/scenery.h"

typedef struct {
    const void *item;
    double distance;
} Sighting;

// Scratch memory. `(Culling){0}` is ready for use.
typedef struct {
    Horizon horizon;
    Sighting *chunks, *buildings;
} Culling;

void culling_free(Culling *culling);
void culling_draw(Culling *culling, const Scenery *scenery, const Stage *stage);
