#include "camera/sweep.h"

// Keeps the part over which a value that runs from `from` to `to` lies between `low` and `high`.
static SweepInterval clip_interval(SweepInterval interval, double from, double to, double low,
                                   double high)
{
    if (from == to)
        return from >= low && from <= high ? interval : (SweepInterval){.enter = 1, .leave = 0};
    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    return (SweepInterval){.enter = fmax(interval.enter, fmin(a, b)),
                           .leave = fmin(interval.leave, fmax(a, b))};
}

SweepInterval sweep_interval(Vec2 from, Vec2 to, Aabb box)
{
    SweepInterval interval =
        clip_interval((SweepInterval){.enter = 0, .leave = 1}, from.x, to.x, box.min.x, box.max.x);
    return clip_interval(interval, from.z, to.z, box.min.z, box.max.z);
}

double sweep_eye(EyePoint from, EyePoint to, Solids solids)
{
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!solid_blocks_view(solid))
            continue;
        Aabb box = aabb_grow(solid->box, EYE_RADIUS);
        SweepInterval inside =
            clip_interval(sweep_interval(from.position, to.position, box), from.height, to.height,
                          solid->base - EYE_RADIUS, solid->base + solid->height + EYE_RADIUS);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter);
    }
    return share;
}
