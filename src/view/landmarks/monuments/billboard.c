// A billboard that stands across the way, with a poster of flat shapes on each side.
#include <glib.h>

#include "view/landmarks/monuments/designs.h"

#define MIDDLE 10.5 // metres up
#define BLOTS 8

// An ellipse, in metres from the middle of the poster.
typedef struct {
    uint32_t colour;
    float x, y, half_width, half_height;
} PosterBlot;

// clang-format off
static const struct {
    uint32_t ground;
    PosterBlot blots[BLOTS]; // the later lie on top
} POSTERS[] = {
    // A bunny, with its eye on a carrot.
    {0x30b8d8, {{0xffffff, -4.4F, 1.4F, 0.5F, 1.6F}, {0xffffff, -3, 1.4F, 0.5F, 1.6F},
                {0xffffff, -3.7F, -1.2F, 1.9F, 1.7F}, {0x283040, -4.1F, -0.9F, 0.25F, 0.35F},
                {0x283040, -2.9F, -0.9F, 0.25F, 0.35F}, {0xf080a0, -3.5F, -1.6F, 0.3F, 0.22F},
                {0x40b048, 5.2F, 0, 1.1F, 1}, {0xf88020, 1.8F, 0, 2.9F, 0.9F}}},
    // A doughnut and an orange.
    {0x7840b0, {{0xe8b068, -3, 0, 2.8F, 2.8F}, {0xf868a8, -3, 0, 2.4F, 2.4F},
                {0x7840b0, -3, 0, 0.9F, 0.9F}, {0xf89020, 3.2F, -0.4F, 2.2F, 2.2F},
                {0x58c050, 4, 2, 1, 0.4F}}},
    // A cactus at sunset.
    {0xe85838, {{0xf8a030, -2, 0, 3, 3}, {0xf8e060, -2, 0, 2.1F, 2.1F},
                {0x206848, 3.4F, -0.3F, 0.6F, 2.8F}, {0x206848, 3.4F, -0.5F, 1.7F, 0.4F},
                {0x206848, 2, 0.4F, 0.4F, 1.1F}, {0x206848, 4.8F, 0.7F, 0.4F, 1.4F}}},
    // A robot's face.
    {0xf8c830, {{0xe04838, 0, 0, 5.4F, 1}, {0xd8e0e8, 0, 0, 4.4F, 2.9F},
                {0x182230, 0, 0, 3.6F, 2.2F}, {0x8cf2ff, 0, -0.7F, 1.7F, 0.9F},
                {0x182230, 0, -0.3F, 1.9F, 0.8F}, {0x8cf2ff, -1.4F, 0.7F, 0.5F, 0.65F},
                {0x8cf2ff, 1.4F, 0.7F, 0.5F, 0.65F}}},
};
// clang-format on

static Vertex lit_paint(uint32_t colour)
{
    return material_night_glow(material_paint(colour), 130);
}

// On the east side, or the west.
static void add_blot(Mesh *mesh, PosterBlot blot, int sign, double out)
{
    enum { CORNERS = 12 };
    vec3s corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] = v3(sign * out, MIDDLE + blot.y + blot.half_height * sin(TAU * i / CORNERS),
                        -sign * (blot.x + blot.half_width * cos(TAU * i / CORNERS)));
    shape_face(mesh, lit_paint(blot.colour), corners, CORNERS);
}

void billboard_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    size_t poster = job->appearance % G_N_ELEMENTS(POSTERS);
    model_hanging_box(modeller, material_floodlit(LANDMARK_WHITE), v3(0, MIDDLE - 3.5, 0),
                      v3(0.5, 7, 14));
    model_hanging_box(modeller, lit_paint(POSTERS[poster].ground), v3(0, MIDDLE - 3.2, 0),
                      v3(0.6, 6.4, 13.4));
    for (int sign = -1; sign <= 1; sign += 2) {
        model_beam(modeller, material_paint(0x687078), v3(0, job->foot, 4 * sign),
                   v3(0, MIDDLE - 3.5, 4 * sign), 0.55);
        for (int i = 0; i < BLOTS && POSTERS[poster].blots[i].colour && model_shows(modeller, 1);
             i++)
            add_blot(modeller->mesh, POSTERS[poster].blots[i], sign, 0.34 + 0.04 * i);
    }
}
