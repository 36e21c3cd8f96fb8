// Keeps what stands still round the eye ready to draw, and lets go of what is left behind. Each
// level has a survey that lists what is in range, making whatever the caches lack.
#pragma once

#include "core/cache.h"
#include "view/scenery/chunk.h"
#include "view/streets/streets.h"

#define STREAMING_STEP 6.0 // metres that the eye moves; frequent surveys keep each small
#define SCENERY_MAX_CHUNKS 4096

typedef struct {
    Font *font; // for signs
    Cache *chunk_cache, *street_cache;

    // All that could be seen from near `streamed_from`, whichever way the eye turns.
    Chunk **chunks;
    StreetMesh **streets;

    Viewpoint streamed_from;
    Quality streamed_quality;
} Scenery;

Scenery scenery_new(void);
void scenery_free(Scenery *scenery);

// False if the last survey still serves for the frame's viewpoint. Otherwise it empties the lists.
bool scenery_begin_streaming(Scenery *scenery, const Frame *frame);

// Each lists what is cached under a key, or returns false: then it is for the survey to make that,
// and add it. A chunk past SCENERY_MAX_CHUNKS is left out, and need not be made.
bool scenery_keep_chunk(Scenery *scenery, CacheKey key);
bool scenery_keep_streets(Scenery *scenery, CacheKey key);
void scenery_add_chunk(Scenery *scenery, CacheKey key, Chunk *chunk);
void scenery_add_streets(Scenery *scenery, CacheKey key, StreetMesh *streets);

// Drops from the caches whatever the survey did not look up.
void scenery_end_streaming(Scenery *scenery);

// Metres from which anything in open country can still be seen.
double scenery_meadow_range(const Frame *frame);
