// Finds the models in a frame's scene.
#pragma once

#include "core/list.h"
#include "view/draw_context.h"

// NULL if the shader draws none.
static inline const Instance *instances_of(const Frame *frame, Shader shader, ModelPart part)
{
    for (int i = 0; i < frame->scene.counts[shader]; i++) {
        const Batch *batch = &frame->scene.batches[shader][i];
        if (batch->spans[0].first == models_shared()->spans[part].first)
            return batch->instances;
    }
    return NULL;
}

static inline ptrdiff_t instance_count(const Frame *frame, ModelPart part)
{
    const Instance *near = instances_of(frame, SHADER_MODEL, part);
    const Instance *distant = instances_of(frame, SHADER_DISTANT_MODEL, part);
    return arrlen(near) + arrlen(distant);
}
