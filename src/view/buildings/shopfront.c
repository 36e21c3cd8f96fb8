#include "view/buildings/shopfront.h"

#include <glib.h>

#define AWNING_TOP (GROUND_FLOOR - FASCIA_HEIGHT - 0.05) // metres; its hem clears the chase camera
#define AWNING_REACH 1.5
#define AWNING_FALL 0.45
#define AWNING_HEM 0.22
#define STRIPE_WIDTH 0.55

static const char *const SHOP_NAMES[] = {
    "BAKERY",  "CARROTS",   "BOOKS",   "CAFE",      "FLOWERS",     "TOYS",    "NUTS & BOLTS",
    "NOODLES", "HOP INN",   "RECORDS", "GROCER",    "OIL BAR",     "HATS",    "ICE CREAM",
    "CINEMA",  "TEA ROOM",  "CYCLES",  "SALAD BAR", "SPARE PARTS", "LAUNDRY", "HARE SALON",
    "PIZZA",   "CLOCKWORK", "CHEMIST", "DINER",     "RADISH & CO", "GALLERY", "BATTERIES",
};

static const uint32_t CREAM = 0xf6eedc, SHOP_WINDOW = 0xa08870;

static void add_awning_strip(Mesh *mesh, Vertex material, Wall wall, double left, double right,
                             double lift)
{
    double edge = AWNING_TOP - AWNING_FALL + lift, out = AWNING_REACH + lift;
    shape_quad(mesh, material, wall_point(wall, left, edge, out),
               wall_point(wall, right, edge, out), wall_point(wall, right, AWNING_TOP + lift, 0),
               wall_point(wall, left, AWNING_TOP + lift, 0));
    wall_add_decal(mesh, material, wall, (WallRect){left, right, edge - AWNING_HEM, edge}, out);
}

static void add_awning(BuildingSite *site, Wall wall, Colour colour)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex material = material_matte(colour);
    double left = 0.5, right = wall.length - 0.5, hem = AWNING_TOP - AWNING_FALL - AWNING_HEM;
    add_awning_strip(mesh, material, wall, left, right, 0);

    vec3s ends[2][4];
    for (int i = 0; i < 4; i++) {
        const double height[] = {hem, hem, hem + AWNING_HEM, AWNING_TOP};
        double out = i % 3 ? AWNING_REACH : 0;
        ends[0][i] = wall_point(wall, left, height[i], out);
        ends[1][3 - i] = wall_point(wall, right, height[i], out);
    }
    shape_face(mesh, material, ends[0], 4);
    shape_face(mesh, material, ends[1], 4);
    shape_quad(mesh, material, ends[0][0], ends[1][3], ends[1][2], ends[0][1]);

    int stripes = (int)((right - left) / STRIPE_WIDTH) | 1;
    double stripe = (right - left) / stripes;
    for (int i = 1; i < stripes; i += 2)
        add_awning_strip(&site->layers[LAYER_FINE],
                         material_fading(material_matte(colour_hex(CREAM)), colour), wall,
                         left + i * stripe, left + (i + 1) * stripe, 0.015);
}

void shopfront_add(BuildingSite *site, Wall wall, Colour colour)
{
    Random *random = &site->random;
    int bays = facade_bays(WINDOWS_SHOP, wall.length);
    double door = (random_int(random, 0, bays - 1) + 0.5) * wall.length / bays;
    site_add_door(site, wall, door, (Vec2){1.3, 2.5}, colour_scaled(colour, 0.8),
                  colour_hex(SHOP_WINDOW));

    WallRect board = {1, wall.length - 1, GROUND_FLOOR - FASCIA_HEIGHT + 0.2, GROUND_FLOOR - 0.24};
    site_add_lettering(
        site, wall, board, 0.03, colour_hex(CREAM),
        SHOP_NAMES[(site->number + (wall.out.z < 0 ? 0 : 18)) % G_N_ELEMENTS(SHOP_NAMES)]);
    wall_add_ledge(&site->layers[LAYER_FINE],
                   material_fading(material_matte(colour_hex(CREAM)), colour), wall,
                   (WallRect){0, wall.length, GROUND_FLOOR - 0.05, GROUND_FLOOR + 0.14}, 0.2);
    if (random_chance(random, 60))
        add_awning(site, wall, colour_scaled(swatch_pick(site->palette->shopfront, random), 1.15));
}

void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour)
{
    double middle = wall.length / 2;
    for (int side = -1; side <= 1; side += 2)
        site_add_door(site, wall, middle + side * 0.8, (Vec2){1.3, 2.7}, colour_hex(0x384048),
                      colour_hex(SHOP_WINDOW));
    wall_add_ledge(&site->layers[LAYER_TRIM], material_gloss(colour), wall,
                   (WallRect){middle - 4, middle + 4, 3.8, 4.2}, 2.4);
}
