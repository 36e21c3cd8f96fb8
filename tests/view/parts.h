// Finds the models in a frame's scene, and the triangles in a mesh.
#pragma once

#include "core/geometry/polygon.h"
#include "core/list.h"
#include "view/draw_context.h"

// A corner of the first triangle of a span that faces up and covers a point, or NULL.
static inline const Vertex *vertex_over(const Mesh *mesh, Span span, Vec2 point)
{
    for (int first = span.first; first < span.first + span.count; first += 3) {
        Vec2 corners[3];
        for (int i = 0; i < 3; i++) {
            vec3s position = mesh->vertices[mesh->indices[first + i]].position;
            corners[i] = (Vec2){position.x, position.z};
        }
        // Seen from above, a front face runs anticlockwise.
        if (polygon_area(corners, 3) < 0 && polygon_contains(corners, 3, point))
            return &mesh->vertices[mesh->indices[first]];
    }
    return NULL;
}

// NULL if the shader draws none.
static inline const Instance *instances_of(const Frame *frame, Shader shader, Span span)
{
    for (int i = 0; i < frame->scene.counts[shader]; i++) {
        const Batch *batch = &frame->scene.batches[shader][i];
        if (batch->spans[0].first == span.first)
            return batch->instances;
    }
    return NULL;
}

static inline ptrdiff_t span_count(const Frame *frame, Span span)
{
    const Instance *near = instances_of(frame, SHADER_MODEL, span);
    const Instance *distant = instances_of(frame, SHADER_DISTANT_MODEL, span);
    return arrlen(near) + arrlen(distant);
}

static inline ptrdiff_t instance_count(const Frame *frame, ModelPart part)
{
    return span_count(frame, models_shared()->spans[part]);
}

static inline Span vehicle_span(VehicleKind kind, VehiclePart part)
{
    return models_shared()->vehicles[kind][part];
}
