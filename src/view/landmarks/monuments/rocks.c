// An arch and pillars of banded sandstone.
#include <glib.h>

#include "core/random.h"
#include "view/landmarks/monuments/designs.h"

#define SIDES 7
#define BED 4.2 // metres, of each band

static const uint32_t BANDS[] = {0xb06844, 0xbc7c54, 0xa85c3c, 0xc8946c, 0xb47048};

// So far over the arch, from 0 to 1. It is thick at its feet and leans one way.
static void cut_across(const MonumentJob *job, double along, vec3s ring[SIDES])
{
    double angle = M_PI * along, lean = job->appearance % 2 ? 4 : -4;
    double crown = 3.4 + 0.7 * (double)(job->appearance >> 8 & 7); // metres thick
    double thickness = crown + (11.2 - crown) * pow(fabs(cos(angle)), 3) + 0.3 * lean * cos(angle);
    Random random = {hash_combine(job->appearance, (uint64_t)(1000 * along))};
    for (int i = 0; i < SIDES; i++) {
        double round = TAU * i / SIDES, size = thickness * random_real(&random, 0.78, 1.18);
        double out = size * cos(round);
        ring[i] =
            v3((31 + out) * cos(angle) * (1 + 0.18 * sin(angle)) + lean * sin(angle) * sin(angle),
               along == 0 || along == 1 ? job->foot : (48.6 - crown + out) * sin(angle),
               size * sin(round));
    }
}

static void add_facet(Mesh *mesh, vec3s a, vec3s b, vec3s c)
{
    double height = fmax((a.y + b.y + c.y) / 3, 0);
    shape_face(mesh, material_floodlit(PICK_COLOUR(BANDS, (size_t)(height / BED))),
               (vec3s[]){a, b, c}, 3);
}

static void add_band(Mesh *mesh, const vec3s *lower, const vec3s *upper)
{
    for (int i = 0; i < SIDES; i++) {
        int next = (i + 1) % SIDES;
        add_facet(mesh, lower[next], lower[i], upper[i]);
        add_facet(mesh, lower[next], upper[i], upper[next]);
    }
}

void rock_arch_build(const MonumentJob *job)
{
    int rings = model_shows(job->modeller, 1) ? 28 : 14;
    vec3s lower[SIDES], upper[SIDES];
    cut_across(job, 0, upper);
    for (int ring = 1; ring <= rings; ring++) {
        memcpy(lower, upper, sizeof lower);
        cut_across(job, (double)ring / rings, upper);
        add_band(job->modeller->mesh, lower, upper);
    }
}

// A worn pillar under a cap of harder rock.
static void add_hoodoo(const MonumentJob *job, Vec2 axis, double radius, double height)
{
    // Shares of its radius and its height. Every other one is left out from afar.
    static const double PROFILE[][2] = {{1.25, 0},   {0.95, 0.16}, {0.7, 0.34}, {0.84, 0.46},
                                        {0.66, 0.6}, {0.5, 0.7},   {0.42, 0.8}, {1.05, 0.85},
                                        {0.9, 0.95}, {0.6, 0.99},  {0.02, 1}};
    vec3s lower[SIDES], upper[SIDES] = {0};
    for (size_t ring = 0; ring < G_N_ELEMENTS(PROFILE);
         ring += model_shows(job->modeller, 1) ? 1 : 2) {
        Random random = {hash_combine(job->appearance + ring, (uint64_t)height)};
        memcpy(lower, upper, sizeof lower);
        for (int i = 0; i < SIDES; i++)
            upper[i] = at_height(
                vec2_add_scaled(axis, vec2_from_heading(TAU * i / SIDES),
                                radius * PROFILE[ring][0] * random_real(&random, 0.8, 1.2)),
                ring ? height * PROFILE[ring][1] : job->foot);
        if (ring > 0)
            add_band(job->modeller->mesh, lower, upper);
    }
}

void hoodoos_build(const MonumentJob *job)
{
    add_hoodoo(job, (Vec2){0, 4}, 3.8, 26);
    for (int sign = -1; sign <= 1; sign += 2)
        add_hoodoo(job, (Vec2){7 * sign, -3}, 2.7,
                   9 + (double)((job->appearance >> (8 + 4 * sign)) % 9));
}
