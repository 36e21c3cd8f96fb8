// Keeps the world round the eye ready to draw, and lets go of what is left behind.
#pragma once

#include "core/cache.h"
#include "view/chunk.h"
#include "view/streets.h"

typedef struct {
    World *world;
    Font *font; // for signs
    Cache *chunk_cache, *street_cache;

    // All that could be seen from near `surveyed_from`, whichever way the eye turns.
    Chunk **chunks;
    Streets **streets;

    Viewpoint surveyed_from;
    Quality surveyed_at;
    ParcelId *wanted; // scratch
} Scenery;

Scenery scenery_new(World *world);
void scenery_free(Scenery *scenery);

// Call once a frame, with its viewpoint set.
void scenery_update(Scenery *scenery, const Frame *frame);
