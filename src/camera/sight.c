#include "camera/sight.h"

// Keeps the part over which a value that runs from `from` to `to` lies between `low` and `high`.
static Stretch narrow(Stretch stretch, double from, double to, double low, double high)
{
    if (from == to)
        return from >= low && from <= high ? stretch : (Stretch){1, 0};
    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    return (Stretch){fmax(stretch.enter, fmin(a, b)), fmin(stretch.leave, fmax(a, b))};
}

Stretch sight_crossing(Vec2 from, Vec2 to, Aabb box)
{
    Stretch stretch = narrow((Stretch){0, 1}, from.x, to.x, box.min.x, box.max.x);
    return narrow(stretch, from.z, to.z, box.min.z, box.max.z);
}

double sight_sweep(Eye from, Eye to, Solids solids)
{
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!solid_blocks_view(solid))
            continue;
        Aabb box = aabb_grow(solid->box, SIGHT_MARGIN);
        Stretch inside = narrow(sight_crossing(from.position, to.position, box), from.height,
                                to.height, 0, solid->height + SIGHT_MARGIN);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter);
    }
    return share;
}
