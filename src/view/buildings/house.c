#include "view/buildings/buildings.h"

#include "core/list.h"
#include "view/buildings/facade.h"
#include "view/buildings/roof.h"
#include "world/model/road.h"

#define TWO_STOREYS_FROM 8.0 // metres to the ridge
#define PATH_LENGTH 7.0      // metres: past the deepest front garden

Facade house_facade(BuildingSite *site)
{
    const Palette *palette = site->palette;
    bool brick = random_chance(&site->random, 25);
    return (Facade){.windows = WINDOWS_COTTAGE,
                    .wall = swatch_pick(brick ? palette->brick : palette->plaster, &site->random),
                    .parapet = 0.3};
}

void house_add_porch(BuildingSite *site, Wall wall, double door, Colour tiles)
{
    Roof roof = {.eaves = 2.6,
                 .ridge = 3.2,
                 .overhang = 0.15,
                 .minor = true,
                 .tiles = tiles,
                 .wall = colour_hex(WOODWORK),
                 .boards = colour_hex(WOODWORK)};
    HoledPolygon outline = {0};
    for (int corner = 0; corner < 4; corner++)
        arrput(outline.outline,
               wall_foot(wall, door + (corner % 3 ? -1 : 1), corner < 2 ? 0.9 : 0));
    roof_add(site, &roof, &outline,
             (RoofEdge[]){EDGE_GABLE, EDGE_EAVES, EDGE_PARTY_GABLE, EDGE_EAVES});
    holed_polygon_free(&outline);
}

void house_add_path(BuildingSite *site, Wall wall, double door, double length,
                    const double ground[2])
{
    double near = ground[0] + 0.025, far = ground[1] + 0.025;
    shape_quad(&site->layers[LAYER_FINE],
               material_fading(material_matte(colour_hex(0xb4aca0)), colour_hex(LAWN_GREEN)),
               wall_point(wall, door - 0.7, far, length), wall_point(wall, door + 0.7, far, length),
               wall_point(wall, door + 0.7, near, 0), wall_point(wall, door - 0.7, near, 0));
}

void house_build(BuildingSite *site)
{
    Random *random = &site->random;
    Facade facade = house_facade(site);
    Roof roof = {
        .eaves = site->height >= TWO_STOREYS_FROM ? 5.9 : 3.4,
        .ridge = site->height,
        .overhang = 0.45,
        .tiles = swatch_pick(site->palette->roof, random),
        .wall = facade.wall,
        .boards = colour_hex(WOODWORK),
    };
    facade_add_box(site, &facade, site->plot, 0, roof.eaves);
    Ridge ridge =
        roof_add_gabled(site, &roof, site->plot, aabb_size(site->plot).x < 12.5 ? NORTH : EAST);
    site_add_occluder(site, site->plot, roof.eaves);
    if (!site->detailed)
        return;

    roof_add_chimney(site, ridge);
    Wall wall = wall_of(site->plot, NORTH);
    int bays = facade_bays(&facade, wall.length), middle_bay = bays / 2;
    double door = (middle_bay + 0.5) * wall.length / bays;
    site_add_door(site, wall, door, (Vec2){1.15, 2.15},
                  swatch_pick(site->palette->shopfront, random), facade.wall);
    house_add_porch(site, wall, door, roof.tiles);
    house_add_path(site, wall, door, PATH_LENGTH, (double[]){KERB_HEIGHT, KERB_HEIGHT});
}
