#include "view/scenery/modeller.h"

#include "core/list.h"

#define THINNEST 0.75 // of the gauge
#define FLOODLIGHT 34 // of 255
#define LEAST_SIDES 6

Vertex material_paint(uint32_t colour)
{
    return material_matte(colour_hex(colour));
}

Vertex material_floodlit(uint32_t colour)
{
    return material_night_glow(material_paint(colour), FLOODLIGHT);
}

void model_aim_floodlights(const Modeller *modeller, double height)
{
    list_each (vertex, modeller->mesh->vertices) {
        if (vertex->phong.night_glow != FLOODLIGHT)
            continue;
        double facing = fabs(0.92 * vertex->normal[0] + 0.38 * vertex->normal[2]) / 127;
        double falloff = lerp(1.5, 0.7, clamp(vertex->position.y / height, 0, 1));
        vertex->phong.night_glow = (uint8_t)(FLOODLIGHT * falloff * (0.3 + 1.2 * facing * facing));
    }
}

int model_sides(const Modeller *modeller, double radius, int most)
{
    return 2 * (int)clamp(2.2 * sqrt(radius / modeller->gauge), fmin(LEAST_SIDES, most) / 2,
                          most / 2.0);
}

static Aabb box_area(vec3s foot, vec3s size)
{
    return (Aabb){{foot.x - size.x / 2, foot.z - size.z / 2},
                  {foot.x + size.x / 2, foot.z + size.z / 2}};
}

void model_box(const Modeller *modeller, Vertex material, vec3s foot, vec3s size)
{
    shape_block(modeller->mesh, material, box_area(foot, size), foot.y, foot.y + size.y);
}

void model_hanging_box(const Modeller *modeller, Vertex material, vec3s foot, vec3s size)
{
    model_box(modeller, material, foot, size);
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = at_height(shape_corner(box_area(foot, size), i), foot.y);
    shape_face(modeller->mesh, material, corners, 4);
}

void model_beam(const Modeller *modeller, Vertex material, vec3s from, vec3s to, double width)
{
    float half = (float)fmax(width, THINNEST * modeller->gauge) / 2;
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s first = glms_vec3_crossn(along, fabsf(along.z) < 0.9F ? v3(0, 0, 1) : v3(1, 0, 0));
    vec3s second = glms_vec3_cross(first, along), ends[2][4];
    for (int i = 0; i < 4; i++) {
        vec3s out = glms_vec3_add(glms_vec3_scale(first, i == 0 || i == 3 ? half : -half),
                                  glms_vec3_scale(second, i < 2 ? half : -half));
        ends[0][i] = glms_vec3_add(from, out);
        ends[1][i] = glms_vec3_add(to, out);
    }
    model_loft(modeller, material, ends[0], ends[1], 4);
}

void model_loft(const Modeller *modeller, Vertex material, const vec3s *lower, const vec3s *upper,
                int count)
{
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        shape_quad(modeller->mesh, material, lower[next], lower[i], upper[i], upper[next]);
    }
}

void model_lid(const Modeller *modeller, Vertex material, const vec3s *ring, int count)
{
    uint32_t first = mesh_vertex(modeller->mesh, material, ring[0], v3(0, 1, 0));
    for (int i = 1; i < count; i++) {
        uint32_t last = mesh_vertex(modeller->mesh, material, ring[i], v3(0, 1, 0));
        if (i > 1)
            mesh_triangle(modeller->mesh, first, last, last - 1);
    }
}

void model_drum(const Modeller *modeller, Vertex material, Vec2 axis, int sides, vec2s from,
                vec2s to)
{
    shape_lathe(modeller->mesh, material, axis, sides, (vec2s[]){from, to}, 2);
}

void model_opening(const Modeller *modeller, Vertex material, Opening opening)
{
    enum { CURVE = 7 };
    double radius = opening.width / 2, rise = opening.is_pointed ? 1.7 * radius : radius;
    Vec2 left = vec2_scale(vec2_right(vec2_from_heading(TAU * opening.side / 4)), radius);
    vec3s corners[CURVE + 2] = {glms_vec3_add(opening.sill, at_height(left, 0)),
                                glms_vec3_sub(opening.sill, at_height(left, 0))};
    for (int i = 0; i < CURVE; i++) {
        double across = cos(M_PI * i / (CURVE - 1)), up = sin(M_PI * i / (CURVE - 1));
        if (opening.is_pointed)
            up = lerp(up, 1 - fabs(across), 0.45);
        corners[2 + i] = glms_vec3_add(
            opening.sill, at_height(vec2_scale(left, -across), opening.height + rise * (up - 1)));
    }
    shape_face(modeller->mesh, material, corners, CURVE + 2);
}

void model_wire(const Modeller *modeller, uint32_t colour, vec3s from, vec3s to, double radius)
{
    arrput(modeller->rigging->wires, ((Wire){{from, to}, (float)radius, colour_hex(colour)}));
}

void model_light(const Modeller *modeller, uint32_t colour, vec3s position, double radius)
{
    arrput(modeller->rigging->lights, ((PointLight){position, (float)radius, colour_hex(colour)}));
}
