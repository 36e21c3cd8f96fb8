#include "draw/draw_list.h"

#include "core/list.h"

Instance instance_at(mat4s placement, Paint paint)
{
    Instance instance = {.paint = paint};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            instance.placement[row][column] = placement.raw[column][row];
    return instance;
}

void draw_list_free(DrawList *list)
{
    for (int shader = 0; shader < SHADER_COUNT; shader++) {
        list_each (batch, list->batches[shader]) {
            arrfree(batch->spans);
            arrfree(batch->instances);
        }
        arrfree(list->batches[shader]);
    }
}

void draw_list_clear(DrawList *list)
{
    for (int shader = 0; shader < SHADER_COUNT; shader++)
        list->counts[shader] = 0;
}

static void start_batch(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                        const Instance *instance)
{
    if (list->counts[shader] == arrlen(list->batches[shader]))
        arrput(list->batches[shader], (Batch){0});
    Batch *batch = &list->batches[shader][list->counts[shader]++];
    batch->mesh = mesh;
    list_clear(batch->spans);
    list_clear(batch->instances);
    arrput(batch->spans, span);
    arrput(batch->instances, *instance);
}

void draw_list_add_instance(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                            const Instance *instance)
{
    for (int i = list->counts[shader] - 1; i >= 0; i--) {
        Batch *batch = &list->batches[shader][i];
        if (batch->mesh == mesh && batch->spans[0].first == span.first &&
            batch->spans[0].count == span.count) {
            arrput(batch->instances, *instance);
            return;
        }
    }
    start_batch(list, shader, mesh, span, instance);
}

void draw_list_add_span(DrawList *list, Shader shader, const Mesh *mesh, Span span,
                        const Instance *instance)
{
    if (span.count == 0)
        return;
    int count = list->counts[shader];
    if (count == 0 || list->batches[shader][count - 1].mesh != mesh) {
        start_batch(list, shader, mesh, span, instance);
        return;
    }
    Batch *batch = &list->batches[shader][count - 1];
    Span *last = &arrlast(batch->spans);
    if (last->first + last->count == span.first)
        last->count += span.count;
    else
        arrput(batch->spans, span);
}

void draw_list_add_mesh(DrawList *list, Shader shader, const Mesh *mesh, vec3s offset)
{
    Instance instance = instance_at(glms_translate_make(offset), PAINT_PLAIN);
    draw_list_add_span(list, shader, mesh, mesh_span_from(mesh, 0), &instance);
}
