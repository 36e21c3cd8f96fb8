#include "world/world.h"

#include <glib.h>

#include "core/cache.h"
#include "core/list.h"
#include "world/block.h"
#include "world/stream.h"

#define TOWNS_KEPT 48
#define ROADS_KEPT 96
#define PARCELS_KEPT 128

#define START_LANE 1.75    // metres right of the centre line
#define SHOULDER 8         // decimetres beside a country road that still drive as road
#define OPENING_BEFORE 122 // metres before the south gate

static const Vec2i HOME = {{0, 0}};

struct World {
    uint64_t seed;
    Cache *towns, *roads, *parcels;
    ParcelId *nearby; // scratch
};

static void drop_town(void *town)
{
    town_free(town);
}

static void drop_road(void *road)
{
    country_road_free(road);
}

static void drop_parcel(void *parcel)
{
    parcel_free(parcel);
}

World *world_new(uint64_t seed)
{
    World *world = g_new0(World, 1);
    world->seed = seed;
    world->towns = cache_new(TOWNS_KEPT, drop_town);
    world->roads = cache_new(ROADS_KEPT, drop_road);
    world->parcels = cache_new(PARCELS_KEPT, drop_parcel);
    return world;
}

void world_free(World *world)
{
    cache_free(world->towns);
    cache_free(world->roads);
    cache_free(world->parcels);
    arrfree(world->nearby);
    g_free(world);
}

Pose world_start(uint64_t seed)
{
    Town *home = town_new(seed, HOME);
    Vec2i junction = rect_centre(town_junction(home, spot_moved(home->centre, SOUTH, 1)));
    town_free(home);
    Random random = stream_at(seed, STREAM_START, HOME);
    return (Pose){{START_LANE, to_metres(junction.z) + random_int(&random, 20, 50)}, 0};
}

Pose world_country_start(uint64_t seed)
{
    Town *home = town_new(seed, HOME);
    int edge = home->bounds.min.z;
    town_free(home);
    return (Pose){{START_LANE, to_metres(edge - COUNTRY_ROAD_STRAIGHT / 2)}, 0};
}

Pose world_opening(World *world)
{
    return (Pose){{0, to_metres(world_town(world, HOME)->bounds.max.z) + OPENING_BEFORE}, 0};
}

const Town *world_town(World *world, Vec2i region)
{
    CacheKey key = {region.x, region.z};
    Town *town = cache_find(world->towns, key);
    return town ? town : cache_add(world->towns, key, town_new(world->seed, region));
}

const Town *world_town_at(World *world, Vec2 position)
{
    return world_town(world, region_at(spot_at(position)));
}

const CountryRoad *world_country_road(World *world, Vec2i region, Direction direction)
{
    Axis axis = direction_axis(direction);
    Vec2i first = direction_sign(direction) > 0 ? region : spot_moved(region, direction, 1);
    CacheKey key = {first.x, first.z, (int)axis};
    CountryRoad *road = cache_find(world->roads, key);
    if (road)
        return road;
    const Town *from = world_town(world, first);
    const Town *to = world_town(world, spot_moved(first, direction_along(axis), 1));
    return cache_add(world->roads, key, country_road_new(from, to, axis));
}

static Region region_holding(World *world, Vec2i spot)
{
    Region region = {world_town(world, region_at(spot))};
    for (Direction way = NORTH; way <= WEST; way++)
        region.roads[way] = world_country_road(world, region.town->region, way);
    return region;
}

const Parcel *world_parcel(World *world, ParcelId id)
{
    CacheKey key = {id.place.x, id.place.z, id.block};
    Parcel *parcel = cache_find(world->parcels, key);
    if (parcel)
        return parcel;
    if (id.block == NO_BLOCK) {
        Region region = region_holding(world, meadow_patch_bounds(id.place).min);
        parcel = meadow_populate(&region, id.place);
    } else {
        const Town *town = world_town(world, id.place);
        parcel = block_furnish(town, &town->blocks[id.block]);
    }
    return cache_add(world->parcels, key, parcel);
}

Rect world_regions(Aabb area)
{
    Rect covered = rect_covering(area);
    return (Rect){region_at(covered.min), region_at(covered.max)};
}

static void find_town_blocks(const Town *town, Rect area, ParcelId **list)
{
    Vec2i first = town_cell_at(town, area.min), last = town_cell_at(town, area.max);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            int index = town_block(town, (Vec2i){{x, z}});
            if (index == NO_BLOCK)
                continue;
            // A block of several cells is listed at the first of them that the area reaches.
            const Block *block = &town->blocks[index];
            if (x == MAX(first.x, block->junctions.min.x) &&
                z == MAX(first.z, block->junctions.min.z) && rect_touches(block->kerb, area))
                arrput(*list, ((ParcelId){town->region, index}));
        }
    }
}

void world_find_blocks(World *world, Aabb area, ParcelId **list)
{
    Rect regions = world_regions(area);
    for (int x = regions.min.x; x <= regions.max.x; x++)
        for (int z = regions.min.z; z <= regions.max.z; z++)
            find_town_blocks(world_town(world, (Vec2i){{x, z}}), rect_covering(area), list);
}

void world_find_patches(Aabb area, ParcelId **list)
{
    Rect rect = rect_covering(area);
    Vec2i last = {{floor_divide(rect.max.x, PATCH_SIDE), floor_divide(rect.max.z, PATCH_SIDE)}};
    for (int x = floor_divide(rect.min.x, PATCH_SIDE); x <= last.x; x++)
        for (int z = floor_divide(rect.min.z, PATCH_SIDE); z <= last.z; z++)
            arrput(*list, ((ParcelId){{{x, z}}, NO_BLOCK}));
}

void world_find_solids(World *world, Aabb area, Solid **list)
{
    list_clear(world->nearby);
    world_find_blocks(world, area, &world->nearby);
    world_find_patches(area, &world->nearby);
    list_each (id, world->nearby) {
        const Parcel *parcel = world_parcel(world, *id);
        list_each (thing, parcel->things)
            if (aabb_touches(thing->solid.box, area))
                arrput(*list, thing->solid);
    }
}

Ground world_ground(World *world, Vec2 position)
{
    Vec2i spot = spot_at(position);
    Region region = region_holding(world, spot);
    int index = town_block(region.town, town_cell_at(region.town, spot));
    if (index != NO_BLOCK) {
        const Block *block = &region.town->blocks[index];
        if (!block_covers(block, spot))
            return GROUND_ROAD;
        return block_has_lawn_at(block, spot) ? GROUND_LAWN : GROUND_PAVEMENT;
    }
    bool on_road = town_touches(region.town, rect_around(spot, SHOULDER)) ||
                   region_road_near(&region, spot, COUNTRY_ROAD_WIDTH / 2 + SHOULDER);
    return on_road ? GROUND_ROAD : GROUND_MEADOW;
}
