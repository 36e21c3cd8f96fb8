// A casino in the shape of a pyramid, with obelisks and a bunny for a sphinx.
#include "view/landmarks/monuments/designs.h"

#define HALF 43.0 // metres
#define HEIGHT 62.0
#define SANDSTONE 0xe4c48c

static const struct {
    uint32_t courses[2], neon;
    bool is_stepped;
} FINISHES[] = {
    {{0x202838, 0x303c54}, 0xf0f4ff},
    {{0xe8b030, 0xc88c20}, 0xff5c30},
    {{0x2890a8, 0x1c708c}, 0xff48a0},
    {{SANDSTONE, 0xd4ac70}, 0x40e0d0, true},
};

static Aabb cut_at(double height)
{
    return aabb_around((Vec2){0}, HALF * (1 - height / HEIGHT));
}

static void add_forecourt(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex stone = material_floodlit(SANDSTONE), gold = material_lamp(colour_hex(0xf8c848));
    model_box(modeller, stone, v3(0, job->foot, -52), v3(8, 3 - job->foot, 8));
    statue_add_golden_bunny(job, v3(0, 3, -52), 5.4);
    for (int sign = -1; sign <= 1; sign += 2) {
        Vec2 axis = {18 * sign, -52};
        shape_sides(modeller->mesh, stone, aabb_around(axis, 1.5), job->foot,
                    aabb_around(axis, 0.9), 20);
        shape_sides(modeller->mesh, gold, aabb_around(axis, 0.9), 20, (Aabb){axis, axis}, 22);
        Aabb pylon = aabb_spanning((Vec2){5 * sign, -43.6}, (Vec2){17 * sign, -30});
        shape_sides(modeller->mesh, stone, pylon, job->foot, aabb_grow(pylon, -1), 14);
        shape_block(modeller->mesh, material_floodlit(0x2890a8), aabb_grow(pylon, -0.6), 14, 15.2);
    }
    model_box(modeller, gold, v3(0, job->foot, -37), v3(13, 8 - job->foot, 12.4));
    model_hanging_box(modeller, stone, v3(0, 8, -37), v3(13, 3, 13));
}

void pyramid_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    const double capstone = 54; // metres up
    size_t finish = job->appearance % (sizeof FINISHES / sizeof *FINISHES);
    int courses = model_shows(modeller, 2) ? 14 : 7;
    shape_sides(modeller->mesh, material_floodlit(SANDSTONE), cut_at(0), job->foot, cut_at(0), 0);
    for (int i = 0; i < courses; i++) {
        double from = capstone * i / courses, to = capstone * (i + 1) / courses;
        Colour colour = colour_hex(FINISHES[finish].courses[i % 2]);
        if (FINISHES[finish].is_stepped)
            shape_block(modeller->mesh, material_floodlit(FINISHES[finish].courses[i % 2]),
                        cut_at(from), from, to);
        else
            shape_sides(modeller->mesh,
                        material_night_glow(material_gloss(colour), i % 2 ? 90 : 20), cut_at(from),
                        from, cut_at(to), to);
    }
    Vertex neon = material_lamp(colour_hex(FINISHES[finish].neon));
    shape_sides(modeller->mesh, material_lamp(colour_hex(0xf8d878)), cut_at(capstone), capstone,
                cut_at(HEIGHT), HEIGHT);
    for (int i = 0; i < 4; i++)
        model_beam(modeller, neon, at_height(shape_corner(cut_at(0), i), 0),
                   at_height(shape_corner(cut_at(capstone), i), capstone), 0.9);
    model_light(modeller, FINISHES[finish].neon, v3(0, HEIGHT, 0), 12);
    if (model_shows(modeller, 2))
        add_forecourt(job);
}
