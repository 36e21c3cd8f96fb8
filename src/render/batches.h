// Turns batches into draw calls, with whatever program is current, and counts them.
#pragma once

#include "render/gl.h"
#include "render/uploads.h"

#define THROTTLE_FENCES 3

// Limits the work that is queued in a software renderer. That holds most of a kilobyte for each
// waiting triangle, so a busy frame submitted whole would be the game's peak of memory.
typedef struct {
    bool enabled;
    int triangles;                  // drawn since the last flush
    GLsync fences[THROTTLE_FENCES]; // a ring, of the latest flushes
    int oldest;
} SubmitLimiter;

// Where a draw list's instances lie among the frame's.
typedef struct {
    const DrawList *list;
    int first_instances[SHADER_COUNT];
} GatheredList;

typedef struct {
    Uploads uploads;
    SubmitLimiter limiter;
    GatheredList *lists;       // of this frame
    int triangles, draw_calls; // so far in this frame

    // Scratch.
    Instance *instances;
    GLsizei *counts;
    const void **offsets;
} Batcher;

Batcher batcher_new(Uploads uploads, bool software);
void batcher_free(Batcher *batcher);

// Uploads the instances of all the frame's draw lists together, and starts the counts again.
void batcher_begin_frame(Batcher *batcher, const Frame *frame);

// One shader's batches, from one of those lists.
void batcher_draw(Batcher *batcher, const DrawList *list, Shader shader);

// Part of a mesh, with no transform.
void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span);
