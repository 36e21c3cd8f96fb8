// A stone arch that can be driven through, under a golden bunny.
#include "view/landmarks/monuments/designs.h"

static const uint32_t STONES[][2] = {
    {0xe0d0ac, 0xf4ead0}, {0xd4a490, 0xf0dcc8}, {0xd8d8d4, 0xf6f2e8}};

// Metres.
static const struct {
    double half_width, half_depth, half_span, springing, cornice, top;
} ARCH = {
    .half_width = 18, .half_depth = 7.4, .half_span = 7, .springing = 16, .cornice = 27, .top = 35};

// The vault, and the wall above it on both faces.
static void add_vault(const Modeller *modeller, Vertex wall, Vertex trim)
{
    int pieces = model_shows(modeller, 1) ? 12 : 4;
    double z = ARCH.half_depth;
    for (int i = 0; i < pieces; i++) {
        vec2s a = v2(cos(M_PI * i / pieces), sin(M_PI * i / pieces));
        vec2s b = v2(cos(M_PI * (i + 1) / pieces), sin(M_PI * (i + 1) / pieces));
        double r = ARCH.half_span, y = ARCH.springing, rim = r + 1.4;
        shape_quad(modeller->mesh, i % 2 ? wall : trim, v3(r * a.x, y + r * a.y, -z),
                   v3(r * a.x, y + r * a.y, z), v3(r * b.x, y + r * b.y, z),
                   v3(r * b.x, y + r * b.y, -z));
        for (int s = -1; s <= 1; s += 2) {
            shape_quad(modeller->mesh, wall, v3(s * r * b.x, y + r * b.y, s * z),
                       v3(s * r * a.x, y + r * a.y, s * z), v3(s * r * a.x, ARCH.cornice, s * z),
                       v3(s * r * b.x, ARCH.cornice, s * z));
            double proud = s * (z + 0.2);
            if (model_shows(modeller, 1))
                shape_quad(modeller->mesh, trim, v3(s * r * b.x, y + r * b.y, proud),
                           v3(s * r * a.x, y + r * a.y, proud),
                           v3(s * rim * a.x, y + rim * a.y, proud),
                           v3(s * rim * b.x, y + rim * b.y, proud));
        }
    }
}

// A pair of columns on the face of a pier, with a niche and a panel between.
static void add_order(const MonumentJob *job, Vertex trim, Vertex recess, double x, int sign)
{
    const Modeller *modeller = job->modeller;
    double z = sign * (ARCH.half_depth + 0.6);
    for (int i = -1; i <= 1; i += 2) {
        Vec2 axis = {x + 3.7 * i, z};
        model_box(modeller, trim, at_height(axis, job->foot), v3(2.8, 5 - job->foot, 2));
        model_drum(modeller, trim, axis, model_sides(modeller, 1, 10), v2(1, 5), v2(0.85, 24));
        model_hanging_box(modeller, trim, at_height(axis, 24), v3(2.4, 3, 2));
    }
    model_opening(modeller, recess,
                  (Opening){v3(x, 6, sign * (ARCH.half_depth + 0.1)), 1 + sign, 3.4, 9});
    model_hanging_box(modeller, recess, v3(x, 18, sign * ARCH.half_depth), v3(4, 4, 0.4));
}

void triumphal_arch_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    const uint32_t *stone = PICK_COLOUR(STONES, job->appearance);
    Vertex wall = material_floodlit(stone[0]), trim = material_floodlit(stone[1]), recess = wall;
    recess.colour = colour_scaled(wall.colour, 0.74);
    double width = 2 * ARCH.half_width, depth = 2 * ARCH.half_depth,
           pier = ARCH.half_width - ARCH.half_span;
    for (int side = -1; side <= 1; side += 2) {
        double x = side * (ARCH.half_span + pier / 2);
        model_box(modeller, wall, v3(x, job->foot, 0), v3(pier, ARCH.cornice - job->foot, depth));
        if (!model_shows(modeller, 2))
            continue;
        model_hanging_box(modeller, trim, v3(x, ARCH.springing - 0.8, 0),
                          v3(pier + 0.6, 0.8, depth + 0.6));
        model_opening(modeller, recess,
                      (Opening){v3(side * (ARCH.half_width + 0.1), 2, 0), 2 - side, 6, 12});
        for (int sign = -1; sign <= 1; sign += 2)
            add_order(job, trim, recess, x, sign);
    }
    add_vault(modeller, wall, trim);
    model_hanging_box(modeller, trim, v3(0, ARCH.cornice, 0), v3(width + 2.4, 1.6, depth + 4));
    model_box(modeller, wall, v3(0, ARCH.cornice, 0),
              v3(width - 1, ARCH.top - ARCH.cornice, depth));
    model_hanging_box(modeller, trim, v3(0, ARCH.top - 0.6, 0), v3(width + 0.4, 0.9, depth + 1.4));
    for (int i = -3; model_shows(modeller, 1) && i <= 3; i++)
        model_hanging_box(modeller, recess, v3(4.8 * i, ARCH.cornice + 3, 0),
                          v3(3.4, 3.2, depth + 0.3));
    model_box(modeller, trim, v3(0, ARCH.top, 0), v3(8, 1.6, 9));
    statue_add_golden_bunny(job, v3(0, ARCH.top + 1.6, 0), 4.4);
}
