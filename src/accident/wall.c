#include "accident/wall.h"

#include "core/list.h"

static const double SEAM = 0.05; // metres of gap or step that are not felt

static bool level(double face, double other_face)
{
    return fabs(face - other_face) < SEAM;
}

Box wall_struck(const Solid *buildings, int building, Vec2 viewer)
{
    Box own = buildings[building].box, wall = own;
    list_each (solid, buildings) {
        Box other = solid->box, both = box_union(wall, other);
        if (!box_touches(box_grow(own, SEAM), other))
            continue;
        if ((viewer.x < own.min.x && level(own.min.x, other.min.x)) ||
            (viewer.x > own.max.x && level(own.max.x, other.max.x)))
            wall = (Box){{wall.min.x, both.min.z}, {wall.max.x, both.max.z}};
        else if ((viewer.z < own.min.z && level(own.min.z, other.min.z)) ||
                 (viewer.z > own.max.z && level(own.max.z, other.max.z)))
            wall = (Box){{both.min.x, wall.min.z}, {both.max.x, wall.max.z}};
    }
    return wall;
}
