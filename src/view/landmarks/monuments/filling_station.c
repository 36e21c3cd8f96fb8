// A filling station's canopy, pumps and sign. Its shop is an ordinary building.
#include "view/landmarks/monuments/designs.h"

#define CANOPY 5.0 // metres up

static const uint32_t BRANDS[] = {0xe04030, 0x209858, 0x2870c8, 0xf0a818};

static void add_island(const MonumentJob *job, Vertex brand, double x)
{
    const Modeller *modeller = job->modeller;
    Vertex white = material_floodlit(LANDMARK_WHITE);
    model_box(modeller, white, v3(x, job->foot, 0), v3(0.5, CANOPY - job->foot, 0.5));
    if (!model_shows(modeller, 0.8))
        return;
    model_box(modeller, material_paint(0xb8b4ac), v3(x, job->foot, 0),
              v3(4.4, 0.2 - job->foot, 1.2));
    for (int i = -1; i <= 1; i += 2) {
        model_box(modeller, brand, v3(x + 1.3 * i, 0.2, 0), v3(0.9, 1.8, 0.55));
        model_box(modeller, material_lamp(colour_hex(0xe8f0e0)), v3(x + 1.3 * i, 1.25, 0),
                  v3(0.66, 0.5, 0.6));
        model_wire(modeller, LANDMARK_DARK, v3(x + 1.85 * i, 1.7, 0), v3(x + 1.9 * i, 0.6, 0),
                   0.04);
    }
}

// A carrot on a pole, over a board of prices.
static void add_sign(const MonumentJob *job, Vertex brand, Vec2 foot)
{
    const Modeller *modeller = job->modeller;
    model_box(modeller, material_paint(LANDMARK_WHITE), at_height(foot, job->foot),
              v3(0.45, 8 - job->foot, 0.45));
    model_hanging_box(modeller, brand, at_height(foot, 4), v3(0.55, 3.2, 2.6));
    for (int i = 0; model_shows(modeller, 0.5) && i < 3; i++)
        model_hanging_box(modeller, material_lamp(colour_hex(0xfff4d8)),
                          at_height(foot, 4.3 + 0.95 * i), v3(0.65, 0.65, 2));
    shape_lathe(modeller->mesh, material_lamp(colour_hex(0xf88020)), foot, 8,
                (vec2s[]){v2(0.15, 7.4), v2(0.8, 9.6), v2(1, 11), v2(0, 11.6)}, 4);
    shape_lathe(modeller->mesh, material_lamp(colour_hex(0x48b848)), foot, 5,
                (vec2s[]){v2(0.1, 11.4), v2(0.75, 12.6), v2(0, 13)}, 3);
}

void filling_station_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    Vertex brand =
        material_night_glow(material_gloss(colour_hex(PICK_COLOUR(BRANDS, job->appearance))), 150);
    model_hanging_box(modeller, material_night_glow(material_paint(LANDMARK_WHITE), 190),
                      v3(0, CANOPY, 0), v3(17, 1.3, 9));
    Aabb fascia = {{-8.6, -4.6}, {8.6, 4.6}};
    shape_sides(modeller->mesh, brand, fascia, CANOPY + 0.3, fascia, CANOPY + 1.05);
    for (int sign = -1; sign <= 1; sign += 2) {
        add_island(job, brand, 4.5 * sign);
        if (model_shows(modeller, 2))
            add_sign(job, brand, (Vec2){15 * sign, -6.5});
    }
}
