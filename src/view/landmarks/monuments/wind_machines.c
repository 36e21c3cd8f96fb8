#include "view/landmarks/monuments/wind_machines.h"

#include "core/list.h"

#define TIMBER 0x6c4c34

static const struct {
    vec3s hub;     // metres
    double period; // seconds for a turn
} MILL = {.hub = {{0, 19, -4.6F}}, .period = 11},
  TURBINE = {.hub = {{0, 62, -3.6F}}, .period = 6.5};

// Of the tower, and the cap.
static const uint32_t MILL_PAINTS[][2] = {
    {0xf0ead8, 0x4c4844}, {0xb46044, 0xf0ead8}, {0x48484c, 0xf0ead8}, {0xd0c0a0, 0x9c4028}};

void windmill_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    const uint32_t *paint = PICK_COLOUR(MILL_PAINTS, job->appearance);
    const Vec2 axis = {0};
    int sides = model_sides(modeller, 4.5, 12);
    shape_lathe(modeller->mesh, material_floodlit(paint[0]), axis, sides,
                (vec2s[]){v2(4.5, job->foot), v2(4.4, 1), v2(2.8, 17)}, 3);
    shape_lathe(modeller->mesh, material_floodlit(paint[1]), axis, sides,
                (vec2s[]){v2(2.8, 17), v2(3.4, 17.2), v2(3.1, 19.5), v2(1.7, 21.4), v2(0, 22.4)},
                5);
    if (!model_shows(modeller, 1))
        return;
    model_beam(modeller, material_paint(TIMBER), v3(0, MILL.hub.y, 0), MILL.hub, 0.9);
    shape_lathe(modeller->mesh, material_paint(TIMBER), axis, sides,
                (vec2s[]){v2(4, 3.8), v2(6, 5.2), v2(6, 5.5), v2(3.8, 5.5)}, 4);
    for (int i = 0; i < sides; i++) {
        Vec2 here = vec2_scale(vec2_from_heading(TAU * i / sides), 5.9);
        Vec2 next = vec2_scale(vec2_from_heading(TAU * (i + 1) / sides), 5.9);
        model_wire(modeller, LANDMARK_WHITE, at_height(here, 5.5), at_height(here, 6.6), 0.06);
        model_wire(modeller, LANDMARK_WHITE, at_height(here, 6.6), at_height(next, 6.6), 0.06);
    }
    model_opening(modeller, material_paint(TIMBER), (Opening){v3(0, -0.5, -4.55), 0, 1.6, 3.2});
    for (int side = 0; side < 4; side++) {
        double height = side % 2 ? 8.5 : 12.5, radius = lerp(4.4, 2.8, (height - 1) / 16) + 0.05;
        model_opening(
            modeller, material_night_glow(material_paint(0x585040), 255),
            (Opening){at_height(vec2_scale(vec2_from_heading(TAU * side / 4), radius), height),
                      side, 0.9, 1.6});
    }
}

void wind_turbine_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex white = material_floodlit(LANDMARK_WHITE);
    model_drum(modeller, white, (Vec2){0}, model_sides(modeller, 2, 12), v2(2, job->foot),
               v2(1.1, TURBINE.hub.y));
    model_hanging_box(modeller, white, v3(0, TURBINE.hub.y - 1.5, 0.8), v3(3, 3, 8));
    model_light(modeller, WARNING_LIGHT, v3(0, TURBINE.hub.y + 2, 2), 1.6);
}

// Turns what has been meshed since `first` about the z axis.
static void spin(Mesh *mesh, size_t first, double turns)
{
    mesh_transform(mesh, first, glms_rotate_make((float)(TAU * turns), v3(0, 0, 1)));
}

void windmill_build_sails(const Modeller *modeller)
{
    for (int sail = 0; sail < 4; sail++) {
        size_t first = arrlenu(modeller->mesh->vertices);
        model_beam(modeller, material_paint(TIMBER), v3(0, 0, 0), v3(0, 12.2, 0), 0.4);
        model_hanging_box(modeller, material_floodlit(0xf4ecd8), v3(1.4, 2.4, 0.15),
                          v3(2.5, 9.6, 0.08));
        for (int bar = 0; bar <= 4; bar++)
            model_beam(modeller, material_paint(TIMBER), v3(-0.5, 2.4 + 2.4 * bar, 0),
                       v3(2.7, 2.4 + 2.4 * bar, 0), 0.16);
        spin(modeller->mesh, first, sail / 4.0);
    }
}

void wind_turbine_build_rotor(const Modeller *modeller)
{
    static const struct {
        double out, chord; // metres
    } CUTS[] = {{0, 0.8}, {6, 2.3}, {25, 0.9}, {30, 0.2}};
    for (int blade = 0; blade < 3; blade++) {
        size_t first = arrlenu(modeller->mesh->vertices);
        vec3s rings[4][3];
        for (int i = 0; i < 4; i++) {
            double chord = CUTS[i].chord, out = CUTS[i].out;
            rings[i][0] = v3(-0.6, out, -0.3 * chord);
            rings[i][1] = v3(chord, out, 0);
            rings[i][2] = v3(-0.6, out, 0.3 * chord);
            if (i > 0)
                model_loft(modeller, material_floodlit(i < 3 ? LANDMARK_WHITE : 0xe04030),
                           rings[i - 1], rings[i], 3);
        }
        spin(modeller->mesh, first, blade / 3.0);
    }
    model_hanging_box(modeller, material_floodlit(LANDMARK_WHITE), v3(0, -1.1, 0),
                      v3(2.2, 2.2, 2.2));
}

void wind_machine_animate(const DrawContext *context, const Landmark *machine, const Mesh *mesh,
                          Span rotor)
{
    bool is_mill = machine->kind == LANDMARK_WINDMILL;
    double turns = context->time / (is_mill ? MILL : TURBINE).period + machine->pose.position.x;
    mat4s place = glms_scale_uni(
        frame_placement(context->frame, machine->pose, machine->base + machine->plinth),
        (float)monument_scale(machine));
    place = glms_rotate_z(glms_translate(place, (is_mill ? MILL : TURBINE).hub),
                          (float)(TAU * (turns - floor(turns))));
    Instance instance = instance_at(place, PAINT_PLAIN);
    draw_list_add_instance(context->list, model_shader(context, place), mesh, rotor, &instance);
}
