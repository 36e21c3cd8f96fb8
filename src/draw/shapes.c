#include "draw/shapes.h"

#include "core/geometry/polygon.h"
#include "core/list.h"

Vertex material_matte(Colour colour)
{
    return (Vertex){.colour = colour, .phong = {.specular = 12, .shininess = 8}};
}

Vertex material_gloss(Colour colour)
{
    return (Vertex){.colour = colour, .phong = {.specular = 150, .shininess = 60}};
}

Vertex material_lamp(Colour colour)
{
    return material_night_glow(material_matte(colour), 200);
}

Vertex material_night_glow(Vertex material, uint8_t glow)
{
    if (glow > material.phong.night_glow)
        material.phong.night_glow = glow;
    return material;
}

Vertex material_fading(Vertex material, Colour behind)
{
    material.accent = behind;
    return material;
}

Vertex material_sinking(Vertex material, double depth)
{
    material.uv.x = (float)depth;
    return material;
}

Vertex material_vanishing(Vertex material, double range)
{
    material.uv.y = (float)range;
    return material;
}

void shape_face(Mesh *mesh, Vertex material, const vec3s *corners, int count)
{
    // Diagonals still give a normal when two corners of a quad meet.
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[2], corners[0]),
                                    glms_vec3_sub(corners[3 % count], corners[1]));
    uint32_t first = mesh_vertex(mesh, material, corners[0], normal);
    mesh_vertex(mesh, material, corners[1], normal);
    for (int i = 2; i < count; i++) {
        uint32_t last = mesh_vertex(mesh, material, corners[i], normal);
        mesh_triangle(mesh, first, last - 1, last);
    }
}

void shape_quad(Mesh *mesh, Vertex material, vec3s a, vec3s b, vec3s c, vec3s d)
{
    shape_face(mesh, material, (vec3s[]){a, b, c, d}, 4);
}

Vec2 shape_corner(Aabb box, int corner)
{
    corner %= 4;
    return (Vec2){corner == 1 || corner == 2 ? box.max.x : box.min.x,
                  corner >= 2 ? box.max.z : box.min.z};
}

void shape_floor(Mesh *mesh, Vertex material, Aabb area, double height)
{
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = at_height(shape_corner(area, 3 - i), height);
    shape_face(mesh, material, corners, 4);
}

void shape_polygon(Mesh *mesh, Vertex material, const Vec2 *corners, int count, Vec2 origin,
                   double height)
{
    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    for (int i = 0; i < count; i++)
        mesh_vertex(mesh, material, at_height(vec2_sub(corners[i], origin), height), v3(0, 1, 0));
    int *indices = NULL;
    polygon_triangulate(corners, count, &indices);
    for (ptrdiff_t i = 0; i < arrlen(indices); i += 3)
        mesh_triangle(mesh, first + (uint32_t)indices[i + 2], first + (uint32_t)indices[i + 1],
                      first + (uint32_t)indices[i]);
    arrfree(indices);
}

void shape_sides(Mesh *mesh, Vertex material, Aabb bottom, double from, Aabb top, double to)
{
    for (int side = 0; side < 4; side++)
        shape_quad(mesh, material, at_height(shape_corner(bottom, side + 1), from),
                   at_height(shape_corner(bottom, side), from),
                   at_height(shape_corner(top, side), to),
                   at_height(shape_corner(top, side + 1), to));
}

void shape_block(Mesh *mesh, Vertex material, Aabb area, double from, double to)
{
    shape_sides(mesh, material, area, from, area, to);
    shape_floor(mesh, material, area, to);
}

void shape_lathe(Mesh *mesh, Vertex material, Vec2 axis, int sides, const vec2s *profile, int count)
{
    for (int ring = 1; ring < count; ring++) {
        vec2s low = profile[ring - 1], high = profile[ring];
        vec2s slope = glms_vec2_normalize(v2(high.y - low.y, low.x - high.x));
        for (int side = 0; side <= sides; side++) {
            Vec2 out = vec2_from_heading(-TAU * side / sides);
            vec3s normal = at_height(vec2_scale(out, slope.x), slope.y);
            uint32_t foot = mesh_vertex(
                mesh, material, at_height(vec2_add_scaled(axis, out, low.x), low.y), normal);
            mesh_vertex(mesh, material, at_height(vec2_add_scaled(axis, out, high.x), high.y),
                        normal);
            if (side > 0)
                mesh_quad(mesh, foot - 2, foot, foot + 1, foot - 1);
        }
    }
}
