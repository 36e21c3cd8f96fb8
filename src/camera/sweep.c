#include "camera/sweep.h"

#define EYE_HEIGHT 0.5 // metres above the terrain, at least

Interval sweep_footprint(Vec2 from, Vec2 to, const Solid *solid, double margin)
{
    Interval inside = segment_clip(from, to, aabb_grow(solid->box, margin));
    if (inside.enter > inside.leave)
        return inside;
    Interval exact = convex_clip_segment(&solid->footprint, from, to, margin);
    return (Interval){fmax(inside.enter, exact.enter), fmin(inside.leave, exact.leave)};
}

double sweep_eye(EyePoint from, EyePoint to, Solids solids)
{
    double share = 1;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!solid_blocks_view(solid))
            continue;
        Interval inside = interval_clip(
            sweep_footprint(from.position, to.position, solid, EYE_RADIUS), from.height, to.height,
            solid->base - EYE_RADIUS, solid->base + solid->height + EYE_RADIUS);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter);
    }
    return share;
}

double eye_floor(HeightField terrain, Vec2 position)
{
    static const Vec2 AROUND[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double highest = -INFINITY;
    for (size_t i = 0; i < sizeof AROUND / sizeof *AROUND; i++)
        highest = fmax(highest,
                       height_field_at(terrain, vec2_add_scaled(position, AROUND[i], EYE_RADIUS)));
    return highest + EYE_HEIGHT;
}
