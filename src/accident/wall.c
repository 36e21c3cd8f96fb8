#include "accident/wall.h"

#include "core/list.h"

static const double SEAM = 0.05; // metres of gap or step that are not felt

static bool level(double face, double other_face)
{
    return fabs(face - other_face) < SEAM;
}

Aabb wall_struck(const Solid *buildings, int building, Vec2 viewer)
{
    Aabb own = buildings[building].box, wall = own;
    list_each (solid, buildings) {
        Aabb other = solid->box, both = aabb_union(wall, other);
        if (!aabb_touches(aabb_grow(own, SEAM), other))
            continue;
        if ((viewer.x < own.min.x && level(own.min.x, other.min.x)) ||
            (viewer.x > own.max.x && level(own.max.x, other.max.x)))
            wall = (Aabb){{wall.min.x, both.min.z}, {wall.max.x, both.max.z}};
        else if ((viewer.z < own.min.z && level(own.min.z, other.min.z)) ||
                 (viewer.z > own.max.z && level(own.max.z, other.max.z)))
            wall = (Aabb){{both.min.x, wall.min.z}, {both.max.x, wall.max.z}};
    }
    return wall;
}
