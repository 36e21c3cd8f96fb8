#include "view/buildings/shopfront.h"

#include <glib.h>

// Metres, in a ground floor of full height. There an awning's hem clears the chase camera.
#define FASCIA_HEIGHT 1.0
#define AWNING_REACH 1.5
#define AWNING_FALL 0.45
#define AWNING_HEM 0.22
#define STRIPE_WIDTH 0.55

#define AWNING_MIN_FLOOR 3.9 // metres: the lowest ground floor that has room for one
#define MAX_NAME_LENGTH 40   // characters

static const uint32_t CREAM = 0xf6eedc, SHOP_WINDOW = 0xa08870;

typedef struct {
    Wall wall;
    double top, edge, hem; // metres above the ground
    double reach;
} Awning;

static double fascia_height(double floor_height)
{
    return FASCIA_HEIGHT * floor_height / GROUND_FLOOR;
}

Facade shopfront_facade(Colour colour, double height)
{
    return (Facade){.windows = WINDOWS_SHOP, .wall = colour, .parapet = fascia_height(height)};
}

static void add_awning_strip(Mesh *mesh, Vertex material, const Awning *awning, double left,
                             double right, double lift)
{
    Wall wall = awning->wall;
    double edge = awning->edge + lift, out = awning->reach + lift;
    shape_quad(mesh, material, wall_point(wall, left, edge, out),
               wall_point(wall, right, edge, out), wall_point(wall, right, awning->top + lift, 0),
               wall_point(wall, left, awning->top + lift, 0));
    wall_add_decal(mesh, material, wall, (WallRect){left, right, awning->hem + lift, edge}, out);
}

static void add_awning(BuildingSite *site, Wall wall, double floor_height, Colour colour)
{
    double scale = pow(floor_height / GROUND_FLOOR, 2);
    double top = floor_height - fascia_height(floor_height) - 0.05;
    Awning awning = {wall, top, top - scale * AWNING_FALL, top - scale * (AWNING_FALL + AWNING_HEM),
                     scale * AWNING_REACH};
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex material = material_matte(colour);
    double left = 0.5, right = wall.length - 0.5;
    add_awning_strip(mesh, material, &awning, left, right, 0);

    vec3s ends[2][4];
    for (int i = 0; i < 4; i++) {
        const double height[] = {awning.hem, awning.hem, awning.edge, awning.top};
        double out = i % 3 ? awning.reach : 0;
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
                         material_fading(material_matte(colour_hex(CREAM)), colour), &awning,
                         left + i * stripe, left + (i + 1) * stripe, 0.015);
}

static void add_name(BuildingSite *site, Wall wall, double height, const char *name, Colour ink)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    long length = g_utf8_strlen(valid, -1);
    g_autofree char *start = g_utf8_substring(valid, 0, MIN(length, MAX_NAME_LENGTH));
    g_autofree char *shown = g_strconcat(start, length > MAX_NAME_LENGTH ? "…" : "", NULL);

    double fascia = fascia_height(height), margin = fmin(1, 0.06 * wall.length);
    WallRect board = {margin, wall.length - margin, height - 0.8 * fascia, height - 0.24 * fascia};
    site_add_lettering(site, wall, board, 0.03, ink, shown);
}

void shopfront_add_walls(BuildingSite *site, const Facade *upper, Colour colour, bool has_lobby,
                         double top)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(site->plot, side);
        bool front = site_fronts(site, side);
        Facade shop = shopfront_facade(colour, GROUND_FLOOR);
        shop.wares = has_lobby && side == NORTH ? WARES_NONE : trade_choose(site, wall).wares;
        facade_add(site, upper, wall, front ? GROUND_FLOOR : 0, top);
        if (front)
            facade_add(site, &shop, wall, 0, GROUND_FLOOR);
    }
}

double shopfront_add(BuildingSite *site, Wall wall, Colour colour, double height, Trade trade,
                     bool pale)
{
    Random *random = &site->random;
    Facade facade = shopfront_facade(colour, height);
    int bays = facade_bays(&facade, wall.length);
    double door = (random_int(random, 0, bays - 1) + 0.5) * wall.length / bays;
    Vec2 size = {fmin(1.3, 0.3 * wall.length), fmin(2.5, height - facade.parapet - 0.5)};
    site_add_door(site, wall, door, size, colour_scaled(colour, 0.8), colour_hex(SHOP_WINDOW));

    add_name(site, wall, height, trade.name,
             pale ? colour_scaled(colour, 0.72) : colour_hex(CREAM));
    wall_add_ledge(&site->layers[LAYER_FINE],
                   material_fading(material_matte(colour_hex(CREAM)), colour), wall,
                   (WallRect){0, wall.length, height - 0.05, height + 0.14}, 0.2);
    if (random_chance(random, 60) && trade.wares != WARES_CAFE && !pale &&
        height >= AWNING_MIN_FLOOR)
        add_awning(site, wall, height,
                   colour_scaled(swatch_pick(site->palette->shopfront, random), 1.15));
    return door;
}

void shopfront_add_lobby(BuildingSite *site, Wall wall, Colour colour, double height)
{
    double middle = wall.length / 2, scale = height / GROUND_FLOOR;
    double under = height - fascia_height(height) - 0.4 * scale;
    for (int side = -1; side <= 1; side += 2)
        site_add_door(site, wall, middle + side * 0.8, (Vec2){1.3, fmin(2.7, under - 0.3)},
                      colour_hex(0x384048), colour_hex(SHOP_WINDOW));
    double half = fmin(4 * scale, middle);
    wall_add_ledge(&site->layers[LAYER_TRIM], material_gloss(colour), wall,
                   (WallRect){middle - half, middle + half, under, under + 0.4 * scale},
                   2.4 * scale * scale);
}
