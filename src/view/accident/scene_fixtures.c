#include "view/accident/scene_fixtures.h"

#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/buildings/facade.h"

// Metres.
#define SMALLEST_BUILDING 3.0 // anything lower or thinner is a wall
#define HOUSE_UP_TO 16.0      // across
#define SHOP_FROM 8.5         // tall
#define TOWER_PLOT 16.0
#define LARGEST_ORNATE 300.0
#define ORNAMENT_REACH 5.0

static void wall_build(BuildingSite *site)
{
    Mesh *shell = &site->layers[LAYER_SHELL];
    double coping = site->height * 0.92;
    shape_sides(shell, material_matte(swatch_pick(site->palette->brick, &site->random)), site->plot,
                0, site->plot, coping);
    shape_block(shell, material_matte(colour_hex(0xd8d0c0)), site->plot, coping, site->height);
}

// Too low for flats over a shop.
static void low_block_build(BuildingSite *site)
{
    Facade facade = {WINDOWS_SASH, swatch_pick(site->palette->brick, &site->random),
                     .parapet = 0.6};
    facade_wrap(site, &facade, site->plot, 0, site->height);
    shape_floor(&site->layers[LAYER_SHELL], material_matte(colour_hex(0x8c8884)), site->plot,
                site->height);
    site_add_occluder(site, site->plot, site->height);
}

static void build(BuildingSite *site)
{
    Vec2 size = aabb_size(site->plot);
    double least = fmin(size.x, size.z), most = fmax(size.x, size.z);
    if (fmin(least, site->height) < SMALLEST_BUILDING)
        wall_build(site);
    else if (site->height >= TOWER_FROM && least >= TOWER_PLOT && site->detailed)
        tower_build(site);
    else if (site->height >= SHOP_FROM)
        terrace_build(site);
    else if (site->height >= 2 * SMALLEST_BUILDING && most <= HOUSE_UP_TO)
        house_build(site);
    else
        low_block_build(site);
}

void scene_add_solid(Chunk *chunk, Font *font, const Palette *palette, const Solid *solid)
{
    Vec2 centre = aabb_centre(solid->box);
    Random random = random_at(0, 0, llround(centre.x), llround(centre.z));
    if (prop_is_modelled(solid->kind)) {
        Thing thing = {*solid, .look = random_next(&random)};
        arrput(chunk->props, prop_of_thing(&thing, palette, false));
        chunk->height = fmax(chunk->height, solid->height);
        return;
    }
    BuildingSite site = {chunk->layers,
                         aabb_moved(solid->box, vec2_scale(centre, -1)),
                         solid->height,
                         .fronts = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST,
                         .detailed = fmax(vec2_length(aabb_size(solid->box)), solid->height) <
                                     LARGEST_ORNATE,
                         .random = random,
                         .number = (unsigned)random.state,
                         .palette = palette,
                         .font = font};
    ChunkMark mark = chunk_mark(chunk);
    build(&site);
    chunk_place_building(
        chunk, mark, (Pose){centre},
        (CullBounds){aabb_grow(solid->box, CHUNK_OVERHANG), solid->height + ORNAMENT_REACH});
    for (const Occluder *occluder = site.occluders; occluder < site.occluders + site.occluder_count;
         occluder++)
        arrput(chunk->occluders, ((Occluder){aabb_moved(occluder->box, centre), occluder->height}));
}

void scene_add_sign(Chunk *chunk, const SceneSign *sign, int number)
{
    Prop prop = {sign->kind == SIGN_LIGHT ? PART_SIGNAL : PART_STOP_SIGN, sign->pose, .scale = 1,
                 .paint = PAINT_PLAIN, .number = number};
    arrput(chunk->props, prop);
}
