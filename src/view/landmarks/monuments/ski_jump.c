// A ski jump: a tower, an in-run on piers, and the hill that it lands on.
#include <glib.h>

#include "view/landmarks/monuments/designs.h"

#define CONCRETE 0xd0d0cc

static const uint32_t PAINTS[] = {0xd8382c, 0x2868c0, 0xf0a020};

// Metres back from the middle, metres up, and half the width.
typedef struct {
    double z, height, half;
} HillStation;

static const HillStation LANDING[] = {{-78, 0.2, 12}, {-62, 0.2, 12}, {-52, 2, 12},
                                      {-43, 6, 12},   {-34, 12, 11},  {-24, 20, 10},
                                      {-14, 28, 8.5}, {-6, 33.5, 7},  {3, 37, 5.5}};
static const HillStation IN_RUN[] = {{2, 42, 2.8},    {11, 43.5, 2.8}, {22, 47.5, 2.8},
                                     {34, 54.5, 2.8}, {50, 66, 2.8},   {68, 80, 2.8}};

// A strip between two stations, from one share of their half widths to another.
static void add_strip(Mesh *mesh, Vertex material, const HillStation *ends, Interval across,
                      double lift)
{
    shape_quad(mesh, material, v3(across.leave * ends[0].half, ends[0].height + lift, ends[0].z),
               v3(across.enter * ends[0].half, ends[0].height + lift, ends[0].z),
               v3(across.enter * ends[1].half, ends[1].height + lift, ends[1].z),
               v3(across.leave * ends[1].half, ends[1].height + lift, ends[1].z));
}

// Its sides and underside, down to `depth` metres below each station or to `foot`.
static void add_body(Mesh *mesh, Vertex material, const HillStation *ends, double depth,
                     double foot)
{
    vec3s rings[2][4];
    for (int end = 0; end < 2; end++)
        for (int i = 0; i < 4; i++)
            rings[end][i] =
                v3(i < 2 ? -ends[end].half : ends[end].half,
                   i % 3 ? fmax(ends[end].height - depth, foot) : ends[end].height, ends[end].z);
    for (int i = 0; i < 3; i++)
        shape_quad(mesh, material, rings[0][i], rings[0][i + 1], rings[1][i + 1], rings[1][i]);
}

static void add_boards(const Modeller *modeller, Vertex paint, const HillStation *ends)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        vec3s top = v3(sign * ends[1].half, ends[1].height + 0.4, ends[1].z);
        model_beam(modeller, paint, v3(sign * ends[0].half, ends[0].height + 0.4, ends[0].z), top,
                   1.1);
        model_light(modeller, 0xe8f0ff, glms_vec3_add(top, v3(0, 1.4, 0)), 1.3);
    }
}

void ski_jump_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Mesh *mesh = modeller->mesh;
    Vertex paint = material_floodlit(PICK_COLOUR(PAINTS, job->appearance)),
           concrete = material_floodlit(CONCRETE);
    Vertex snow = material_night_glow(material_paint(0xf4f8ff), 60);
    for (size_t i = 1; i < G_N_ELEMENTS(LANDING); i++) {
        const HillStation *ends = &LANDING[i - 1];
        add_strip(mesh, snow, ends, (Interval){-1, 1}, 0);
        add_body(mesh, concrete, ends, INFINITY, job->foot);
        add_boards(modeller, paint, ends);
        if (i >= 3 && i <= 5 && model_shows(modeller, 1))
            model_beam(modeller, material_floodlit(i == 4 ? 0xd8382c : 0x2868c0),
                       v3(-ends->half, ends->height, ends->z),
                       v3(ends->half, ends->height, ends->z), 0.5);
    }
    model_box(modeller, concrete, v3(0, job->foot, 4), v3(11, 37 - job->foot, 2));
    for (size_t i = 1; i < G_N_ELEMENTS(IN_RUN); i++) {
        const HillStation *ends = &IN_RUN[i - 1];
        add_strip(mesh, snow, ends, (Interval){-1, 1}, 0);
        add_body(mesh, paint, ends, 3, job->foot);
        add_boards(modeller, paint, ends);
        if (i % 2)
            model_box(modeller, concrete, v3(0, job->foot, ends->z + 1),
                      v3(4.4, ends->height - job->foot - 0.3, 2));
        for (int sign = -1; model_shows(modeller, 0.5) && sign <= 1; sign += 2)
            add_strip(mesh, material_paint(0x88a8c8), ends,
                      (Interval){0.2 * sign - 0.07, 0.2 * sign + 0.07}, 0.08);
    }
    model_box(modeller, concrete, v3(0, job->foot, 71), v3(7, 82 - job->foot, 7));
    model_hanging_box(modeller, paint, v3(0, 82, 70), v3(13, 2.5, 16));
    model_box(modeller, material_night_glow(material_gloss(colour_hex(0x7098b8)), 255),
              v3(0, 84.5, 70), v3(12, 4, 15));
    model_hanging_box(modeller, concrete, v3(0, 88.5, 70), v3(14, 1.2, 17));
    model_wire(modeller, LANDMARK_WHITE, v3(0, 89, 72), v3(0, 96, 72), 0.2);
    model_light(modeller, WARNING_LIGHT, v3(0, 96, 72), 1.5);
}
