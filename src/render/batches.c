#include "render/batches.h"

#include <glib.h>

#include "core/list.h"

#define FLUSH_TRIANGLES 5000
#define FENCE_TIMEOUT 1000000000 // nanoseconds

Batcher batcher_new(Uploads uploads, bool software)
{
    return (Batcher){.uploads = uploads, .limiter.enabled = software};
}

void batcher_free(Batcher *batcher)
{
    uploads_free(&batcher->uploads);
    for (int i = 0; i < THROTTLE_FENCES; i++)
        glDeleteSync(batcher->limiter.fences[i]);
    arrfree(batcher->counts);
    arrfree(batcher->offsets);
}

// Flushes every FLUSH_TRIANGLES, and then waits until at most THROTTLE_FENCES flushes are
// unfinished.
static void submit_limiter_add(SubmitLimiter *limiter, int triangles)
{
    if (!limiter->enabled)
        return;
    limiter->triangles += triangles;
    if (limiter->triangles < FLUSH_TRIANGLES)
        return;

    limiter->triangles = 0;
    GLsync *slot = &limiter->fences[limiter->oldest], oldest = *slot;
    *slot = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    limiter->oldest = (limiter->oldest + 1) % THROTTLE_FENCES;
    glFlush();
    if (oldest)
        glClientWaitSync(oldest, 0, FENCE_TIMEOUT);
    glDeleteSync(oldest);
}

static const void *index_offset(Span span)
{
    return GSIZE_TO_POINTER((size_t)span.first * sizeof(uint32_t));
}

static void count_call(Batcher *batcher, int triangles)
{
    batcher->triangles += triangles;
    batcher->draw_calls++;
    submit_limiter_add(&batcher->limiter, triangles);
}

static void draw_instanced(Batcher *batcher, Span span, int instances)
{
    glDrawElementsInstanced(GL_TRIANGLES, span.count, GL_UNSIGNED_INT, index_offset(span),
                            instances);
    count_call(batcher, span.count / 3 * instances);
}

static void draw_spans(Batcher *batcher, const Span *spans)
{
    int triangles = 0;
    list_clear(batcher->counts);
    list_clear(batcher->offsets);
    list_each (span, spans) {
        arrput(batcher->counts, span->count);
        arrput(batcher->offsets, index_offset(*span));
        triangles += span->count / 3;
    }
    glMultiDrawElements(GL_TRIANGLES, batcher->counts, GL_UNSIGNED_INT, batcher->offsets,
                        (GLsizei)arrlen(spans));
    count_call(batcher, triangles);
}

void batcher_draw(Batcher *batcher, const Batch *batches, int count)
{
    for (int i = 0; i < count; i++) {
        const Batch *batch = &batches[i];
        int instances = (int)arrlen(batch->instances);
        uploads_bind_mesh(&batcher->uploads, batch->mesh, batch->instances, instances);
        if (arrlen(batch->spans) == 1)
            draw_instanced(batcher, batch->spans[0], instances);
        else
            draw_spans(batcher, batch->spans);
    }
}

void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span)
{
    Instance identity = instance_at(glms_mat4_identity(), PAINT_PLAIN);
    uploads_bind_mesh(&batcher->uploads, mesh, &identity, 1);
    draw_instanced(batcher, span, 1);
}
