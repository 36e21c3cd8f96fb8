#include "draw/shapes.h"

Vertex brush_matte(Colour colour)
{
    return (Vertex){.colour = colour, .finish = {12, 8}};
}

Vertex brush_gloss(Colour colour)
{
    return (Vertex){.colour = colour, .finish = {150, 60}};
}

Vertex brush_lamp(Colour colour)
{
    return brush_by_night(brush_matte(colour), 200);
}

Vertex brush_by_night(Vertex brush, uint8_t glow)
{
    brush.detail[0] = brush.detail[0] > glow ? brush.detail[0] : glow;
    return brush;
}

void shape_face(Mesh *mesh, Vertex brush, const vec3s *corners, int count)
{
    // Diagonals still give a normal when two corners of a quad meet.
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[2], corners[0]),
                                    glms_vec3_sub(corners[3 % count], corners[1]));
    uint32_t first = mesh_vertex(mesh, brush, corners[0], normal);
    mesh_vertex(mesh, brush, corners[1], normal);
    for (int i = 2; i < count; i++) {
        uint32_t last = mesh_vertex(mesh, brush, corners[i], normal);
        mesh_triangle(mesh, first, last - 1, last);
    }
}

void shape_quad(Mesh *mesh, Vertex brush, vec3s a, vec3s b, vec3s c, vec3s d)
{
    shape_face(mesh, brush, (vec3s[]){a, b, c, d}, 4);
}

Vec2 shape_corner(Aabb box, int corner)
{
    corner %= 4;
    return (Vec2){corner == 1 || corner == 2 ? box.max.x : box.min.x,
                  corner >= 2 ? box.max.z : box.min.z};
}

void shape_floor(Mesh *mesh, Vertex brush, Aabb area, double height)
{
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = lifted(shape_corner(area, 3 - i), height);
    shape_face(mesh, brush, corners, 4);
}

void shape_sides(Mesh *mesh, Vertex brush, Aabb bottom, double from, Aabb top, double to)
{
    for (int side = 0; side < 4; side++)
        shape_quad(mesh, brush, lifted(shape_corner(bottom, side + 1), from),
                   lifted(shape_corner(bottom, side), from), lifted(shape_corner(top, side), to),
                   lifted(shape_corner(top, side + 1), to));
}

void shape_block(Mesh *mesh, Vertex brush, Aabb area, double from, double to)
{
    shape_sides(mesh, brush, area, from, area, to);
    shape_floor(mesh, brush, area, to);
}

void shape_lathe(Mesh *mesh, Vertex brush, Vec2 axis, int sides, const vec2s *profile, int count)
{
    for (int ring = 1; ring < count; ring++) {
        vec2s low = profile[ring - 1], high = profile[ring];
        vec2s slope = glms_vec2_normalize(v2(high.y - low.y, low.x - high.x));
        for (int side = 0; side <= sides; side++) {
            Vec2 out = vec2_from_heading(-TAU * side / sides);
            vec3s normal = lifted(vec2_scale(out, slope.x), slope.y);
            uint32_t foot =
                mesh_vertex(mesh, brush, lifted(vec2_add_scaled(axis, out, low.x), low.y), normal);
            mesh_vertex(mesh, brush, lifted(vec2_add_scaled(axis, out, high.x), high.y), normal);
            if (side > 0)
                mesh_quad(mesh, foot - 2, foot, foot + 1, foot - 1);
        }
    }
}
