// A lattice tower on four curved legs.
#include "view/landmarks/monuments/designs.h"

#define TOP 158.0 // metres, of the lattice

static const uint32_t PAINTS[] = {0x9c7858, 0xb84830, 0x58887c, 0x8090a4};

// Metres: where the legs are braced, the first few of which carry decks.
static const double STAGES[] = {0, 10, 20, 30, 41, 52, 63, 75, 87, 99, 111, 123, 135, 147, TOP};
enum { FIRST_DECK = 3, SECOND_DECK = 6, STAGE_COUNT = sizeof STAGES / sizeof *STAGES };

// Metres from its axis to the outside of a leg, and to the inside.
static double outer_at(double height)
{
    return 2.2 + 28.8 * exp(-height / 44);
}

static double inner_at(double height)
{
    return fmax(outer_at(height) - lerp(10, 3, height / TOP), 0);
}

// The corners of a leg, or of the whole shaft once the legs have met.
static void cut_leg(int leg, double height, bool is_whole, vec3s ring[4])
{
    Vec2 out = shape_corner(aabb_around((Vec2){0}, 1), leg);
    Aabb area = aabb_spanning(vec2_scale(out, is_whole ? -outer_at(height) : inner_at(height)),
                              vec2_scale(out, outer_at(height)));
    for (int i = 0; i < 4; i++)
        ring[i] = at_height(shape_corner(area, i), height);
}

// From afar its bracing blurs into a solid.
static void add_panel(const Modeller *modeller, uint32_t paint, const vec3s *lower,
                      const vec3s *upper)
{
    Vertex iron = material_night_glow(material_paint(paint), 110);
    if (!model_shows(modeller, 1)) {
        model_loft(modeller, iron, lower, upper, 4);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        model_beam(modeller, iron, lower[i], upper[i], 1.1);
        model_beam(modeller, iron, lower[i], upper[next], 0.55);
        model_beam(modeller, iron, lower[next], upper[i], 0.55);
        model_beam(modeller, iron, upper[i], upper[next], 0.6);
    }
}

static void add_deck(const Modeller *modeller, Vertex iron, double height, double half)
{
    model_hanging_box(modeller, iron, v3(0, height - 1.5, 0), v3(2 * half, 2.6, 2 * half));
    model_box(modeller, material_lamp(colour_hex(0xf0d8a0)), v3(0, height + 1.1, 0),
              v3(1.8 * half, 1.8, 1.8 * half));
    model_hanging_box(modeller, iron, v3(0, height + 2.9, 0), v3(1.95 * half, 0.7, 1.95 * half));
}

// Between the legs, under the first deck.
static void add_arches(const Modeller *modeller, Vertex iron)
{
    const int pieces = 10;
    for (int side = 0; side < 4; side++) {
        vec3s last = {0};
        for (int i = 0; i <= pieces; i++) {
            double height = 8 + 18 * sin(M_PI * i / pieces);
            Vec2 place = pose_point((Pose){.heading = TAU * side / 4}, outer_at(height) - 0.5,
                                    inner_at(8) * cos(M_PI * i / pieces));
            if (i > 0)
                model_beam(modeller, iron, last, at_height(place, height), 1.3);
            last = at_height(place, height);
        }
    }
}

void iron_tower_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    uint32_t paint = PICK_COLOUR(PAINTS, job->appearance);
    Vertex iron = material_night_glow(material_paint(paint), 110);
    for (int leg = 0; leg < 4; leg++) {
        Vec2 foot = shape_corner(aabb_around((Vec2){0}, 26), leg);
        shape_block(modeller->mesh, material_floodlit(0xc8bca4), aabb_around(foot, 5.2), job->foot,
                    1.5);
        for (int stage = 1; stage < (leg ? SECOND_DECK + 1 : STAGE_COUNT); stage++) {
            vec3s lower[4], upper[4];
            cut_leg(leg, STAGES[stage - 1], stage > SECOND_DECK, lower);
            cut_leg(leg, STAGES[stage], stage > SECOND_DECK, upper);
            add_panel(modeller, paint, lower, upper);
            for (int i = 0; i < 4; i++)
                if (stage > SECOND_DECK || i == leg)
                    model_light(modeller, LANDMARK_LAMPLIGHT, upper[i], 1.3);
        }
    }
    add_deck(modeller, iron, STAGES[FIRST_DECK], outer_at(STAGES[FIRST_DECK]) + 2);
    add_deck(modeller, iron, STAGES[SECOND_DECK], outer_at(STAGES[SECOND_DECK]) + 1.6);
    add_deck(modeller, iron, TOP, 5);
    shape_lathe(modeller->mesh, iron, (Vec2){0}, 6,
                (vec2s[]){v2(3.4, TOP + 3.6), v2(1, TOP + 9), v2(0, 176)}, 3);
    model_light(modeller, WARNING_LIGHT, v3(0, 176, 0), 2.5);
    if (model_shows(modeller, 2))
        add_arches(modeller, iron);
}
