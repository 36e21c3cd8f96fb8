#include "view/race/track_buildings.h"

#include <glib.h>

#define BOARD_FOOT 0.7 // metres above the ground
#define FACE 0.03      // metres between a board and its paint

static const uint32_t STEEL = 0x5a6070, WHITE = 0xf6f2e8, INK = 0x22283a, RED = 0xd83a30;

static const struct {
    const char *text;
    uint32_t board, ink;
} ADVERTS[] = {
    {"CARROT COLA", 0xe8762c, 0xfff8e8},    {"HOP OIL", 0x1f6f68, 0xffe07a},
    {"COG & SPROCKET", 0x27497c, 0xfff8e8}, {"CLOVER TYRES", 0xf2c23c, 0x22283a},
    {"BURROW BANK", 0xb83a34, 0xfff8e8},    {"LUCKY FOOT", 0x6c4a9c, 0xfff8e8},
    {"TIN MOTORS", 0x2c8cb8, 0xfff8e8},
};

// Boards catch the light at night, as reflective paint does.
static Vertex material_reflective(uint32_t colour)
{
    return material_glowing(material_matte(colour_hex(colour)), 60);
}

// A board on two legs. Returns its face.
static Wall raise_board(BuildingSite *site, uint32_t colour)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Aabb board = {{site->plot.min.x, -0.08}, {site->plot.max.x, 0.08}};
    for (int side = -1; side <= 1; side += 2) {
        Aabb leg = aabb_around((Vec2){side * (board.max.x - 0.35), 0}, 0.07);
        shape_sides(mesh, material_matte(colour_hex(STEEL)), leg, 0, leg, BOARD_FOOT);
    }
    shape_block(mesh, material_reflective(colour), board, BOARD_FOOT, site->height);
    return wall_of(board, NORTH);
}

void chevron_build(BuildingSite *site, const TrackProp *fixture)
{
    const double stroke = 0.36, slant = 0.45 * fixture->detail, pitch = 0.8;
    Wall wall = raise_board(site, RED);
    double rows[] = {BOARD_FOOT + 0.16, (BOARD_FOOT + site->height) / 2, site->height - 0.16};
    for (int arrow = -1; arrow <= 1; arrow++) {
        double back = (wall.length - stroke - slant) / 2 + arrow * pitch;
        for (int half = 0; half < 2; half++) {
            double low = back + half * slant, high = back + !half * slant;
            shape_quad(&site->layers[LAYER_SHELL], material_reflective(WHITE),
                       wall_point(wall, low, rows[half], FACE),
                       wall_point(wall, low + stroke, rows[half], FACE),
                       wall_point(wall, high + stroke, rows[half + 1], FACE),
                       wall_point(wall, high, rows[half + 1], FACE));
        }
    }
}

void distance_board_build(BuildingSite *site, const TrackProp *fixture)
{
    Wall wall = raise_board(site, WHITE);
    g_autofree char *text = g_strdup_printf("%d", fixture->detail);
    site_add_lettering(site, wall, (WallRect){0.15, wall.length - 0.15, 1, site->height - 0.3},
                       FACE, colour_hex(INK), text);
}

void hoarding_build(BuildingSite *site, const TrackProp *fixture)
{
    size_t which = (size_t)fixture->detail % G_N_ELEMENTS(ADVERTS);
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Aabb board = aabb_grow(site->plot, -0.04);
    shape_sides(mesh, material_reflective(ADVERTS[which].board), board, 0, board,
                site->height - 0.1);
    shape_block(mesh, material_matte(colour_hex(WHITE)), site->plot, site->height - 0.1,
                site->height);
    Wall wall = wall_of(board, NORTH);
    site_add_lettering(site, wall, (WallRect){0.6, wall.length - 0.6, 0.28, site->height - 0.35},
                       FACE, colour_hex(ADVERTS[which].ink), ADVERTS[which].text);
}
