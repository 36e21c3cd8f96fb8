#include "accident/impact/collider.h"

#include "core/list.h"

static const double SEAM_TOLERANCE = 0.05; // metres of gap or step that are ignored

static bool is_flush(double face, double other_face)
{
    return fabs(face - other_face) < SEAM_TOLERANCE;
}

Aabb building_row_bounds(const Solid *buildings, int building, Vec2 car)
{
    Aabb own = buildings[building].box, wall = own;
    list_each (solid, buildings) {
        Aabb other = solid->box, both = aabb_union(wall, other);
        if (!aabb_touches(aabb_grow(own, SEAM_TOLERANCE), other))
            continue;
        if ((car.x < own.min.x && is_flush(own.min.x, other.min.x)) ||
            (car.x > own.max.x && is_flush(own.max.x, other.max.x)))
            wall = (Aabb){{wall.min.x, both.min.z}, {wall.max.x, both.max.z}};
        else if ((car.z < own.min.z && is_flush(own.min.z, other.min.z)) ||
                 (car.z > own.max.z && is_flush(own.max.z, other.max.z)))
            wall = (Aabb){{both.min.x, wall.min.z}, {both.max.x, wall.max.z}};
    }
    return wall;
}
