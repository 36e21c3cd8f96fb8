#include "view/scenery/rigging.h"

#include "core/list.h"
#include "draw/sprites.h"
#include "view/visibility.h"

#define WIRE_PIXELS 1.15 // the least half width
#define LIGHT_PIXELS 2.2 // the least radius
#define REACH 0.87       // of the range of what holds them up, which then sinks
#define FADE_SHARE 0.3   // of that, over which they fade out

static vec3s from_eye(const Frame *frame, vec3s point)
{
    return v3(point.x, point.y - frame->viewpoint.height, point.z);
}

// Metres, at a distance.
static double pixel_size(const Frame *frame, double distance)
{
    return distance * frame_pixel_angle(frame);
}

static double clarity(const Frame *frame, double distance)
{
    return clamp((1 - distance / (REACH * frustum_range(frame, 0))) / FADE_SHARE, 0, 1) *
           frame_clarity(frame, distance);
}

static void add_line(Frame *frame, Vertex material, Wire wire)
{
    vec3s along = glms_vec3_sub(wire.ends[1], wire.ends[0]);
    vec3s side = glms_vec3_crossn(along, from_eye(frame, wire.ends[0]));
    double distance = glms_vec3_norm(from_eye(frame, glms_vec3_center(wire.ends[0], wire.ends[1])));
    double cover = wire.radius / (WIRE_PIXELS * pixel_size(frame, distance));
    // More than its true share of a pixel, or it would be lost from afar.
    material.colour =
        colour_faded(material.colour, fmin(sqrt(cover), 1) * clarity(frame, distance));
    material.sprite.hardness = unit_byte(cover - 0.6);
    uint32_t last = 0;
    for (int i = 0; i < 4; i++) {
        vec3s end = wire.ends[i / 2];
        double half = fmax(wire.radius,
                           WIRE_PIXELS * pixel_size(frame, glms_vec3_norm(from_eye(frame, end))));
        material.uv = v2(i == 1 || i == 2 ? 1 : -1, 0);
        last = mesh_vertex(&frame->sprites, material,
                           glms_vec3_add(end, glms_vec3_scale(side, (float)half * material.uv.x)),
                           v3(0, 1, 0));
    }
    mesh_quad(&frame->sprites, last - 3, last - 2, last - 1, last);
}

void wire_draw(Frame *frame, Wire wire)
{
    const Daylight *daylight = &frame->daylight;
    vec3s light = glms_vec3_add(glms_vec3_scale(daylight->skylight, 0.8F),
                                glms_vec3_scale(daylight->sunlight, 0.4F));
    vec3s lit = glms_vec3_sqrt(glms_vec3_mul(colour_linear(wire.colour), light));
    add_line(frame,
             material_smoke((Colour){unit_byte(lit.r), unit_byte(lit.g), unit_byte(lit.b), 255}),
             wire);
}

void wire_draw_glow(Frame *frame, Wire wire)
{
    if (frame->daylight.lamps > 0)
        add_line(frame, material_additive(colour_faded(wire.colour, frame->daylight.lamps)), wire);
}

void point_light_draw(Frame *frame, PointLight light)
{
    if (frame->daylight.lamps <= 0)
        return;
    vec3s ray = from_eye(frame, light.position);
    double distance = glms_vec3_norm(ray);
    double radius = fmax(light.radius, LIGHT_PIXELS * pixel_size(frame, distance));
    double strength =
        frame->daylight.lamps * sqrt(light.radius / radius) * clarity(frame, distance);
    // Nearer by its radius, so that what it is fixed to does not cut it.
    vec3s centre =
        glms_vec3_sub(light.position, glms_vec3_scale(ray, (float)fmin(radius / distance, 0.5)));
    sprite_blob(frame, material_additive(colour_faded(light.colour, strength)), centre, radius);
}

void rigging_transform(Rigging *rigging, mat4s transform)
{
    list_each (wire, rigging->wires)
        for (int end = 0; end < 2; end++)
            wire->ends[end] = glms_mat4_mulv3(transform, wire->ends[end], 1);
    list_each (light, rigging->lights)
        light->position = glms_mat4_mulv3(transform, light->position, 1);
}

void rigging_draw(const Rigging *rigging, Frame *frame, vec3s origin)
{
    list_each (wire, rigging->wires)
        wire_draw(frame, (Wire){{glms_vec3_add(wire->ends[0], origin),
                                 glms_vec3_add(wire->ends[1], origin)},
                                wire->radius,
                                wire->colour});
    if (frame->daylight.lamps <= 0)
        return;
    list_each (light, rigging->lights)
        point_light_draw(frame, (PointLight){glms_vec3_add(light->position, origin), light->radius,
                                             light->colour});
}

void rigging_free(Rigging *rigging)
{
    arrfree(rigging->wires);
    arrfree(rigging->lights);
}
