#include "view/stage.h"

#include "view/frustum.h"

static Shader shader_for(const Stage *stage, mat4s placement)
{
    const Frame *frame = stage->frame;
    Vec2 offset = {placement.m30, placement.m32};
    double distance =
        frustum_apparent_distance(frame, vec2_add(frame->viewpoint.pose.position, offset));
    return stage_is_scene(stage) && distance > QUALITIES[frame->quality].phong_range
               ? SHADER_DISTANT_MODEL
               : SHADER_MODEL;
}

void stage_put(const Stage *stage, Part part, mat4s placement, Paint paint)
{
    Instance instance = instance_at(placement, paint);
    draw_list_add_copy(stage->list, shader_for(stage, placement), &stage->models->mesh,
                       stage->models->spans[part], &instance);
}
