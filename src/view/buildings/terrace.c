#include "view/buildings/buildings.h"

#include "view/buildings/flat_roof.h"
#include "view/buildings/shopfront.h"

#define MANSARD_HEIGHT 2.8 // metres
#define MANSARD_PERCENT 28
#define OFFICE_MIN_HEIGHT 20.0 // metres tall

Facade terrace_facade(BuildingSite *site)
{
    Random *random = &site->random;
    if (site->height >= OFFICE_MIN_HEIGHT && random_chance(random, 35))
        return (Facade){.windows = WINDOWS_RIBBON,
                        .wall = swatch_pick(site->palette->plaster, random),
                        .parapet = 1.1};
    if (random_chance(random, 45))
        return (Facade){.windows = WINDOWS_SASH,
                        .wall = swatch_pick(site->palette->brick, random),
                        .parapet = 1.1};
    return (Facade){.windows = WINDOWS_TALL,
                    .wall = swatch_pick(site->palette->plaster, random),
                    .parapet = 1.1};
}

void terrace_build(BuildingSite *site)
{
    Random *random = &site->random;
    Facade facade = terrace_facade(site);
    Facade shop = shopfront_facade(swatch_pick(site->palette->shopfront, random), GROUND_FLOOR);
    bool mansard = facade.windows != WINDOWS_RIBBON && site->height > 13 &&
                   random_chance(random, MANSARD_PERCENT);
    double eaves = site->height - (mansard ? MANSARD_HEIGHT : 0);
    facade_add_with_shops(site, &facade, &shop, eaves);
    site_add_occluder(site, site->plot, eaves);

    Mesh *shell = &site->layers[LAYER_SHELL];
    Aabb roof = aabb_grow(site->plot, mansard ? -1.5 : 0);
    if (mansard)
        shape_sides(shell, material_matte(swatch_pick(site->palette->roof, random)), site->plot,
                    eaves, roof, site->height);
    shape_floor(shell, material_matte(flat_roof_colour(random)), roof, site->height);
    if (!site->detailed)
        return;

    // Neighbours' cornices overlap, so no two are quite level.
    Colour stone = colour_mix(facade.wall, colour_hex(0xf4ecdc), 0.7);
    double top = eaves + random_real(random, 0.1, 0.3);
    flat_roof_add_box_cornice(site, site->plot, top, random_real(random, 0.3, 0.5), stone);
    HoledPolygon outline = site_box_polygon(roof);
    flat_roof_add_clutter(site, &outline, site->height);
    holed_polygon_free(&outline);
    for (Direction side = NORTH; side <= WEST; side++)
        if (site_fronts(site, side))
            shopfront_add(site, wall_of(site->plot, side), shop.wall, GROUND_FLOOR,
                          shopfront_trade(site, wall_of(site->plot, side)), false);
    if (facade.windows == WINDOWS_TALL && random_chance(random, 45))
        facade_add_balconies(site, &facade, wall_of(site->plot, NORTH), GROUND_FLOOR, eaves, stone);
}
