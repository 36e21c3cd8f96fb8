#include "view/city/world_chunk.h"

#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/props/planting.h"
#include "view/streets/pavement.h"
#include "world/ground.h"
#include "world/model/stream.h"

#define TOWER_PLOT 8.0 // metres: the least half width of a tower

static bool is_in(const Parcel *parcel, District district)
{
    return parcel->kind == PARCEL_BLOCK && parcel->district == district;
}

static void build(BuildingSite *site, const WorldObject *object, const Parcel *parcel)
{
    if (object->solid.kind == SOLID_SIGN)
        town_sign_build(site);
    else if (object->solid.kind == SOLID_CONTAINER)
        container_build(site);
    else if (is_in(parcel, DISTRICT_LANDMARK))
        landmark_build(site);
    else if (is_in(parcel, DISTRICT_HOUSES))
        house_build(site);
    else if (is_in(parcel, DISTRICT_WORKS))
        factory_build(site);
    else if (site->height >= TOWER_MIN_HEIGHT &&
             fmin(site->plot.max.x, site->plot.max.z) >= TOWER_PLOT)
        tower_build(site);
    else
        terrace_build(site);
}

// `site` lacks only what depends on the thing.
static void add_building(Chunk *chunk, BuildingSite site, const WorldObject *object,
                         const Parcel *parcel)
{
    site.plot = object_plot(object);
    site.height = object->solid.height;
    site.fronts = object->fronts;
    site.number = 11 * chunk->slice_key + (unsigned)arrlen(chunk->buildings);
    site.random = (Random){object->appearance};

    ChunkMark mark = chunk_mark(chunk);
    Pose pose = {aabb_centre(object->solid.box), object->heading};
    if (object->plan) {
        pose.heading = 0;
        plan_build(&site, object->plan, pose.position);
    } else {
        build(&site, object, parcel);
    }
    chunk_place_building(chunk, mark, pose);
}

static void add_objects(Chunk *chunk, const WorldObject *objects, const BuildingSite *site,
                        const Parcel *parcel)
{
    list_each (object, objects) {
        if (prop_has_model(object->solid.kind)) {
            arrput(chunk->props,
                   prop_of_object(object, site->palette, parcel->kind == PARCEL_FIELD));
            continue;
        }
        if (object->solid.kind == SOLID_BUILDING_PART)
            continue;
        add_building(chunk, *site, object, parcel);
        if (site->detailed && is_in(parcel, DISTRICT_HOUSES))
            planting_border(object, site->palette, &chunk->plants);
    }
}

static void add_block_ground(Chunk *chunk, const Parcel *block, bool detailed)
{
    pavement_add(&chunk->ground.paving, block, chunk->origin, detailed);
    list_each (prop, chunk->props)
        prop->ground = KERB_HEIGHT;
    list_each (plant, chunk->plants)
        plant->ground = KERB_HEIGHT;
}

static bool is_grass(void *world, Vec2 position)
{
    return ground_surface(ground_at(world, position, 0)) == SURFACE_GRASS;
}

// Neighbouring towns never share one.
static const Palette *palette_of_town(uint64_t seed, const Town *town)
{
    uint64_t first = stream_at(seed, STREAM_APPEARANCE, (Vec2i){0, 0}).state;
    return palette_numbered(first + (uint64_t)town->id.tile.x + 2 * (uint64_t)town->id.tile.z +
                            (uint64_t)town->id.number);
}

Chunk *world_chunk_new(World *world, FeatureId id, bool detailed, Font *font)
{
    const Parcel *parcel = world_parcel(world, id);
    Chunk *chunk =
        chunk_new_empty(parcel->bounds, (unsigned)(id.tile.x + 7 * id.tile.z + id.number));

    uint64_t seed = world_source(world)->seed;
    const Town *town = world_town_at(world, chunk->origin);
    BuildingSite site = {.layers = chunk->layers,
                         .occluders = &chunk->occluders,
                         .detailed = detailed,
                         .town = town,
                         .palette = palette_of_town(seed, town),
                         .font = font};
    add_objects(chunk, world_objects(world, id), &site, parcel);
    bool has_flowers = parcel->kind == PARCEL_FIELD || is_in(parcel, DISTRICT_PARK) ||
                       is_in(parcel, DISTRICT_LANDMARK);
    if (detailed && has_flowers)
        planting_scatter((GrassQuery){is_grass, world}, parcel->bounds, site.palette,
                         stream_at(seed, STREAM_FLOWERS, nearest_decimetres(parcel->bounds.min)),
                         &chunk->plants);
    if (parcel->kind == PARCEL_BLOCK)
        add_block_ground(chunk, parcel, detailed);
    cover_add(&chunk->ground, parcel, chunk->origin, detailed);
    return chunk_finish(chunk);
}
