#include "view/buildings/buildings.h"

#include "view/buildings/flat_roof.h"
#include "view/buildings/roof.h"
#include "view/buildings/shopfront.h"

#define MANSARD_HEIGHT 2.8     // metres
#define GABLE_HEIGHT 5.5       // metres
#define GABLE_WIDTH 9.0        // metres, roughly
#define OFFICE_MIN_HEIGHT 20.0 // metres tall

Facade terrace_facade(BuildingSite *site)
{
    Random *random = &site->random;
    const SkylineOdds *odds = &SKYLINES[site->palette->skyline];
    if (site->height >= OFFICE_MIN_HEIGHT && random_chance(random, odds->offices))
        return (Facade){.windows = WINDOWS_RIBBON,
                        .wall = swatch_pick(site->palette->plaster, random),
                        .parapet = 1.1};
    if (random_chance(random, odds->brick))
        return (Facade){.windows = WINDOWS_SASH,
                        .wall = swatch_pick(site->palette->brick, random),
                        .parapet = 1.1};
    return (Facade){.windows = WINDOWS_TALL,
                    .wall = swatch_pick(site->palette->plaster, random),
                    .parapet = 1.1};
}

// Side by side, facing the street.
static void add_gables(BuildingSite *site, Colour wall, double eaves)
{
    Roof roof = {.eaves = eaves,
                 .ridge = site->height,
                 .overhang = 0.2,
                 .tiles = swatch_pick(site->palette->roof, &site->random),
                 .wall = wall,
                 .boards = colour_hex(WOODWORK)};
    Aabb plot = site->plot;
    double count = fmax(1, round(aabb_size(plot).x / GABLE_WIDTH));
    for (int i = 0; i < count; i++)
        roof_add_gabled(site, &roof,
                        (Aabb){{lerp(plot.min.x, plot.max.x, i / count), plot.min.z},
                               {lerp(plot.min.x, plot.max.x, (i + 1) / count), plot.max.z}},
                        NORTH);
}

static void add_flat_top(BuildingSite *site, double eaves)
{
    Mesh *shell = &site->layers[LAYER_SHELL];
    bool mansard = eaves < site->height;
    Aabb roof = aabb_grow(site->plot, mansard ? -1.5 : 0);
    if (mansard)
        shape_sides(shell, material_matte(swatch_pick(site->palette->roof, &site->random)),
                    site->plot, eaves, roof, site->height);
    shape_floor(shell, material_matte(flat_roof_colour(&site->random)), roof, site->height);
    if (!site->detailed)
        return;
    HoledPolygon outline = site_box_polygon(roof);
    flat_roof_add_clutter(site, &outline, site->height);
    holed_polygon_free(&outline);
}

void terrace_build(BuildingSite *site)
{
    Random *random = &site->random;
    const SkylineOdds *odds = &SKYLINES[site->palette->skyline];
    Facade facade = terrace_facade(site);
    Colour shop = swatch_pick(site->palette->shopfront, random);
    bool may_slope = facade.windows != WINDOWS_RIBBON && site->height > 13;
    bool mansard = may_slope && random_chance(random, odds->mansards);
    bool gabled = may_slope && site->height > 15 && random_chance(random, odds->gables);
    double eaves = site->height - (gabled ? GABLE_HEIGHT : mansard ? MANSARD_HEIGHT : 0);
    shopfront_add_walls(site, &facade, shop, false, eaves);
    site_add_occluder(site, site->plot, eaves);
    if (gabled)
        add_gables(site, facade.wall, eaves);
    else
        add_flat_top(site, eaves);
    if (!site->detailed)
        return;

    // Neighbours' cornices overlap, so no two are quite level.
    Colour stone = colour_mix(facade.wall, colour_hex(0xf4ecdc), 0.7);
    double top = eaves + random_real(random, 0.1, 0.3);
    flat_roof_add_box_cornice(site, site->plot, top, random_real(random, 0.3, 0.5), stone);
    for (Direction side = NORTH; side <= WEST; side++)
        if (site_fronts(site, side))
            shopfront_add(site, wall_of(site->plot, side), shop, GROUND_FLOOR,
                          trade_choose(site, wall_of(site->plot, side)), false);
    if (facade.windows == WINDOWS_TALL && random_chance(random, 45))
        facade_add_balconies(site, &facade, wall_of(site->plot, NORTH), GROUND_FLOOR, eaves, stone);
}
