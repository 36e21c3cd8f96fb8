// Turns batches into draw calls, with whatever program is current, and counts the cost.
#pragma once

#include "render/backlog.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "render/uploads.h"

typedef struct {
    Uploads uploads;
    Backlog backlog;
    RenderCost cost;

    // Scratch.
    GLsizei *counts;
    const void **offsets;
} Batcher;

Batcher batcher_new(Uploads uploads, bool software);
void batcher_free(Batcher *batcher);

void batcher_draw(Batcher *batcher, const Batch *batches, int count);

// Part of a mesh, where it is.
void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span);
