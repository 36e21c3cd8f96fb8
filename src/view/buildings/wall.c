#include "view/buildings/wall.h"

Wall wall_of(Aabb box, Direction side)
{
    Vec2 left = shape_corner(box, (int)side + 1), right = shape_corner(box, (int)side);
    Vec2 along = vec2_unit(vec2_sub(right, left));
    return (Wall){left, along, vec2_right(along), vec2_distance(left, right)};
}

vec3s wall_point(Wall wall, double along, double height, double out)
{
    return at_height(vec2_add_scaled(vec2_add_scaled(wall.left, wall.along, along), wall.out, out),
                     height);
}

void wall_add_decal(Mesh *mesh, Vertex material, Wall wall, WallRect panel, double out)
{
    shape_quad(mesh, material, wall_point(wall, panel.left, panel.bottom, out),
               wall_point(wall, panel.right, panel.bottom, out),
               wall_point(wall, panel.right, panel.top, out),
               wall_point(wall, panel.left, panel.top, out));
}

void wall_add_ledge(Mesh *mesh, Vertex material, Wall wall, WallRect panel, double out)
{
    wall_add_decal(mesh, material, wall, panel, out);
    const double along[] = {panel.left, panel.right, panel.right, panel.left, panel.left};
    const double height[] = {panel.bottom, panel.bottom, panel.top, panel.top, panel.bottom};
    for (int i = 0; i < 4; i++)
        shape_quad(mesh, material, wall_point(wall, along[i], height[i], 0),
                   wall_point(wall, along[i + 1], height[i + 1], 0),
                   wall_point(wall, along[i + 1], height[i + 1], out),
                   wall_point(wall, along[i], height[i], out));
}
