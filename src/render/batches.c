#include "render/batches.h"

#include "core/list.h"

Batcher batcher_new(Uploads uploads, bool software)
{
    return (Batcher){uploads, {.bounded = software}};
}

void batcher_free(Batcher *batcher)
{
    uploads_free(&batcher->uploads);
    backlog_free(&batcher->backlog);
    arrfree(batcher->counts);
    arrfree(batcher->offsets);
}

static const void *index_offset(Span span)
{
    return GSIZE_TO_POINTER((size_t)span.first * sizeof(uint32_t));
}

static void count_call(Batcher *batcher, int triangles)
{
    batcher->cost.triangles += triangles;
    batcher->cost.draw_calls++;
    backlog_add(&batcher->backlog, triangles);
}

static void draw_copies(Batcher *batcher, Span span, int copies)
{
    glDrawElementsInstanced(GL_TRIANGLES, span.count, GL_UNSIGNED_INT, index_offset(span), copies);
    count_call(batcher, span.count / 3 * copies);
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
        int copies = (int)arrlen(batch->instances);
        uploads_bind_mesh(&batcher->uploads, batch->mesh, batch->instances, copies);
        if (arrlen(batch->spans) == 1)
            draw_copies(batcher, batch->spans[0], copies);
        else
            draw_spans(batcher, batch->spans);
    }
}

void batcher_draw_span(Batcher *batcher, const Mesh *mesh, Span span)
{
    Instance in_place = instance_at(glms_mat4_identity(), PAINT_PLAIN);
    uploads_bind_mesh(&batcher->uploads, mesh, &in_place, 1);
    draw_copies(batcher, span, 1);
}
