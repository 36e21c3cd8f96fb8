#include "view/buildings/buildings.h"

#include <glib.h>

#include "view/buildings/facade.h"
#include "view/buildings/roof.h"

#define TALL_MIN_HEIGHT 16.0 // metres
#define TOOTH_WIDTH 7.5      // metres, on a saw-tooth roof
#define ROOF_RISE 2.4
#define GROOVE_SPACING 0.7

static const Swatch CLADDING = {0x8ca4b0, 0xb8b4a4, 0x7c9c8c, 0xc8a060, 0xb06c54, 0x9c9ca8};
static const Swatch SHEETING = {0x98a0a4, 0x7c848c, 0xa89c8c, 0x8c6c5c, 0x6c8488, 0xb0b0ac};

static const char *const FIRM_NAMES[] = {
    "ROBOT WORKS", "CARROT CANNERY", "SPRINGS & COGS", "FREIGHT",
    "TIN PLATE",   "HAY & FEED",     "WIND-UP KEYS",   "TYRES",
};

static void add_saw_teeth(Mesh *mesh, Aabb plot, double eaves, Colour sheeting, Colour wall)
{
    int teeth = MAX(2, (int)lround(aabb_size(plot).x / TOOTH_WIDTH));
    double width = aabb_size(plot).x / teeth, top = eaves + ROOF_RISE;
    double front = plot.min.z, back = plot.max.z;
    for (int i = 0; i < teeth; i++) {
        double low = plot.min.x + i * width, high = low + width;
        vec3s near[] = {v3(high, eaves, front), v3(low, eaves, front), v3(high, top, front)};
        vec3s far[] = {v3(low, eaves, back), v3(high, eaves, back), v3(high, top, back)};
        shape_face(mesh, material_matte(wall), near, 3);
        shape_face(mesh, material_matte(wall), far, 3);
        shape_quad(mesh, material_matte(sheeting), near[1], far[0], far[2], near[2]);
        shape_quad(mesh, material_gloss(colour_hex(0x587890)), far[1], near[0], near[2], far[2]);
    }
}

static void add_chimney(Mesh *mesh, Vec2 centre, float from, float to)
{
    const uint32_t bands[] = {0xa85c48, 0xece4d8, 0xc84838};
    const float heights[] = {from, to - 6, to - 3, to};
    for (int i = 0; i < 3; i++) {
        vec2s profile[3] = {{{0}}, {{0}}, {{0, heights[i + 1]}}};
        for (int end = 0; end < 2; end++)
            profile[end] = v2(1.1 + 0.04 * (to - heights[i + end]), heights[i + end]);
        shape_lathe(mesh, material_matte(colour_hex(bands[i])), centre, 8, profile, i == 2 ? 3 : 2);
    }
}

static void add_silos(Mesh *mesh, Aabb plot, float from, float to)
{
    float radius = (float)fmin(aabb_size(plot).x / 4, aabb_size(plot).z / 2) * 0.72F;
    const vec2s profile[] = {{{radius, from}}, {{radius, to - 2.5F}}, {{0, to}}};
    for (int side = -1; side <= 1; side += 2)
        shape_lathe(mesh, material_gloss(colour_hex(0xc8ccd0)), (Vec2){side * (radius + 0.3), 0},
                    12, profile, 3);
}

void factory_add_door(BuildingSite *site, Wall wall, WallRect door, Colour colour)
{
    wall_add_decal(&site->layers[LAYER_TRIM], material_matte(colour), wall, door, 0.12);
    Vertex groove = material_fading(material_matte(colour_scaled(colour, 0.75)), colour);
    for (int slat = 1; slat < 6; slat++)
        wall_add_decal(
            &site->layers[LAYER_FINE], groove, wall,
            (WallRect){door.left, door.right, slat * door.top / 6, slat * door.top / 6 + 0.07},
            0.14);
}

const char *factory_firm_name(const BuildingSite *site)
{
    return FIRM_NAMES[site->number % G_N_ELEMENTS(FIRM_NAMES)];
}

void factory_add_front(BuildingSite *site, Wall wall, double eaves)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Colour colour = swatch_pick(site->palette->shopfront, &site->random);
    double lintel = fmin(4, eaves * 0.52);
    for (int i = 1; i <= 3; i += 2) {
        double middle = wall.length * i / 4;
        WallRect door = {middle - 2.2, middle + 2.2, 0, lintel};
        factory_add_door(site, wall, door, colour);
        wall_add_ledge(mesh, material_lamp(colour_hex(0xe8dcb8)), wall,
                       (WallRect){door.left - 0.2, door.right + 0.2, lintel, lintel + 0.3}, 0.4);
    }
    WallRect board = {wall.length / 4 + 2.8, wall.length * 3 / 4 - 2.8, lintel - 1.5, lintel};
    wall_add_decal(mesh, material_matte(colour_scaled(colour, 0.8)), wall, board, 0.12);
    site_add_lettering(
        site, wall, (WallRect){board.left + 0.4, board.right - 0.4, lintel - 1.15, lintel - 0.35},
        0.14, colour_hex(0xf6eedc), factory_firm_name(site));
}

Facade factory_facade(BuildingSite *site)
{
    bool brick = random_chance(&site->random, 35);
    return (Facade){.windows = WINDOWS_SHED,
                    .wall = swatch_pick(brick ? site->palette->brick : CLADDING, &site->random),
                    .parapet = 0.2};
}

Colour factory_sheeting(Random *random)
{
    return swatch_pick(SHEETING, random);
}

void factory_build(BuildingSite *site)
{
    Random *random = &site->random;
    Mesh *shell = &site->layers[LAYER_SHELL];
    bool tall = site->height >= TALL_MIN_HEIGHT;
    double eaves = (tall ? 11 : site->height) - ROOF_RISE;
    Facade facade = factory_facade(site);
    facade_add_box(site, &facade, site->plot, 0, eaves);
    site_add_occluder(site, site->plot, eaves);

    Colour sheeting = factory_sheeting(random);
    if (!tall && random_chance(random, 50))
        add_saw_teeth(shell, site->plot, eaves, sheeting, facade.wall);
    else
        roof_add_gabled(
            site,
            &(Roof){
                .eaves = eaves, .ridge = eaves + ROOF_RISE, .tiles = sheeting, .wall = facade.wall},
            site->plot, EAST);
    if (tall && random_chance(random, 50))
        add_silos(shell, site->plot, (float)eaves, (float)site->height);
    else if (tall)
        add_chimney(shell, vec2_scale(site->plot.max, 0.5), (float)eaves, (float)site->height);
    if (site->detailed)
        factory_add_front(site, wall_of(site->plot, NORTH), eaves);
}

void container_build(BuildingSite *site)
{
    Colour colour = colour_scaled(swatch_pick(site->palette->shopfront, &site->random), 1.25);
    shape_block(&site->layers[LAYER_SHELL], material_matte(colour), site->plot, 0, site->height);
    if (!site->detailed)
        return;
    Vertex groove = material_fading(material_matte(colour_scaled(colour, 0.78)), colour);
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(site->plot, side);
        int grooves = (int)(wall.length / GROOVE_SPACING);
        for (int i = 0; i < grooves; i++) {
            double middle = (i + 0.5) * wall.length / grooves;
            wall_add_decal(&site->layers[LAYER_FINE], groove, wall,
                           (WallRect){middle - 0.12, middle + 0.12, 0.35, site->height - 0.2},
                           0.015);
        }
    }
}
