#include "view/race/track_prop_meshes.h"

#include <glib.h>

#define TIERS 3
#define CANOPY_STRIPES 4

// Metres.
#define TIER_DEPTH 2.3
#define TIER_RISE 1.15
#define CANOPY_BACK 6.9 // its height there; it rises to the front
#define CANOPY_THICKNESS 0.7
#define GARAGE_HEIGHT 4.2

static const uint32_t CONCRETE = 0xd8d2c4, WHITE = 0xf6f2e8, STEEL = 0x5a6070, RED = 0xd8483c;
static const uint32_t TEAMS[] = {0x18a068, 0xd8483c, 0x2c78c8, 0xf0b830, 0x8c5cc8, 0xe8762c};

// ---- Boards

#define BOARD_BOTTOM 0.7  // metres above the ground
#define PAINT_OFFSET 0.03 // metres between a board and its paint

static const uint32_t INK = 0x22283a, CHEVRON_RED = 0xd83a30;

static const struct {
    const char *text;
    uint32_t board, ink;
} ADVERTS[] = {
    {.text = "CARROT COLA", .board = 0xe8762c, .ink = 0xfff8e8},
    {.text = "HOP OIL", .board = 0x1f6f68, .ink = 0xffe07a},
    {.text = "COG & SPROCKET", .board = 0x27497c, .ink = 0xfff8e8},
    {.text = "CLOVER TYRES", .board = 0xf2c23c, .ink = 0x22283a},
    {.text = "BURROW BANK", .board = 0xb83a34, .ink = 0xfff8e8},
    {.text = "LUCKY FOOT", .board = 0x6c4a9c, .ink = 0xfff8e8},
    {.text = "TIN MOTORS", .board = 0x2c8cb8, .ink = 0xfff8e8},
};

// Boards catch the light at night, as reflective paint does.
static Vertex material_reflective(uint32_t colour)
{
    return material_night_glow(material_matte(colour_hex(colour)), 60);
}

// A board on two legs. Returns its face.
static Wall add_board(BuildingSite *site, uint32_t colour)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Aabb board = {{site->plot.min.x, -0.08}, {site->plot.max.x, 0.08}};
    for (int side = -1; side <= 1; side += 2) {
        Aabb leg = aabb_around((Vec2){side * (board.max.x - 0.35), 0}, 0.07);
        shape_sides(mesh, material_matte(colour_hex(STEEL)), leg, 0, leg, BOARD_BOTTOM);
    }
    shape_block(mesh, material_reflective(colour), board, BOARD_BOTTOM, site->height);
    return wall_of(board, NORTH);
}

void chevron_build(BuildingSite *site, const TrackProp *track_prop)
{
    const double stroke = 0.36, slant = 0.45 * track_prop->detail, pitch = 0.8;
    Wall wall = add_board(site, CHEVRON_RED);
    double rows[] = {BOARD_BOTTOM + 0.16, (BOARD_BOTTOM + site->height) / 2, site->height - 0.16};
    for (int arrow = -1; arrow <= 1; arrow++) {
        double back = (wall.length - stroke - slant) / 2 + arrow * pitch;
        for (int half = 0; half < 2; half++) {
            double low = back + half * slant, high = back + !half * slant;
            shape_quad(&site->layers[LAYER_SHELL], material_reflective(WHITE),
                       wall_point(wall, low, rows[half], PAINT_OFFSET),
                       wall_point(wall, low + stroke, rows[half], PAINT_OFFSET),
                       wall_point(wall, high + stroke, rows[half + 1], PAINT_OFFSET),
                       wall_point(wall, high, rows[half + 1], PAINT_OFFSET));
        }
    }
}

void distance_board_build(BuildingSite *site, const TrackProp *track_prop)
{
    Wall wall = add_board(site, WHITE);
    g_autofree char *text = g_strdup_printf("%d", track_prop->detail);
    site_add_lettering(site, wall, (WallRect){0.15, wall.length - 0.15, 1, site->height - 0.3},
                       PAINT_OFFSET, colour_hex(INK), text);
}

void hoarding_build(BuildingSite *site, const TrackProp *track_prop)
{
    size_t which = (size_t)track_prop->detail % G_N_ELEMENTS(ADVERTS);
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Aabb board = aabb_grow(site->plot, -0.04);
    shape_sides(mesh, material_reflective(ADVERTS[which].board), board, 0, board,
                site->height - 0.1);
    shape_block(mesh, material_matte(colour_hex(WHITE)), site->plot, site->height - 0.1,
                site->height);
    Wall wall = wall_of(board, NORTH);
    site_add_lettering(site, wall, (WallRect){0.6, wall.length - 0.6, 0.28, site->height - 0.35},
                       PAINT_OFFSET, colour_hex(ADVERTS[which].ink), ADVERTS[which].text);
}

// ---- Grandstands and pits

static Colour team_colour(const TrackProp *track_prop)
{
    return colour_hex(TEAMS[(size_t)track_prop->detail % G_N_ELEMENTS(TEAMS)]);
}

// A slice of the plot, between two distances from its front.
static Aabb slice(const BuildingSite *site, double from, double to)
{
    Aabb plot = site->plot;
    return (Aabb){{plot.min.x, plot.min.z + from}, {plot.max.x, plot.min.z + to}};
}

static double tier_height(int tier)
{
    return (tier + 1) * TIER_RISE;
}

static void add_canopy(BuildingSite *site)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Wall front = wall_of(site->plot, NORTH);
    double depth = aabb_size(site->plot).z, top = site->height, hem = top - CANOPY_THICKNESS;
    for (int i = 0; i < CANOPY_STRIPES; i++) {
        Vertex cloth = material_matte(colour_hex(i % 2 ? WHITE : RED));
        double left = front.length * i / CANOPY_STRIPES,
               right = left + front.length / CANOPY_STRIPES;
        vec3s corners[] = {wall_point(front, left, top, 0), wall_point(front, right, top, 0),
                           wall_point(front, right, CANOPY_BACK, -depth),
                           wall_point(front, left, CANOPY_BACK, -depth)};
        shape_face(mesh, cloth, corners, 4);
        cloth = material_night_glow(cloth, 70); // lit from beneath
        shape_quad(mesh, cloth, corners[3], corners[2], corners[1], corners[0]);
        vec3s valance[] = {wall_point(front, left, hem + 0.25, 0),
                           wall_point(front, (left + right) / 2, hem, 0),
                           wall_point(front, right, hem + 0.25, 0), corners[1], corners[0]};
        shape_face(mesh, cloth, valance, G_N_ELEMENTS(valance));
    }
    for (int side = -1; side <= 1; side += 2) {
        for (int row = -1; row <= 1; row += 2) {
            Aabb pole =
                aabb_around((Vec2){side * (front.length / 2 - 0.1), row * (depth / 2 - 0.5)}, 0.09);
            shape_sides(mesh, material_matte(colour_hex(WHITE)), pole, 0, pole,
                        row < 0 ? top - 0.15 : CANOPY_BACK + 0.05);
        }
    }
}

void grandstand_build(BuildingSite *site, const TrackProp *track_prop)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Vertex concrete = material_matte(colour_hex(CONCRETE));
    for (int tier = 0; tier < TIERS; tier++) {
        Aabb step = slice(site, tier * TIER_DEPTH, (tier + 1) * TIER_DEPTH);
        Wall riser = wall_of(step, NORTH);
        shape_block(mesh, concrete, step, 0, tier_height(tier));
        wall_add_decal(
            mesh, material_matte(team_colour(track_prop)), riser,
            (WallRect){0.3, riser.length - 0.3, tier_height(tier) - 0.85, tier_height(tier) - 0.15},
            0.04);
    }
    shape_block(mesh, concrete, slice(site, TIERS * TIER_DEPTH, aabb_size(site->plot).z), 0,
                tier_height(TIERS));
    add_canopy(site);
}

Pose grandstand_seat(const TrackProp *stand, int seat, double *height)
{
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[TRACK_PROP_GRANDSTAND];
    int tier = seat % TIERS, column = seat / TIERS, columns = GRANDSTAND_SEATS / TIERS;
    *height = tier_height(tier);
    return (Pose){pose_point(stand->pose, spec->depth / 2 - (tier + 0.45) * TIER_DEPTH,
                             spec->width * ((column + 0.35 + 0.3 * (tier % 2)) / columns - 0.5)),
                  stand->pose.heading};
}

static void add_garage(BuildingSite *site, const TrackProp *track_prop)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Wall front = wall_of(site->plot, NORTH);
    shape_block(mesh, material_matte(colour_hex(WHITE)), site->plot, 0, GARAGE_HEIGHT);
    wall_add_ledge(mesh, material_matte(team_colour(track_prop)), front,
                   (WallRect){0.5, front.length - 0.5, 3.1, 4}, 0.25);
    for (int slat = 0; slat < 4; slat++)
        wall_add_decal(
            mesh, material_matte(colour_scaled(colour_hex(STEEL), 1.5 + 0.15 * (slat % 2))), front,
            (WallRect){0.8, front.length - 0.8, slat * 0.775, (slat + 1) * 0.775}, 0.04);
    g_autofree char *name = g_strdup_printf("PIT %d", track_prop->detail + 1);
    site_add_lettering(site, front, (WallRect){1, front.length - 1, 3.3, 3.8}, 0.29,
                       colour_hex(WHITE), name);
}

// A glazed lounge over the garage, set back behind a balcony.
void pit_garage_build(BuildingSite *site, const TrackProp *track_prop)
{
    add_garage(site, track_prop);
    Mesh *mesh = &site->layers[LAYER_SHELL];
    double depth = aabb_size(site->plot).z, eaves = site->height - 0.4;
    Aabb lounge = slice(site, 2, depth);
    Wall front = wall_of(lounge, NORTH);
    shape_sides(mesh, material_matte(colour_hex(CONCRETE)), lounge, GARAGE_HEIGHT, lounge, eaves);
    Vertex glass = material_night_glow(material_gloss(colour_hex(0x6ca4c0)), 170);
    for (int pane = 0; pane < 3; pane++)
        wall_add_decal(mesh, glass, front,
                       (WallRect){front.length * pane / 3 + 0.12,
                                  front.length * (pane + 1) / 3 - 0.12, GARAGE_HEIGHT + 0.6,
                                  eaves - 0.25},
                       0.04);
    Aabb roof = slice(site, 1, depth);
    shape_block(mesh, material_matte(colour_hex(STEEL)), roof, eaves, site->height - 0.1);
    wall_add_ledge(mesh, material_matte(colour_hex(WHITE)), front,
                   (WallRect){0, front.length, eaves - 0.05, eaves}, 1);
    shape_block(mesh, material_matte(team_colour(track_prop)), aabb_grow(roof, -1.6),
                site->height - 0.1, site->height);
}
