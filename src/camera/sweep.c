#include "camera/sweep.h"

// The part of a segment that is within EYE_RADIUS of a solid, as seen from above.
static Interval clip_to_footprint(Vec2 from, Vec2 to, const Solid *solid)
{
    const ConvexPolygon *footprint = &solid->footprint;
    Interval inside = segment_clip(from, to, aabb_grow(solid->box, EYE_RADIUS));
    for (int i = 0; i < footprint->count; i++) {
        Vec2 normal = polygon_normal(footprint->corners, footprint->count, i);
        inside = interval_clip(inside, vec2_dot(vec2_sub(from, footprint->corners[i]), normal),
                               vec2_dot(vec2_sub(to, footprint->corners[i]), normal), -INFINITY,
                               EYE_RADIUS);
    }
    return inside;
}

double sweep_eye(EyePoint from, EyePoint to, Solids solids)
{
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!solid_blocks_view(solid))
            continue;
        Interval inside = interval_clip(clip_to_footprint(from.position, to.position, solid),
                                        from.height, to.height, solid->base - EYE_RADIUS,
                                        solid->base + solid->height + EYE_RADIUS);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter);
    }
    return share;
}
