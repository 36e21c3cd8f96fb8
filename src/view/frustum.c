#include "view/frustum.h"

#define SIDE_PLANES 4   // cglm lists them before the near and the far one
#define OVERHEAD_ZOOM 2 // its lens is so much longer than the one that details are tuned for

Frustum frustum_of(const Frame *frame)
{
    Frustum frustum = {frame};
    glms_frustum_planes(frame_projection(frame), frustum.planes);
    return frustum;
}

// haze_range in shaders/scene.glsl must agree.
double frustum_range(const Frame *frame, double height)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    double hazy = quality->haze_range * (1 + (height + frame->viewpoint.height * 0.35) / 70);
    return clamp(hazy, 0, quality->view_range);
}

double frustum_overhead_reach(const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint;
    return eye->height * tan(eye->field_of_view / 2) *
           fmax(1, (double)frame->width / frame->height);
}

double frustum_apparent_distance(const Frame *frame, Vec2 position)
{
    Vec2 offset = vec2_sub(position, frame->viewpoint.pose.position);
    double distance = sqrt(vec2_dot(offset, offset) + pow(frame->viewpoint.height, 2));
    return frame_is_overhead(frame) ? distance / OVERHEAD_ZOOM : distance;
}

bool frustum_includes(const Frustum *frustum, Aabb box, double height)
{
    Vec2 eye = frustum->frame->viewpoint.pose.position;
    Vec2 low = vec2_sub(box.min, eye), high = vec2_sub(box.max, eye);
    for (const vec4s *plane = frustum->planes; plane < frustum->planes + SIDE_PLANES; plane++) {
        double deepest = plane->x * (plane->x > 0 ? high.x : low.x) +
                         plane->y * (plane->y > 0 ? height : 0) +
                         plane->z * (plane->z > 0 ? high.z : low.z) + plane->w;
        if (deepest < 0)
            return false;
    }
    return aabb_distance(box, eye) < frustum_range(frustum->frame, height);
}
