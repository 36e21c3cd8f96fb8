// A radio telescope. Those of one array share their appearance, and so their aim.
#include "core/list.h"
#include "view/landmarks/monuments/designs.h"

#define RADIUS 15.0 // metres
#define DEPTH 4.6
#define FOCUS 12.0
#define PIVOT 17.0 // above the ground

void radio_dish_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Mesh *mesh = modeller->mesh;
    Vertex white = material_floodlit(LANDMARK_WHITE), grey = material_floodlit(0xb4bcc4);
    int sides = model_sides(modeller, RADIUS, 20);
    shape_lathe(mesh, grey, (Vec2){0}, sides,
                (vec2s[]){v2(0, -1.8), v2(5, -1.2), v2(RADIUS, DEPTH - 0.4), v2(RADIUS, DEPTH)}, 4);
    shape_lathe(mesh, white, (Vec2){0}, sides,
                (vec2s[]){v2(RADIUS, DEPTH), v2(0.66 * RADIUS, 0.44 * DEPTH),
                          v2(0.33 * RADIUS, 0.11 * DEPTH), v2(0, 0)},
                4);
    if (model_shows(modeller, 2)) {
        for (int i = 0; i < 4; i++)
            model_beam(modeller, grey, at_height(shape_corner(aabb_around((Vec2){0}, 7), i), 2),
                       v3(0, FOCUS, 0), 0.4);
        model_hanging_box(modeller, material_floodlit(0xd84830), v3(0, FOCUS - 0.8, 0),
                          v3(1.8, 2, 1.8));
    }
    float tilt = -0.55F - 0.1F * (float)(job->appearance % 5);
    mat4s aim = glms_rotate_x(glms_translate_make(v3(0, PIVOT + 1.5, 0)), tilt);
    mesh_transform(mesh, 0, aim);
    model_light(modeller, WARNING_LIGHT, glms_mat4_mulv3(aim, v3(0, FOCUS + 1.5, 0), 1), 1);
    shape_lathe(mesh, white, (Vec2){0}, 8,
                (vec2s[]){v2(3.9, job->foot), v2(3.9, 2), v2(1.9, PIVOT - 4)}, 3);
    model_hanging_box(modeller, grey, v3(0, PIVOT - 4, 0.8), v3(5, 4.2, 4));
}
