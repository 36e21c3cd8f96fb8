#include "view/race/gantry.h"

#include "draw/sprites.h"

// Metres.
#define BEAM_BOTTOM 6.4
#define BEAM_HALF_DEPTH 0.25
#define CHEQUER 0.6 // three rows fill the beam
#define BEAM_TOP (BEAM_BOTTOM + 3 * CHEQUER)
#define LAMP_HEIGHT 5.75
#define LAMP_PITCH 1.25
#define PAINT_OFFSET 0.04 // between the beam and its paint
#define LENS_SCALE 3.0F

static const uint32_t NAVY = 0x1e2c50, WHITE = 0xf6f2e8, RED = 0xd8483c, BLACK = 0x1a1c22;

// It faces the way that the cars go.
static Pose gantry_pose(const TrackProp posts[2])
{
    return pose_lerp(posts[0].pose, posts[1].pose, 0.5);
}

static Vertex material_lit(uint32_t colour)
{
    return material_night_glow(material_matte(colour_hex(colour)), 90);
}

static void add_post(Mesh *mesh, Vec2 position, double height)
{
    const int bands = 6;
    Aabb post = aabb_around(position, 0.34);
    for (int i = 0; i < bands; i++)
        shape_sides(mesh, material_lit(i % 2 ? WHITE : RED), post, BEAM_BOTTOM * i / bands, post,
                    BEAM_BOTTOM * (i + 1) / bands);
    shape_block(mesh, material_matte(colour_hex(NAVY)), aabb_grow(post, 0.06), 0, 0.5);
    shape_block(mesh, material_matte(colour_hex(NAVY)), aabb_grow(post, 0.06), BEAM_BOTTOM, height);
    shape_lathe(mesh, material_lamp(colour_hex(0xf4c040)), position, 8,
                (vec2s[]){v2(0.1, height), v2(0.36, height + 0.2), v2(0.36, height + 0.5),
                          v2(0, height + 0.75)},
                4);
}

// The title, between two chequered flags.
static void paint_beam(BuildingSite *site, Wall wall, const char *title)
{
    int columns = (int)clamp(wall.length * 0.16 / CHEQUER, 2, 12);
    for (int column = 0; column < columns; column++) {
        for (int row = column % 2; row < 3; row += 2) {
            double near = column * CHEQUER, far = near + CHEQUER,
                   foot = BEAM_BOTTOM + row * CHEQUER;
            wall_add_decal(&site->layers[LAYER_SHELL], material_lit(WHITE), wall,
                           (WallRect){near, far, foot, foot + CHEQUER}, PAINT_OFFSET);
            wall_add_decal(&site->layers[LAYER_SHELL], material_lit(WHITE), wall,
                           (WallRect){wall.length - far, wall.length - near, foot, foot + CHEQUER},
                           PAINT_OFFSET);
        }
    }
    double margin = (columns + 0.8) * CHEQUER;
    site_add_lettering(
        site, wall, (WallRect){margin, wall.length - margin, BEAM_BOTTOM + 0.42, BEAM_TOP - 0.42},
        PAINT_OFFSET, colour_hex(0xfff4d8), title);
}

void gantry_build(Chunk *chunk, Font *font, const TrackProp posts[2], const char *title)
{
    ChunkMark mark = chunk_mark(chunk);
    BuildingSite site = {.layers = chunk->layers, .font = font};
    Mesh *mesh = &chunk->layers[LAYER_SHELL];
    double reach = vec2_distance(posts[0].pose.position, posts[1].pose.position) / 2;
    add_post(mesh, (Vec2){-reach, 0}, posts[0].height);
    add_post(mesh, (Vec2){reach, 0}, posts[1].height);

    Aabb beam = {{0.4 - reach, -BEAM_HALF_DEPTH}, {reach - 0.4, BEAM_HALF_DEPTH}};
    Aabb lamp_housing = {{-LAMP_PITCH * GANTRY_LAMPS / 2, -BEAM_HALF_DEPTH},
                         {LAMP_PITCH * GANTRY_LAMPS / 2, BEAM_HALF_DEPTH}};
    shape_block(mesh, material_lit(NAVY), beam, BEAM_BOTTOM, BEAM_TOP);
    shape_block(mesh, material_matte(colour_hex(RED)), aabb_grow(beam, 0.06), BEAM_TOP,
                BEAM_TOP + 0.14);
    shape_sides(mesh, material_matte(colour_hex(BLACK)), lamp_housing,
                2 * LAMP_HEIGHT - BEAM_BOTTOM, lamp_housing, BEAM_BOTTOM);
    // Undersides.
    shape_sides(mesh, material_matte(colour_hex(NAVY)), (Aabb){0}, BEAM_BOTTOM, beam, BEAM_BOTTOM);
    shape_sides(mesh, material_matte(colour_hex(BLACK)), (Aabb){0}, 2 * LAMP_HEIGHT - BEAM_BOTTOM,
                lamp_housing, 2 * LAMP_HEIGHT - BEAM_BOTTOM);
    paint_beam(&site, wall_of(beam, SOUTH), title);
    paint_beam(&site, wall_of(beam, NORTH), title);

    chunk_place_building(chunk, mark, gantry_pose(posts), 0);
}

void gantry_draw_lamps(const DrawContext *context, const TrackProp posts[2], int lit, Colour colour)
{
    Frame *frame = context->frame;
    if (vec2_distance(frame->viewpoint.pose.position, gantry_pose(posts).position) >
        QUALITIES[frame->quality].trim_range)
        return;
    mat4s lamp_housing = frame_placement(frame, gantry_pose(posts), LAMP_HEIGHT);
    for (int i = 0; i < GANTRY_LAMPS; i++) {
        double across = (i - (GANTRY_LAMPS - 1) / 2.0) * LAMP_PITCH;
        mat4s lens = glms_translate(lamp_housing, v3(across, 0, BEAM_HALF_DEPTH + PAINT_OFFSET));
        draw_model(context, PART_SIGNAL_LENS, glms_scale_uni(lens, LENS_SCALE),
                   i < lit ? (Paint){.tint = colour, .glow = 255}
                           : (Paint){.tint = colour_hex(0x4a4048), .gloss = 255});
        if (i < lit)
            sprite_blob(frame, material_additive(colour_faded(colour, 0.55)),
                        glms_mat4_mulv3(lens, v3(0, 0, 0.4), 1), 1.1);
    }
}
