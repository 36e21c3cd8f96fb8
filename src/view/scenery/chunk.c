#include "view/scenery/chunk.h"

#include <glib.h>

#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/props/planting.h"
#include "view/streets/pavement.h"
#include "world/block.h"
#include "world/stream.h"

#define TRIM_REACH 2.5 // metres by which awnings and canopies stick out
#define ROOF_CLUTTER 5.0

// Metres: no less than the tallest thing in each.
static const double CEILINGS[] = {
    [DISTRICT_TOWERS] = 220,   [DISTRICT_SHOPS] = 60, [DISTRICT_HOUSES] = 12,
    [DISTRICT_WORKS] = 42,     [DISTRICT_PARK] = 12,  [DISTRICT_SQUARE] = 10,
    [DISTRICT_LANDMARK] = 220,
};
static const double MEADOW_CEILING = 15;

Chunk *chunk_new_empty(Aabb box, unsigned slice_key)
{
    Chunk *chunk = g_new(Chunk, 1);
    *chunk = (Chunk){aabb_grow(box, CHUNK_OVERHANG), MEADOW_CEILING, aabb_centre(box), slice_key};
    return chunk;
}

ChunkMark chunk_mark(const Chunk *chunk)
{
    ChunkMark mark;
    for (int i = 0; i < LAYER_COUNT; i++) {
        mark.vertices[i] = arrlenu(chunk->layers[i].vertices);
        mark.indices[i] = (int)arrlen(chunk->layers[i].indices);
    }
    return mark;
}

void chunk_place_building(Chunk *chunk, ChunkMark mark, Pose pose, CullBounds bounds)
{
    Building building = {bounds.box, bounds.height};
    mat4s place = glms_translate_make(at_height(vec2_sub(pose.position, chunk->origin), 0));
    place = glms_rotate_y(place, (float)-pose.heading);
    for (int i = 0; i < LAYER_COUNT; i++) {
        mesh_transform(&chunk->layers[i], mark.vertices[i], place);
        building.spans[i] = mesh_span_from(&chunk->layers[i], mark.indices[i]);
    }
    arrput(chunk->buildings, building);
    chunk->height = fmax(chunk->height, building.height);
}

CullBounds chunk_estimate(World *world, ParcelId id)
{
    if (id.block == NO_BLOCK)
        return (CullBounds){rect_box(meadow_patch_bounds(id.place)), MEADOW_CEILING};
    const Block *block = &world_town(world, id.place)->blocks[id.block];
    return (CullBounds){rect_box(block->kerb), CEILINGS[block->district]};
}

static void build(BuildingSite *site, const Thing *thing, const Block *block)
{
    if (thing->solid.kind == SOLID_SIGN || !block)
        town_sign_build(site);
    else if (thing->solid.kind == SOLID_CONTAINER)
        container_build(site);
    else if (block->district == DISTRICT_LANDMARK)
        landmark_build(site);
    else if (block->district == DISTRICT_HOUSES)
        house_build(site);
    else if (block->district == DISTRICT_WORKS)
        factory_build(site);
    else if (site->height >= TOWER_MIN_HEIGHT && site->plot.max.x >= 8 && site->plot.max.z >= 8)
        tower_build(site);
    else
        terrace_build(site);
}

// For a box centred on the origin, this is a turn to face that way, or back.
static Aabb turned_box(Aabb box, Direction facing)
{
    if (direction_axis(facing) == AXIS_Z)
        return box;
    return (Aabb){{box.min.z, box.min.x}, {box.max.z, box.max.x}};
}

// Takes a site that lacks only what depends on the thing.
static void add_building(Chunk *chunk, BuildingSite site, const Thing *thing, const Block *block)
{
    Vec2 centre = aabb_centre(thing->solid.box);
    site.plot = turned_box(aabb_moved(thing->solid.box, vec2_scale(centre, -1)), thing->facing);
    site.height = thing->solid.height;
    site.fronts = (thing->fronts | thing->fronts << 4) >> thing->facing;
    site.number = 11 * chunk->slice_key + (unsigned)arrlen(chunk->buildings);
    site.random = (Random){thing->look};

    bool broad =
        block && (block->district == DISTRICT_LANDMARK || block->district == DISTRICT_HOUSES);
    CullBounds bounds = {aabb_grow(thing->solid.box, broad ? CHUNK_OVERHANG : TRIM_REACH),
                         site.height + (site.detailed ? ROOF_CLUTTER : 0)};
    ChunkMark mark = chunk_mark(chunk);
    build(&site, thing, block);
    chunk_place_building(chunk, mark, (Pose){centre, direction_heading(thing->facing)}, bounds);
    for (const Occluder *occluder = site.occluders; occluder < site.occluders + site.occluder_count;
         occluder++)
        arrput(chunk->occluders,
               ((Occluder){aabb_moved(turned_box(occluder->box, thing->facing), centre),
                           occluder->height}));
}

static void add_things(Chunk *chunk, const Parcel *parcel, const BuildingSite *site,
                       const Block *block)
{
    list_each (thing, parcel->things) {
        if (prop_has_model(thing->solid.kind)) {
            arrput(chunk->props, prop_of_thing(thing, site->palette, !block));
            continue;
        }
        add_building(chunk, *site, thing, block);
        if (site->detailed && block && block->district == DISTRICT_HOUSES)
            planting_border(thing, site->palette, &chunk->plants);
    }
}

static void lay_block(Chunk *chunk, const Block *block, bool detailed)
{
    pavement_add(&chunk->paving, block, detailed);
    pavement_add_lawns(&chunk->lawns, block);
    list_each (prop, chunk->props)
        prop->ground = KERB_HEIGHT;
    list_each (plant, chunk->plants)
        plant->ground = KERB_HEIGHT;
}

static bool is_grass(void *world, Vec2 position)
{
    Ground ground = world_ground(world, position);
    return ground == GROUND_LAWN || ground == GROUND_MEADOW;
}

Chunk *chunk_new(World *world, ParcelId id, bool detailed, Font *font)
{
    Aabb box = chunk_estimate(world, id).box;
    Chunk *chunk = chunk_new_empty(box, (unsigned)(id.place.x + 7 * id.place.z + id.block));

    const Town *town = world_town_at(world, chunk->origin);
    const Block *block = id.block == NO_BLOCK ? NULL : &town->blocks[id.block];
    BuildingSite site = {chunk->layers, .detailed = detailed, .town = town,
                         .palette = palette_of(town), .font = font};
    add_things(chunk, world_parcel(world, id), &site, block);
    if (detailed && (!block || block_court_width(block) > 0))
        planting_scatter((GrassQuery){is_grass, world}, box, site.palette,
                         stream_at(town->seed, STREAM_FLOWERS, spot_at(box.min)), &chunk->plants);
    if (block)
        lay_block(chunk, block, detailed);
    return chunk_finish(chunk);
}

Chunk *chunk_finish(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_shrink(&chunk->layers[i]);
    return chunk;
}

void chunk_free(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_free(&chunk->layers[i]);
    mesh_free(&chunk->paving);
    mesh_free(&chunk->lawns);
    arrfree(chunk->buildings);
    arrfree(chunk->occluders);
    arrfree(chunk->props);
    arrfree(chunk->plants);
    g_free(chunk);
}
