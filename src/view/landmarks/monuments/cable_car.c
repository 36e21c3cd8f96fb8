#include "view/landmarks/monuments/cable_car.h"

#define STEEL 0x98a4ac
#define TRACK 4.2     // metres from the middle to each cable
#define SAG 0.015     // a share of a span
#define HEADWAY 24.0  // seconds between cabins
#define SPACING 110.0 // metres between them, about

static const uint32_t PAINTS[] = {0xe03028, 0xf8c020, 0x2070d0};

// A tower with a hall on top that the cabins run under, over a booking hall.
void cable_station_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex paint = material_floodlit(PICK_COLOUR(PAINTS, job->appearance)),
           concrete = material_floodlit(0xd8d4cc);
    Vertex glass = material_night_glow(material_gloss(colour_hex(0x7098b8)), 255);
    shape_sides(modeller->mesh, concrete, aabb_around((Vec2){0}, 4), job->foot,
                aabb_around((Vec2){0}, 2), CABLE_HEIGHT);
    model_hanging_box(modeller, concrete, v3(0, CABLE_HEIGHT - 6.5, 0), v3(14, 1, 12));
    model_hanging_box(modeller, glass, v3(0, CABLE_HEIGHT + 0.3, 0), v3(13, 2.6, 15));
    model_hanging_box(modeller, paint, v3(0, CABLE_HEIGHT + 2.9, 0), v3(15, 0.6, 18));
    shape_sides(modeller->mesh, paint, (Aabb){{-7.5, -9}, {7.5, 9}}, CABLE_HEIGHT + 3.5,
                (Aabb){{0, -8}, {0, 8}}, 38);
    model_box(modeller, material_floodlit(0x9c6840), v3(0, job->foot, 0),
              v3(22, 5 - job->foot, 10));
    shape_sides(modeller->mesh, paint, (Aabb){{-12, -6}, {12, 6}}, 5, (Aabb){{-9, 0}, {9, 0}}, 8);
    if (model_shows(modeller, 1))
        model_box(modeller, glass, v3(0, 1.2, 0), v3(19, 2.4, 10.2));
}

void cable_mast_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex steel = material_floodlit(STEEL);
    int stages = model_shows(modeller, 1) ? 6 : 1;
    vec3s lower[4], upper[4];
    for (int stage = 0; stage <= stages; stage++) {
        double up = (double)stage / stages;
        for (int i = 0; i < 4; i++)
            upper[i] = at_height(shape_corner(aabb_around((Vec2){0}, lerp(2.2, 0.6, up)), i),
                                 lerp(job->foot, CABLE_HEIGHT, up));
        for (int i = 0; stage > 0 && i < 4; i++) {
            model_beam(modeller, steel, lower[i], upper[i], 0.4);
            if (stages > 1)
                model_beam(modeller, steel, lower[i], upper[(i + 1) % 4], 0.22);
        }
        memcpy(lower, upper, sizeof lower);
    }
    model_hanging_box(modeller, material_floodlit(PICK_COLOUR(PAINTS, job->appearance)),
                      v3(0, CABLE_HEIGHT, 0), v3(2 * TRACK + 1, 1.2, 1.6));
    model_light(modeller, WARNING_LIGHT, v3(0, CABLE_HEIGHT + 2, 0), 1.2);
}

// So far along a span, from 0 to 1, on its right-hand cable or its left.
static vec3s cable_point(const Frame *frame, const Landmark *support, int side, double along)
{
    double length = vec2_distance(support->pose.position, support->next);
    return frame_point(frame, pose_point(support->pose, along * length, side * TRACK),
                       lerp(support->base + support->plinth, support->next_floor, along) +
                           CABLE_HEIGHT - 4 * SAG * length * along * (1 - along));
}

void cable_car_animate(const DrawContext *context, const Landmark *support, const Mesh *mesh,
                       Span cabin)
{
    const int pieces = 6;
    Frame *frame = context->frame;
    // With a whole number on each span, one leaves it just as the next span takes one on.
    double cabins = ceil(vec2_distance(support->pose.position, support->next) / SPACING);
    double phase = context->time / HEADWAY - floor(context->time / HEADWAY);
    Paint paint = {colour_hex(PICK_COLOUR(PAINTS, support->appearance)), .gloss = 255};
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < pieces; i++)
            wire_draw(frame, (Wire){{cable_point(frame, support, side, (double)i / pieces),
                                     cable_point(frame, support, side, (i + 1.0) / pieces)},
                                    0.14F,
                                    colour_hex(LANDMARK_DARK)});
        for (int i = 0; i < cabins; i++) {
            vec3s grip =
                cable_point(frame, support, side, (i + (side > 0 ? phase : 1 - phase)) / cabins);
            mat4s place = glms_scale_uni(glms_translate_make(grip), 1.3F);
            Instance instance = instance_at(place, paint);
            draw_list_add_instance(context->list, model_shader(context, place), mesh, cabin,
                                   &instance);
        }
    }
}
