#include "view/landmarks/lighthouse.h"

#include "core/random.h"
#include "draw/sprites.h"

#define STONE 0xc4b49c
#define BEAM_COLOUR 0xfff0c8

// Shares of its height above the plinth.
static const struct {
    double gallery, lantern, eaves, dome;
} LEVELS = {.gallery = 0.79, .lantern = 0.825, .eaves = 0.905, .dome = 0.97};

// Shares of the radius at its foot.
static const struct {
    double neck, gallery, lantern;
} RADII = {.neck = 0.6, .gallery = 0.88, .lantern = 0.48};

static const struct {
    double period;   // seconds for a turn
    double length;   // times its height
    double spread;   // of its half width, over its length
    double strength; // from 0 to 1
} BEAM = {.period = 11, .length = 11, .spread = 0.05, .strength = 0.5};

typedef enum { PATTERN_BANDS, PATTERN_SPIRAL, PATTERN_CHEQUERS, PATTERN_COUNT } Pattern;

static const uint32_t PAINTS[] = {0xd8382c, 0xd8382c, 0x24282e, 0x2460b0, 0x1c8c60, 0xf0b020};

// A point on the tower, so far up it from 0 to 1.
static vec3s shaft_point(const Landmark *lighthouse, double up, double turns)
{
    // It flares towards its foot.
    double radius = LIGHTHOUSE_TOWER_SHARE * lighthouse->radius *
                    lerp(RADII.neck, 1, (1 - up) * (1 - 0.45 * up));
    double height = LEVELS.gallery * (lighthouse->height - lighthouse->plinth);
    return at_height(vec2_scale(vec2_from_heading(TAU * turns), radius),
                     lighthouse->plinth + up * height);
}

static void add_shaft(const Modeller *modeller, const Landmark *lighthouse, uint32_t paint,
                      Random *random)
{
    Pattern pattern = (Pattern)(random_int(random, 0, PATTERN_COUNT) % PATTERN_COUNT);
    int bands = 2 * random_int(random, 1, 3) + 1;
    int sides = model_shows(modeller, 1) ? 16 : 8;
    int rings = pattern == PATTERN_SPIRAL ? sides : bands;
    double twist = pattern == PATTERN_SPIRAL ? 1.0 / rings : 0; // turns for each ring
    for (int ring = 0; ring < rings; ring++) {
        for (int side = 0; side < sides; side++) {
            int quarter = 4 * side / sides;
            int stripe = pattern == PATTERN_BANDS    ? ring
                         : pattern == PATTERN_SPIRAL ? quarter
                                                     : ring + quarter;
            Vertex material = material_floodlit(stripe % 2 ? LANDMARK_WHITE : paint);
            uint32_t last = 0;
            for (int corner = 0; corner < 4; corner++) {
                int level = ring + corner / 2;
                double turns = (double)(side + (corner % 3 == 0)) / sides + twist * level;
                last = mesh_vertex(modeller->mesh, material,
                                   shaft_point(lighthouse, (double)level / rings, turns),
                                   at_height(vec2_from_heading(TAU * turns), 0.06));
            }
            mesh_quad(modeller->mesh, last - 3, last - 2, last - 1, last);
        }
    }
}

// The door is at the back, with windows above it and on the other side.
static void add_openings(const Modeller *modeller, const Landmark *lighthouse)
{
    double scale = lighthouse->radius / 9;
    Vertex glass = material_paint(LANDMARK_DARK);
    model_box(modeller, material_paint(STONE), shaft_point(lighthouse, 0, 0.5), v3(2.4, 3.1, 1.2));
    model_box(modeller, glass, shaft_point(lighthouse, 0, 0.5), v3(1.3, 2.4, 1.3));
    for (int i = 1; i < 7; i++) {
        vec3s sill = shaft_point(lighthouse, i / 7.5, i % 2 ? 0 : 0.5);
        model_hanging_box(modeller, glass, sill, v3(0.9 * scale, 1.5 * scale, 0.4 * scale));
    }
}

static void add_railing(const Modeller *modeller, double radius, double floor, double height)
{
    const int posts = 12;
    for (int i = 0; i < posts; i++) {
        Vec2 here = vec2_scale(vec2_from_heading(TAU * i / posts), radius);
        Vec2 next = vec2_scale(vec2_from_heading(TAU * (i + 1) / posts), radius);
        model_wire(modeller, LANDMARK_DARK, at_height(here, floor), at_height(here, floor + height),
                   0.05);
        model_wire(modeller, LANDMARK_DARK, at_height(here, floor + height),
                   at_height(next, floor + height), 0.06);
    }
}

void lighthouse_build(const Modeller *modeller, const Landmark *lighthouse)
{
    Random random = {lighthouse->appearance};
    uint32_t paint = PICK_COLOUR(PAINTS, random_next(&random));
    double foot = LIGHTHOUSE_TOWER_SHARE * lighthouse->radius, floor = lighthouse->plinth;
    double height = lighthouse->height - floor;
    int sides = model_sides(modeller, foot, 16);
    const Vec2 axis = {0};
    shape_lathe(
        modeller->mesh, material_paint(STONE), axis, 8,
        (vec2s[]){v2(lighthouse->radius, 0), v2(0.96 * lighthouse->radius, floor), v2(0, floor)},
        3);
    add_shaft(modeller, lighthouse, paint, &random);

    double gallery = floor + LEVELS.gallery * height, lantern = floor + LEVELS.lantern * height;
    double eaves = floor + LEVELS.eaves * height, dome = floor + LEVELS.dome * height;
    double wide = RADII.gallery * foot, glass = RADII.lantern * foot;
    shape_lathe(modeller->mesh, material_floodlit(LANDMARK_WHITE), axis, sides,
                (vec2s[]){v2(RADII.neck * foot, gallery - 0.035 * height),
                          v2(wide, gallery - 0.008 * height), v2(wide, gallery), v2(glass, gallery),
                          v2(glass, lantern)},
                5);
    model_drum(modeller, material_night_glow(material_gloss(colour_hex(0xf4e4a8)), 255), axis,
               sides, v2(0.92 * glass, lantern), v2(0.92 * glass, eaves));
    shape_lathe(modeller->mesh, material_gloss(colour_hex(paint)), axis, sides,
                (vec2s[]){v2(0.9 * glass, eaves), v2(1.2 * glass, eaves),
                          v2(0.75 * glass, lerp(eaves, dome, 0.6)), v2(0.1 * glass, dome),
                          v2(0, lighthouse->height)},
                5);
    if (!model_shows(modeller, 0.8))
        return;
    add_openings(modeller, lighthouse);
    add_railing(modeller, 0.97 * wide, gallery, fmin(1.2, 0.05 * height));
    for (int i = 0; i < 8; i++) {
        Vec2 bar = vec2_scale(vec2_from_heading(TAU * i / 8), glass);
        model_wire(modeller, LANDMARK_DARK, at_height(bar, lantern), at_height(bar, eaves),
                   0.03 * glass);
    }
}

// A wedge that faces the eye, brightest at the lamp.
static void add_beam(Frame *frame, vec3s lamp, vec3s reach, double strength)
{
    vec3s ray = v3(lamp.x, lamp.y - frame->viewpoint.height, lamp.z);
    vec3s side =
        glms_vec3_scale(glms_vec3_crossn(reach, ray), (float)BEAM.spread * glms_vec3_norm(reach));
    Vertex material = material_additive(colour_faded(colour_hex(BEAM_COLOUR), strength));
    const int steps = 6; // so that its edges stay soft as it widens
    for (int step = 0; step <= steps; step++) {
        float along = (float)(step * step) / (float)(steps * steps);
        vec3s middle = glms_vec3_add(lamp, glms_vec3_scale(reach, along));
        uint32_t last = 0;
        for (int edge = -1; edge <= 1; edge += 2) {
            material.uv = v2(edge, sqrtf(along));
            last = mesh_vertex(
                &frame->sprites, material,
                glms_vec3_add(middle, glms_vec3_scale(side, (float)edge * (along + 0.05F))),
                v3(0, 1, 0));
        }
        if (step > 0)
            mesh_quad(&frame->sprites, last - 3, last - 2, last, last - 1);
    }
}

void lighthouse_animate(const DrawContext *context, const Landmark *lighthouse)
{
    Frame *frame = context->frame;
    if (frame->daylight.lamps <= 0)
        return;
    double height = lighthouse->height - lighthouse->plinth;
    vec3s lamp = frame_point(frame, lighthouse->pose.position,
                             lighthouse->base + lighthouse->plinth +
                                 height * (LEVELS.lantern + LEVELS.eaves) / 2);
    Vec2 way = vec2_from_heading(TAU * context->time / BEAM.period + lighthouse->pose.heading);
    // A harbour light only blinks.
    bool has_beams = lighthouse->name != NULL;
    for (int sign = -1; has_beams && sign <= 1; sign += 2)
        add_beam(frame, lamp, at_height(vec2_scale(way, sign * BEAM.length * height), 0),
                 BEAM.strength * frame->daylight.lamps);
    double flash = pow(fabs(vec2_dot(way, vec2_unit((Vec2){lamp.x, lamp.z}))), 40);
    point_light_draw(frame, (PointLight){lamp, (float)(height * (0.12 + 0.3 * flash)),
                                         colour_hex(has_beams ? BEAM_COLOUR : 0x58ff88)});
}
