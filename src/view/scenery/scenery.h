// Streams static meshes in round the eye, and frees those left behind. Between the calls that begin
// and end streaming, a level lists what is in range, and meshes whatever the caches lack.
// A level may spread that over frames: the old lists are drawn until the new ones are whole.
#pragma once

#include <glib.h>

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

    bool has_streamed;
    bool is_partial;       // they lack what there has not yet been time for, after a cut
    bool has_near_streets; // all of them, as seen from `listed_from`
    Vec2 listed_from;

    Viewpoint streamed_from; // its height is above the ground
    Quality streamed_quality;

    // The pass that is under way.
    Chunk **next_chunks;
    StreetMesh **next_streets;
    bool is_deferring;
    bool is_waiting;         // for something that was not ready, so the next frame looks again
    bool lacks_near_streets; // for want of a tile
    gint64 deadline;         // microseconds, or 0 until this frame first meshes
    double mesh_range;       // metres, which grows from pass to pass so that the nearest come first
    double nearest_deferred; // metres, or 0 if nothing was
} Scenery;

Scenery scenery_new(void);
void scenery_free(Scenery *scenery);

// Notes that streets so many metres away cannot be meshed until a tile is ready.
void scenery_wait_for_streets(Scenery *scenery, double distance);

// Whether every street near the eye is drawn in full, and so hides the ground under it.
bool scenery_has_near_streets(const Scenery *scenery, const Frame *frame);

// Gives this frame's passes a few milliseconds in all, if it `may_defer`. Call it before them.
void scenery_start_clock(Scenery *scenery, const Frame *frame);

// False if the lists are still valid for the frame's viewpoint. Otherwise it starts new ones.
bool scenery_begin_streaming(Scenery *scenery, const Frame *frame);

// Each lists what is cached under a key, or returns false: then the caller must mesh it and add it.
// A chunk past SCENERY_MAX_CHUNKS is left out, and need not be made.
bool scenery_keep_chunk(Scenery *scenery, CacheKey key);
bool scenery_keep_streets(Scenery *scenery, CacheKey key);
void scenery_add_chunk(Scenery *scenery, CacheKey key, Chunk *chunk);
void scenery_add_streets(Scenery *scenery, CacheKey key, StreetMesh *streets);

// Whether there is time to mesh something so many metres away. If not, a later pass will ask again.
bool scenery_may_mesh(Scenery *scenery, double distance);

// Swaps the new lists in, and frees whatever was neither kept nor added. Returns whether there is
// more to mesh, and time in this frame for another pass.
bool scenery_end_streaming(Scenery *scenery);

// Metres from which anything in open country can still be seen.
double scenery_meadow_range(const Frame *frame);
