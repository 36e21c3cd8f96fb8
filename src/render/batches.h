// Turns batches into draw calls, with whatever program is current, and counts them.
#pragma once

#include "render/gl.h"
#include "render/uploads.h"

#define THROTTLE_FENCES 2

// Limits the work that is queued in a software renderer. That holds most of a kilobyte for each
// waiting triangle, so a busy frame submitted whole would be the game's peak of memory.
typedef struct {
    bool enabled;
    int triangles;                  // drawn since the last flush
    GLsync fences[THROTTLE_FENCES]; // a ring, of the latest flushes
    int oldest;
} SubmitLimiter;

typedef struct {
    Uploads uploads;
    SubmitLimiter limiter;
    int triangles, draw_calls; // running totals, for the caller to reset

    // Scratch.
    GLsizei *counts;
    const void **offsets;
} Batcher;

Batcher batcher_new(Uploads uploads, bool software);
void batcher_free(Batcher *batcher);

void batcher_draw(Batcher *batcher, const Batch *batches, int count);

// Part of a mesh, with no transform.
void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span);
