// Streams static meshes in round the eye, and frees those left behind. Between the calls that begin
// and end streaming, a level lists what is in range, and meshes whatever the caches lack.
#pragma once

#include "core/cache.h"
#include "view/scenery/chunk.h"
#include "view/streets/streets.h"

#define STREAMING_STEP 6.0 // metres that the eye moves; small steps spread the meshing
#define SCENERY_MAX_CHUNKS 4096

typedef struct {
    Font *font; // for signs
    Cache *chunk_cache, *street_cache;

    // All that could be seen from near `streamed_from`, whichever way the eye turns.
    Chunk **chunks;
    StreetMesh **streets;

    Viewpoint streamed_from; // its height is above the ground
    Quality streamed_quality;
} Scenery;

Scenery scenery_new(void);
void scenery_free(Scenery *scenery);

// False if the lists are still valid for the frame's viewpoint. Otherwise it empties them.
bool scenery_begin_streaming(Scenery *scenery, const Frame *frame);

// Each lists what is cached under a key, or returns false: then the caller must mesh it and add it.
// A chunk past SCENERY_MAX_CHUNKS is left out, and need not be made.
bool scenery_keep_chunk(Scenery *scenery, CacheKey key);
bool scenery_keep_streets(Scenery *scenery, CacheKey key);
void scenery_add_chunk(Scenery *scenery, CacheKey key, Chunk *chunk);
void scenery_add_streets(Scenery *scenery, CacheKey key, StreetMesh *streets);

// Frees whatever was neither kept nor added.
void scenery_end_streaming(Scenery *scenery);

// Metres from which anything in open country can still be seen.
double scenery_meadow_range(const Frame *frame);
