#include "view/buildings/buildings.h"

#include "view/buildings/facade.h"
#include "view/buildings/roof.h"
#include "view/streets/pavement.h"
#include "view/terrain/backdrop.h"

#define TWO_STOREYS_FROM 8.0 // metres to the ridge
#define PATH_LENGTH 7.0      // metres: past the deepest front garden

static const uint32_t WOODWORK = 0xf2ece0;

static void add_porch(BuildingSite *site, const Roof *roof, Colour door_colour)
{
    Wall wall = wall_of(site->plot, NORTH);
    int bays = facade_bays(WINDOWS_COTTAGE, wall.length), middle_bay = bays / 2;
    double door = (middle_bay + 0.5) * wall.length / bays;
    site_add_door(site, wall, door, (Vec2){1.15, 2.15}, door_colour, roof->wall);

    double x = wall.left.x - door, front = site->plot.min.z;
    Roof canopy = {
        .box = {{x - 1, front - 0.9}, {x + 1, front}},
        .gable = NORTH,
        .eaves = 2.6,
        .ridge = 3.2,
        .overhang = 0.15,
        .tiles = roof->tiles,
        .wall = colour_hex(WOODWORK),
    };
    roof_add_gabled(&site->layers[LAYER_TRIM], &canopy);
    roof_add_edges(&site->layers[LAYER_FINE], &canopy, colour_hex(WOODWORK));
    shape_floor(&site->layers[LAYER_FINE],
                material_fading(material_matte(colour_hex(0xb4aca0)), material_lawn().colour),
                (Aabb){{x - 0.7, front - PATH_LENGTH}, {x + 0.7, front}}, KERB_HEIGHT + 0.025);
}

static void add_chimney(BuildingSite *site, const Roof *roof)
{
    Vertex material =
        material_sinking(material_matte(swatch_pick(site->palette->brick, &site->random)), 2);
    Wall end = wall_of(site->plot, roof->gable);
    vec3s foot = wall_point(end, end.length * 0.38, 0, -2);
    shape_block(&site->layers[LAYER_TRIM], material, aabb_around((Vec2){foot.x, foot.z}, 0.45),
                roof->eaves, roof->ridge + 0.7);
}

void house_build(BuildingSite *site)
{
    Random *random = &site->random;
    const Palette *palette = site->palette;
    Facade facade = {.windows = WINDOWS_COTTAGE, .parapet = 0.3};
    bool brick = random_chance(random, 25);
    facade.wall = swatch_pick(brick ? palette->brick : palette->plaster, random);
    Roof roof = {
        .box = site->plot,
        .gable = aabb_size(site->plot).x < 12.5 ? NORTH : EAST,
        .eaves = site->height >= TWO_STOREYS_FROM ? 5.9 : 3.4,
        .ridge = site->height,
        .overhang = 0.45,
        .tiles = swatch_pick(palette->roof, random),
        .wall = facade.wall,
    };
    facade_add_box(site, &facade, site->plot, 0, roof.eaves);
    roof_add_gabled(&site->layers[LAYER_SHELL], &roof);
    site_add_occluder(site, site->plot, roof.eaves);
    if (!site->detailed)
        return;

    roof_add_edges(&site->layers[LAYER_FINE], &roof, colour_hex(WOODWORK));
    add_chimney(site, &roof);
    add_porch(site, &roof, swatch_pick(palette->shopfront, random));
}
