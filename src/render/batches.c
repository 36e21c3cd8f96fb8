#include "render/batches.h"

#include <glib.h>

#include "core/list.h"

#define FLUSH_TRIANGLES 5000
#define FENCE_TIMEOUT 1000000000 // nanoseconds
#define IDENTITY_INSTANCE 0      // the first of every frame

Batcher batcher_new(Uploads uploads, bool software)
{
    return (Batcher){.uploads = uploads, .limiter.enabled = software};
}

void batcher_free(Batcher *batcher)
{
    uploads_free(&batcher->uploads);
    for (int i = 0; i < THROTTLE_FENCES; i++)
        glDeleteSync(batcher->limiter.fences[i]);
    arrfree(batcher->lists);
    arrfree(batcher->instances);
    arrfree(batcher->counts);
    arrfree(batcher->offsets);
}

static void gather(Batcher *batcher, const DrawList *list)
{
    GatheredList gathered = {.list = list};
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
        gathered.first_instances[shader] = (int)arrlen(batcher->instances);
        for (int i = 0; i < list->counts[shader]; i++)
            list_each (instance, list->batches[shader][i].instances)
                arrput(batcher->instances, *instance);
    }
    arrput(batcher->lists, gathered);
}

void batcher_begin_frame(Batcher *batcher, const Frame *frame)
{
    batcher->triangles = batcher->draw_calls = batcher->uploads.buffer_fills = 0;
    list_clear(batcher->lists);
    list_clear(batcher->instances);
    arrput(batcher->instances, instance_at(glms_mat4_identity(), PAINT_PLAIN));
    gather(batcher, &frame->scene);
    for (int i = 0; i < frame->pass_count; i++)
        gather(batcher, &frame->passes[i].list);
    uploads_set_instances(&batcher->uploads, batcher->instances, (int)arrlen(batcher->instances));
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

static int first_instance_of(const Batcher *batcher, const DrawList *list, Shader shader)
{
    list_each (gathered, batcher->lists)
        if (gathered->list == list)
            return gathered->first_instances[shader];
    g_assert_not_reached();
}

void batcher_draw(Batcher *batcher, const DrawList *list, Shader shader)
{
    int first_instance = first_instance_of(batcher, list, shader);
    for (int i = 0; i < list->counts[shader]; i++) {
        const Batch *batch = &list->batches[shader][i];
        int instances = (int)arrlen(batch->instances);
        uploads_bind_mesh(&batcher->uploads, batch->mesh, first_instance);
        first_instance += instances;
        if (arrlen(batch->spans) == 1)
            draw_instanced(batcher, batch->spans[0], instances);
        else
            draw_spans(batcher, batch->spans);
    }
}

void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span)
{
    uploads_bind_mesh(&batcher->uploads, mesh, IDENTITY_INSTANCE);
    draw_instanced(batcher, span, 1);
}
