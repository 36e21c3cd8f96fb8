#include "render/batches.h"

#include "core/list.h"

Batcher batcher_new(void)
{
    Batcher batcher = {uploads_new()};
    glGenBuffers(1, &batcher.instance_buffer);
    return batcher;
}

void batcher_free(Batcher *batcher)
{
    uploads_free(&batcher->uploads);
    glDeleteBuffers(1, &batcher->instance_buffer);
    arrfree(batcher->instances);
    arrfree(batcher->counts);
    arrfree(batcher->offsets);
}

static void upload_instances(Batcher *batcher, const Instance *instances, size_t count)
{
    glBindBuffer(GL_ARRAY_BUFFER, batcher->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(Instance)), instances,
                 GL_STREAM_DRAW);
}

static void bind(Batcher *batcher, const Mesh *mesh, size_t first_instance)
{
    uploads_bind_mesh(&batcher->uploads, mesh);
    glBindBuffer(GL_ARRAY_BUFFER, batcher->instance_buffer);
    uploads_point_at_instances(first_instance);
    batcher->cost.draw_calls++;
}

static const void *index_offset(Span span)
{
    return GSIZE_TO_POINTER((size_t)span.first * sizeof(uint32_t));
}

static void draw_copies(Batcher *batcher, Span span, int copies)
{
    glDrawElementsInstanced(GL_TRIANGLES, span.count, GL_UNSIGNED_INT, index_offset(span), copies);
    batcher->cost.triangles += span.count / 3 * copies;
}

static void draw_spans(Batcher *batcher, const Span *spans)
{
    list_clear(batcher->counts);
    list_clear(batcher->offsets);
    list_each (span, spans) {
        arrput(batcher->counts, span->count);
        arrput(batcher->offsets, index_offset(*span));
        batcher->cost.triangles += span->count / 3;
    }
    glMultiDrawElements(GL_TRIANGLES, batcher->counts, GL_UNSIGNED_INT, batcher->offsets,
                        (GLsizei)arrlen(spans));
}

void batcher_draw(Batcher *batcher, const Batch *batches, int count)
{
    list_clear(batcher->instances);
    for (int i = 0; i < count; i++)
        list_each (instance, batches[i].instances)
            arrput(batcher->instances, *instance);
    upload_instances(batcher, batcher->instances, arrlenu(batcher->instances));

    size_t first = 0;
    for (const Batch *batch = batches; batch < batches + count; batch++) {
        bind(batcher, batch->mesh, first);
        if (arrlen(batch->spans) == 1)
            draw_copies(batcher, batch->spans[0], (int)arrlen(batch->instances));
        else
            draw_spans(batcher, batch->spans);
        first += arrlenu(batch->instances);
    }
}

void batcher_draw_mesh(Batcher *batcher, const Mesh *mesh)
{
    Instance in_place = instance_at(glms_mat4_identity(), PAINT_PLAIN);
    upload_instances(batcher, &in_place, 1);
    bind(batcher, mesh, 0);
    draw_copies(batcher, mesh_span_from(mesh, 0), 1);
}
