#include "view/draw_context.h"

#include "view/visibility.h"

Shader model_shader(const DrawContext *context, mat4s placement)
{
    const Frame *frame = context->frame;
    Vec2 offset = {placement.m30, placement.m32};
    double distance = frustum_apparent_distance(
        frame, vec2_add(frame->viewpoint.pose.position, offset), placement.m31);
    return is_main_pass(context) && distance > QUALITIES[frame->quality].phong_range
               ? SHADER_DISTANT_MODEL
               : SHADER_MODEL;
}

void draw_span(const DrawContext *context, const Mesh *mesh, Span span, mat4s placement,
               Paint paint)
{
    Instance instance = instance_at(placement, paint);
    if (span.count > 0)
        draw_list_add_instance(context->list, model_shader(context, placement), mesh, span,
                               &instance);
}

void draw_model(const DrawContext *context, ModelPart part, mat4s placement, Paint paint)
{
    draw_span(context, &context->models->mesh, context->models->spans[part], placement, paint);
}
