#include "camera/sweep.h"

double sweep_eye(EyePoint from, EyePoint to, Solids solids)
{
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!solid_blocks_view(solid))
            continue;
        Aabb box = aabb_grow(solid->box, EYE_RADIUS);
        Interval inside =
            interval_clip(segment_clip(from.position, to.position, box), from.height, to.height,
                          solid->base - EYE_RADIUS, solid->base + solid->height + EYE_RADIUS);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter);
    }
    return share;
}
