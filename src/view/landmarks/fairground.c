#include "view/landmarks/fairground.h"

#include <glib.h>

#include "core/list.h"

#define TURN_PERIOD 75.0    // seconds
#define RIM_OFFSET 1.9      // metres from the middle to each rim
#define HUB_OFFSET 4.2      // and to each end of the axle
#define INNER_RIM 0.8       // a share of the radius
#define CABIN_SPACING 9.5   // metres round the rim
#define LATTICE_RANGE 700.0 // metres within which it has its second set of spokes

static const uint32_t BRIGHTS[] = {0xe83c34, 0xf89820, 0xf8d430, 0x40b858,
                                   0x28a8e0, 0x9058d0, 0xf068a8};

typedef struct {
    uint32_t rim, legs;
    uint32_t cabins[2]; // in turn; or 0 for all of BRIGHTS
} Livery;

static const Livery LIVERIES[] = {
    {LANDMARK_WHITE, LANDMARK_WHITE},
    {0xe03830, LANDMARK_WHITE, {0xf8d430, LANDMARK_WHITE}},
    {0xf8c828, 0x2868c0},
    {0x20b0b8, LANDMARK_WHITE, {0xf068a8, 0xf8d430}},
    {0xf068a8, LANDMARK_WHITE},
    {LANDMARK_WHITE, 0xe03830, {0xe03830, 0x2868c0}},
};

static const Livery *livery_of(const Landmark *wheel)
{
    return &LIVERIES[wheel->appearance % G_N_ELEMENTS(LIVERIES)];
}

// So many turns round from the top, at a share of the radius, and metres along the axle.
static vec3s wheel_point(const Landmark *wheel, double turns, double share, double z)
{
    double radius = share * wheel->radius;
    return v3(radius * sin(TAU * turns), wheel->height - wheel->radius + radius * cos(TAU * turns),
              z);
}

static void add_rim(const Modeller *modeller, const Landmark *wheel, double share, double z,
                    double width)
{
    int pieces = model_shows(modeller, 1) ? 40 : 20;
    for (int i = 0; i < pieces; i++)
        model_beam(modeller, material_floodlit(livery_of(wheel)->rim),
                   wheel_point(wheel, (i - 0.02) / pieces, share, z),
                   wheel_point(wheel, (i + 1.02) / pieces, share, z), width);
}

// Alternate gores of two colours, between two rings that are each a radius and a height.
static void add_gores(const Modeller *modeller, const uint32_t colours[2], int count, vec2s from,
                      vec2s to)
{
    for (int i = 0; i < count; i++) {
        Vec2 left = vec2_from_heading(TAU * (i + 1) / count),
             right = vec2_from_heading(TAU * i / count);
        shape_quad(modeller->mesh, material_floodlit(colours[i % 2]),
                   at_height(vec2_scale(left, from.x), from.y),
                   at_height(vec2_scale(right, from.x), from.y),
                   at_height(vec2_scale(right, to.x), to.y),
                   at_height(vec2_scale(left, to.x), to.y));
    }
}

// A sunburst on each end of the axle.
static void add_hub(const Modeller *modeller, const Landmark *wheel)
{
    const uint32_t colours[] = {0xf8d430, 0xe83c34};
    double radius = 0.11 * wheel->radius;
    for (int sign = -1; sign <= 1; sign += 2) {
        size_t first = arrlenu(modeller->mesh->vertices);
        add_gores(modeller, colours, 12, v2(radius, HUB_OFFSET + 0.7), v2(0, HUB_OFFSET + 1.8));
        model_drum(modeller, material_floodlit(livery_of(wheel)->legs), (Vec2){0}, 12, v2(0.8, 0),
                   v2(0.8, HUB_OFFSET));
        model_drum(modeller, material_floodlit(livery_of(wheel)->legs), (Vec2){0}, 12,
                   v2(0.8, HUB_OFFSET), v2(radius, HUB_OFFSET + 0.7));
        mesh_transform(modeller->mesh, first,
                       glms_rotate_x(glms_translate_make(wheel_point(wheel, 0, 0, 0)),
                                     (float)(sign * M_PI / 2)));
    }
}

void big_wheel_build(const Modeller *modeller, const Landmark *wheel)
{
    Vertex steel = material_floodlit(livery_of(wheel)->legs);
    for (int sign = -1; sign <= 1; sign += 2) {
        vec3s hub = wheel_point(wheel, 0, 0, sign * HUB_OFFSET), feet[2];
        for (int side = 0; side < 2; side++) {
            feet[side] =
                v3((side ? 1 : -1) * WHEEL_LEG_SHARE * wheel->radius, 0, sign * WHEEL_LEG_SPREAD);
            model_beam(modeller, steel, feet[side], hub, 1.3);
            if (model_shows(modeller, 1))
                model_box(modeller, material_paint(0xb8b0a4), feet[side], v3(2.2, 1, 2.2));
        }
        model_beam(modeller, steel, glms_vec3_lerp(feet[0], hub, 0.45F),
                   glms_vec3_lerp(feet[1], hub, 0.45F), 0.7);
        if (sign > 0 || model_shows(modeller, 2))
            add_rim(modeller, wheel, 1, sign * RIM_OFFSET, 0.6);
    }
    if (model_shows(modeller, 2))
        add_rim(modeller, wheel, INNER_RIM, 0, 0.5);
    add_hub(modeller, wheel);
    model_box(modeller, material_floodlit(livery_of(wheel)->rim), v3(0, 0, 0),
              v3(2 * WHEEL_STATION.x, 1.2, 2 * WHEEL_STATION.z));
}

void big_wheel_build_cabin(const Modeller *modeller)
{
    Vertex paint = material_night_glow(material_gloss(colour_hex(0xffffff)), 70);
    Vertex glass = material_gloss(colour_hex(0x486480));
    glass.colour.a = 0;
    if (!model_shows(modeller, 1)) {
        shape_lathe(modeller->mesh, paint, (Vec2){0}, 4,
                    (vec2s[]){v2(0, -4), v2(2.2, -2.2), v2(0, 0)}, 3);
        return;
    }
    shape_lathe(modeller->mesh, paint, (Vec2){0}, 6,
                (vec2s[]){v2(0, -3.6), v2(1.2, -3.5), v2(1.6, -2.3)}, 3);
    model_drum(modeller, glass, (Vec2){0}, 6, v2(1.6, -2.3), v2(1.5, -1.3));
    shape_lathe(modeller->mesh, paint, (Vec2){0}, 6,
                (vec2s[]){v2(1.5, -1.3), v2(1.7, -1.2), v2(0, 0)}, 3);
}

void big_wheel_animate(const DrawContext *context, const Landmark *wheel, const Mesh *mesh,
                       Span cabin)
{
    Frame *frame = context->frame;
    const Livery *livery = livery_of(wheel);
    mat4s place = frame_placement(frame, wheel->pose, wheel->base);
    bool near = vec2_distance(wheel->pose.position, frame->viewpoint.pose.position) < LATTICE_RANGE;
    Shader shader = model_shader(context, place);
    int count = 2 * (int)(TAU * wheel->radius / CABIN_SPACING / 2);
    for (int i = 0; i < count; i++) {
        double turns = context->time / TURN_PERIOD + (double)i / count, half_step = 0.5 / count;
        vec3s pivot = glms_mat4_mulv3(place, wheel_point(wheel, turns, 1, 0), 1);
        uint32_t colour =
            livery->cabins[0] ? livery->cabins[i % 2] : PICK_COLOUR(BRIGHTS, (size_t)i);
        Instance instance =
            instance_at(glms_translate_make(pivot), (Paint){colour_hex(colour), .gloss = 255});
        draw_list_add_instance(context->list, shader, mesh, cabin, &instance);

        // The colours chase each other round.
        double chase = i + 2.5 * context->time;
        Colour glow = colour_mix(colour_hex(PICK_COLOUR(BRIGHTS, (size_t)fabs(chase))),
                                 colour_hex(PICK_COLOUR(BRIGHTS, (size_t)fabs(chase) + 1)),
                                 chase - floor(chase));
        for (int sign = near ? -1 : 1; sign <= 1; sign += 2) {
            vec3s hub =
                glms_mat4_mulv3(place, wheel_point(wheel, turns, 0.03, sign * (HUB_OFFSET - 1)), 1);
            vec3s rim = glms_mat4_mulv3(place, wheel_point(wheel, turns, 1, sign * RIM_OFFSET), 1);
            wire_draw(frame, (Wire){{hub, rim}, near ? 0.16F : 0.4F, colour_hex(LANDMARK_WHITE)});
            wire_draw_glow(frame, (Wire){{hub, rim}, near ? 0.35F : 0.7F, glow});
            point_light_draw(frame, (PointLight){rim, 1.5F, glow});
            vec3s between = glms_mat4_mulv3(
                place, wheel_point(wheel, turns + half_step, 1, sign * RIM_OFFSET), 1);
            point_light_draw(frame, (PointLight){between, 1.1F, colour_hex(LANDMARK_LAMPLIGHT)});
            for (int way = -1; near && way <= 1; way += 2) {
                vec3s inner = glms_mat4_mulv3(
                    place, wheel_point(wheel, turns + way * half_step, INNER_RIM, 0), 1);
                wire_draw(frame, (Wire){{rim, inner}, 0.12F, colour_hex(livery->rim)});
            }
            if (near)
                wire_draw(frame, (Wire){{rim, pivot}, 0.14F, colour_hex(livery->rim)});
        }
    }
}

void pavilion_build(const Modeller *modeller, const Landmark *pavilion)
{
    const double counter = 1.1, eaves = 3.1, valance = 0.5; // metres
    const uint32_t stripes[] = {PICK_COLOUR(BRIGHTS, pavilion->appearance), LANDMARK_WHITE};
    double radius = pavilion->radius, wall = 0.93 * radius, brim = 1.15 * radius;
    if (!model_shows(modeller, radius / 2))
        return;
    int gores = model_shows(modeller, 0.5) ? 16 : 8;
    vec2s waist = v2(0.4 * radius, eaves + 0.4 * radius);
    add_gores(modeller, stripes, gores, v2(brim, eaves), waist);
    add_gores(modeller, stripes, gores, waist, v2(0, pavilion->height));
    if (!model_shows(modeller, 0.5)) {
        add_gores(modeller, stripes, 4, v2(wall, 0), v2(wall, eaves));
        return;
    }
    add_gores(modeller, stripes, gores, v2(brim, eaves - valance), v2(brim, eaves));
    Vertex inside = material_lamp(colour_hex(0xc89858));
    shape_lathe(modeller->mesh, material_floodlit(stripes[0]), (Vec2){0}, 8,
                (vec2s[]){v2(wall, 0), v2(wall, counter), v2(0.6 * radius, counter)}, 3);
    shape_lathe(
        modeller->mesh, inside, (Vec2){0}, 8,
        (vec2s[]){v2(0.6 * radius, counter), v2(0.6 * radius, eaves), v2(brim, eaves - valance)},
        3);
    for (int i = 0; i < 8; i++) {
        Vec2 out = vec2_from_heading(TAU * i / 8);
        model_wire(modeller, LANDMARK_WHITE, at_height(vec2_scale(out, wall), counter),
                   at_height(vec2_scale(out, wall), eaves), 0.07);
        model_light(modeller, LANDMARK_LAMPLIGHT, at_height(vec2_scale(out, brim), eaves), 0.45);
    }
}
