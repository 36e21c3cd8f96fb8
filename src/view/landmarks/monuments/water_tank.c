// A wooden water tank on a trestle.
#include "view/landmarks/monuments/designs.h"

#define DECK 10.0 // metres up
#define TIMBER 0x74543c

static const uint32_t PAINTS[] = {0x9c6c48, 0xb84434, 0xe8e0cc, 0x58a0a0};

void water_tank_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex timber = material_floodlit(TIMBER);
    int sides = model_sides(modeller, 4, 14);
    Aabb legs = aabb_around((Vec2){0}, 2.6);
    for (int i = 0; i < 4; i++) {
        Vec2 foot = shape_corner(legs, i), next = shape_corner(legs, (i + 1) % 4);
        model_beam(modeller, timber, at_height(foot, job->foot), at_height(foot, DECK), 0.5);
        if (!model_shows(modeller, 1))
            continue;
        model_beam(modeller, timber, at_height(foot, 4), at_height(next, DECK), 0.25);
        model_beam(modeller, timber, at_height(next, 4), at_height(foot, DECK), 0.25);
        model_drum(modeller, material_paint(LANDMARK_DARK), (Vec2){0}, sides,
                   v2(3.9, DECK + 0.9 + 1.4 * i), v2(3.9, DECK + 1.1 + 1.4 * i));
    }
    shape_lathe(modeller->mesh, material_floodlit(PICK_COLOUR(PAINTS, job->appearance)), (Vec2){0},
                sides, (vec2s[]){v2(0, DECK), v2(3.8, DECK), v2(3.8, DECK + 6.2)}, 3);
    shape_lathe(modeller->mesh, material_floodlit(0x808890), (Vec2){0}, sides,
                (vec2s[]){v2(3.8, DECK + 6.2), v2(4.4, DECK + 6.1), v2(0, 19)}, 3);
    model_light(modeller, LANDMARK_LAMPLIGHT, v3(0, DECK - 0.5, -3), 0.8);
}
