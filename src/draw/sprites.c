#include "draw/sprites.h"

Vertex material_additive(Colour colour)
{
    return (Vertex){.colour = colour, .sprite = {.additive = 255}};
}

Vertex material_smoke(Colour colour)
{
    return (Vertex){.colour = colour};
}

Vertex material_sprite(Colour colour, uint8_t additive, uint8_t hardness)
{
    return (Vertex){.colour = colour, .sprite = {.additive = additive, .hardness = hardness}};
}

void sprite_add(Mesh *mesh, Vertex material, vec3s centre, vec3s across, vec3s up)
{
    static const vec2s CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    uint32_t last = 0;
    for (int i = 0; i < 4; i++) {
        material.uv = CORNERS[i];
        vec3s offset = glms_vec3_add(glms_vec3_scale(across, material.uv.x),
                                     glms_vec3_scale(up, material.uv.y));
        last = mesh_vertex(mesh, material, glms_vec3_add(centre, offset), v3(0, 1, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

void sprite_blob(Frame *frame, Vertex material, vec3s centre, double radius)
{
    sprite_streak(frame, material, centre, centre, radius);
}

void sprite_streak(Frame *frame, Vertex material, vec3s from, vec3s to, double radius)
{
    vec3s centre = glms_vec3_center(from, to), half = glms_vec3_sub(to, centre);
    vec3s ray = glms_vec3_normalize(glms_vec3_sub(centre, v3(0, frame->viewpoint.height, 0)));
    vec3s side = glms_vec3_cross(ray, half);
    float length = glms_vec3_norm(side); // as it appears
    side = glms_vec3_normalize(length > 1e-4F ? side : glms_vec3_cross(ray, v3(0, 1, 0)));
    sprite_add(&frame->sprites, material, centre, glms_vec3_scale(side, (float)radius),
               glms_vec3_scale(glms_vec3_cross(side, ray), length + (float)radius));
}
