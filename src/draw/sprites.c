#include "draw/sprites.h"

static const struct {
    double opacity;
    double growth; // radii that it adds in fog
    double near;   // metres from the eye, within which there is none
} HALO = {.opacity = 0.42, .growth = 2.8, .near = 7};

#define FAINTEST_HALO 6 // of 255; a fainter one is not worth its pixels

static const struct {
    double gain;
    double width;  // times the lamp's
    double spread; // radians, up and down
    double range;  // metres; more would pile up into white
} GLINT = {.gain = 1.6, .width = 0.8, .spread = 0.11, .range = 220};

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

void sprite_lamp(Frame *frame, Colour colour, vec3s centre, double radius)
{
    const Weather *weather = &frame->weather;
    vec3s ray = glms_vec3_sub(centre, v3(0, frame->viewpoint.height, 0));
    double distance = glms_vec3_norm(ray);
    // A light is seen from further off than what it lights.
    colour = colour_faded(colour, sqrt(frame_clarity(frame, 0.8 * distance)));
    sprite_blob(frame, material_additive(colour), centre, radius);

    // Close up, a halo would fill the picture.
    double scattering = fmax(weather->fog, 0.5 * fmax(weather->rain, weather->snow));
    double halo = HALO.opacity * scattering * smoothstep(HALO.near, 2 * HALO.near, distance);
    if (halo * colour.a > FAINTEST_HALO)
        sprite_blob(frame, material_additive(colour_faded(colour, halo)),
                    glms_vec3_muladds(ray, (float)(-radius / distance), centre),
                    radius * (1 + HALO.growth * scattering));

    if (weather->wetness == 0 || distance > GLINT.range || frame_is_overhead(frame))
        return;
    // Rough ground draws a reflection out towards the eye, and away as far as the lamp's foot.
    const Mirror *mirror = &frame->mirror;
    double height = centre.y - mirror->height - vec2_dot(mirror->slope, (Vec2){centre.x, centre.z});
    vec3s across = glms_vec3_normalize(v3(-ray.z, 0, ray.x));
    double reach = 0.9 * height + GLINT.spread * distance;
    centre.y += (float)(GLINT.spread * distance * 0.6);
    double fade = 1 - distance / GLINT.range;
    if (height > 0)
        sprite_add(&frame->mirror.lights,
                   material_sprite(colour_faded(colour, GLINT.gain * fade), 215, 0), centre,
                   glms_vec3_scale(across, (float)(GLINT.width * radius)), v3(0, reach, 0));
}
