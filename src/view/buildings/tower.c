#include "view/buildings/buildings.h"

#include "view/buildings/flat_roof.h"
#include "view/buildings/shopfront.h"

#define MAX_TIERS 3
#define MAST_MIN_HEIGHT 70.0 // metres: that of the lowest tower with a mast or a pyramid

typedef enum { CROWN_MACHINE_ROOM, CROWN_STEPS, CROWN_PYRAMID, CROWN_MAST, CROWN_COUNT } Crown;

static const double CROWN_HEIGHTS[CROWN_COUNT] = {4, 8, 13, 16}; // metres

static const Swatch STONES = {0xe4d8c0, 0xd8ccbc, 0xecdcc8, 0xc8c4c0, 0xdcbc9c, 0xf0e8dc};
static const uint32_t ROOF_COLOUR = 0x94928e;

Colour tower_stone(Random *random)
{
    return swatch_pick(STONES, random);
}

Facade tower_facade(BuildingSite *site, Colour stone)
{
    Random *random = &site->random;
    Colour glass = swatch_pick(site->palette->glass, random);
    int roll = random_int(random, 0, 99);
    const SkylineOdds *odds = &SKYLINES[site->palette->skyline];
    if (roll < odds->curtain_walls)
        return (Facade){.windows = WINDOWS_CURTAIN,
                        .wall = colour_scaled(glass, 0.82),
                        .glass = glass,
                        .parapet = 1.0};
    if (roll < odds->curtain_walls + odds->ribbons)
        return (Facade){.windows = WINDOWS_RIBBON,
                        .wall = stone,
                        .glass = colour_scaled(glass, 0.8),
                        .parapet = 1.4};
    Colour wall = roll % 5 < 3 ? stone : swatch_pick(site->palette->brick, random);
    return (Facade){.windows = WINDOWS_PIERS,
                    .wall = wall,
                    .glass = colour_scaled(glass, 0.65),
                    .parapet = 1.8};
}

static void add_mast(Mesh *mesh, Vec2 centre, double from, double to)
{
    Vertex beacon = material_lamp(colour_hex(0xff4030));
    shape_sides(mesh, material_matte(colour_hex(0xd8d8dc)), aabb_around(centre, 0.6), from,
                aabb_around(centre, 0.2), to - 0.9);
    shape_block(mesh, beacon, aabb_around(centre, 0.4), to - 0.9, to);
}

static void add_crown(BuildingSite *site, Crown crown, Aabb roof, double base, Colour colour)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    double top = base + CROWN_HEIGHTS[crown];
    double half = fmin(aabb_size(roof).x, aabb_size(roof).z) / 2;
    Aabb inner = aabb_grow(roof, -0.35 * half);
    switch (crown) {
    case CROWN_STEPS:
        shape_block(mesh, material_lamp(colour), aabb_grow(roof, -0.25 * half), base, base + 4);
        shape_block(mesh, material_matte(colour), aabb_grow(roof, -0.55 * half), base + 4, top);
        break;
    case CROWN_PYRAMID:
        shape_sides(mesh, material_gloss(swatch_pick(site->palette->roof, &site->random)),
                    aabb_grow(roof, -0.6), base, aabb_around(aabb_centre(roof), 0), top);
        break;
    case CROWN_MAST:
        shape_block(mesh, material_matte(colour), inner, base, base + 3);
        add_mast(mesh, aabb_centre(roof), base + 3, top);
        break;
    default:
        shape_block(mesh, material_matte(colour_hex(0xa8acb0)), inner, base, top);
        break;
    }
}

void tower_add_crown(BuildingSite *site, Aabb roof, Colour colour)
{
    bool mast = site->height > MAST_MIN_HEIGHT && random_chance(&site->random, 50);
    add_crown(site, mast ? CROWN_MAST : CROWN_MACHINE_ROOM, roof, site->height, colour);
}

// Stacks narrowing tiers from the podium to the crown, and returns how many.
static int add_shaft(BuildingSite *site, const Facade *facade, double bottom, double top,
                     CullBounds tiers[MAX_TIERS])
{
    Random *random = &site->random;
    int count = random_int(random, 1, top > 60 ? MAX_TIERS : 2);
    Aabb box = aabb_grow(site->plot, -random_real(random, 1.2, 2.4));
    double step = 0.09 * fmin(aabb_size(box).x, aabb_size(box).z);
    for (int i = 0; i < count; i++) {
        double roof = i == count - 1 ? top : lerp(bottom, top, random_real(random, 0.55, 0.72));
        facade_add_box(site, facade, box, bottom, roof);
        shape_floor(&site->layers[LAYER_SHELL], material_matte(colour_hex(ROOF_COLOUR)), box, roof);
        tiers[i] = (CullBounds){box, roof};
        box = aabb_grow(box, -step);
        bottom = roof;
    }
    return count;
}

void tower_build_faced(BuildingSite *site, Facade shaft, Colour stone)
{
    Random *random = &site->random;
    Facade podium = {.windows = WINDOWS_PIERS,
                     .wall = shaft.windows == WINDOWS_PIERS ? shaft.wall : stone,
                     .parapet = 1.2};
    double podium_top = GROUND_FLOOR + podium.parapet + 3.6 * random_int(random, 1, 3);
    shopfront_add_walls(site, &podium, colour_scaled(podium.wall, 0.6), true, podium_top);
    shape_floor(&site->layers[LAYER_SHELL], material_matte(colour_hex(ROOF_COLOUR)), site->plot,
                podium_top);

    Crown crown =
        (Crown)random_int(random, 0, site->height > MAST_MIN_HEIGHT ? CROWN_MAST : CROWN_STEPS);
    const SkylineOdds *odds = &SKYLINES[site->palette->skyline];
    int roll = random_int(random, 0, 99) - odds->pyramids;
    crown = roll < 0 ? CROWN_PYRAMID : roll < odds->stepped_crowns ? CROWN_STEPS : crown;
    CullBounds tiers[MAX_TIERS] = {0};
    int count = add_shaft(site, &shaft, podium_top, site->height - CROWN_HEIGHTS[crown], tiers);
    add_crown(site, crown, tiers[count - 1].box, tiers[count - 1].height, stone);
    site_add_occluder(site, site->plot, podium_top);
    site_add_occluder(site, tiers[0].box, tiers[0].height);
    if (!site->detailed)
        return;

    Colour coping = colour_mix(stone, colour_hex(0xffffff), 0.3);
    flat_roof_add_box_cornice(site, site->plot, podium_top + random_real(random, 0.1, 0.3), 0.4,
                              coping);
    for (int i = 0; i < count; i++)
        flat_roof_add_box_cornice(site, tiers[i].box, tiers[i].height + 0.2, 0.3, coping);
    Colour canopy = swatch_pick(site->palette->shopfront, random);
    shopfront_add_lobby(site, wall_of(site->plot, NORTH), canopy, GROUND_FLOOR);
    for (Direction side = EAST; side <= WEST; side++)
        if (site_fronts(site, side))
            shopfront_add(site, wall_of(site->plot, side), canopy, GROUND_FLOOR,
                          trade_choose(site, wall_of(site->plot, side)), false);
}

void tower_build(BuildingSite *site)
{
    Colour stone = tower_stone(&site->random);
    tower_build_faced(site, tower_facade(site, stone), stone);
}
