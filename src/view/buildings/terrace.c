#include "view/buildings/buildings.h"

#include "view/buildings/roof.h"
#include "view/buildings/shopfront.h"

#define MANSARD_HEIGHT 2.8 // metres
#define MANSARD_PERCENT 28
#define OFFICE_MIN_HEIGHT 20.0 // metres tall

static const Swatch FLAT_ROOFS = {0x8c8884, 0x7c7c80, 0x9c948c, 0x848c84, 0xa08878, 0x74787c};

static Facade choose_facade(BuildingSite *site)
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

// Balconies on up to three storeys above the first, placed alike on either side of the middle.
static void add_balconies(BuildingSite *site, const Facade *facade, double eaves, Colour colour)
{
    Wall wall = wall_of(site->plot, NORTH);
    int bays = facade_bays(facade->windows, wall.length);
    int storeys = facade_storeys(facade, eaves - GROUND_FLOOR);
    double bay = wall.length / bays, storey = (eaves - GROUND_FLOOR - facade->parapet) / storeys;
    for (int level = 1; level < storeys && level < 4; level++) {
        double floor = GROUND_FLOOR + (level + 0.08) * storey;
        for (int i = 1; i < bays - 1; i += bays % 2 ? 2 : bays - 3)
            wall_add_ledge(&site->layers[LAYER_FINE],
                           material_fading(material_matte(colour), facade->wall), wall,
                           (WallRect){(i + 0.17) * bay, (i + 0.83) * bay, floor, floor + 0.8}, 0.6);
    }
}

void terrace_build(BuildingSite *site)
{
    Random *random = &site->random;
    Facade facade = choose_facade(site);
    Facade shop = {.windows = WINDOWS_SHOP,
                   .wall = swatch_pick(site->palette->shopfront, random),
                   .parapet = FASCIA_HEIGHT};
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
    shape_floor(shell, material_matte(swatch_pick(FLAT_ROOFS, random)), roof, site->height);
    if (!site->detailed)
        return;

    // Neighbours' cornices overlap, so no two are quite level.
    Colour stone = colour_mix(facade.wall, colour_hex(0xf4ecdc), 0.7);
    double top = eaves + random_real(random, 0.1, 0.3);
    roof_add_cornice(site, site->plot, top, random_real(random, 0.3, 0.5), stone);
    roof_add_clutter(site, roof, site->height);
    for (Direction side = NORTH; side <= WEST; side++)
        if (site_fronts(site, side))
            shopfront_add(site, wall_of(site->plot, side), shop.wall);
    if (facade.windows == WINDOWS_TALL && random_chance(random, 45))
        add_balconies(site, &facade, eaves, stone);
}
