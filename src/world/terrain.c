#include "world/terrain.h"

#include <glib.h>

#include "world/model/lattice.h"

#define CACHE_SIDE 64U // points of the lattice

// A car and its camera ask for the same few points for many ticks.
typedef struct LatticeCache {
    struct CachedPoint {
        bool known;
        Vec2i coords;
        TerrainPoint terrain;
    } points[CACHE_SIDE][CACHE_SIDE];
} LatticeCache;

TerrainPoint world_terrain_at(World *world, Vec2 position)
{
    const WorldSource *source = world_source(world);
    return source->terrain_at ? source->terrain_at(source, world_tile_at(world, position), position)
                              : (TerrainPoint){0};
}

TerrainPoint world_landform_at(const World *world, Vec2 position)
{
    const WorldSource *source = world_source(world);
    return source->terrain_at ? source->terrain_at(source, NULL, position) : (TerrainPoint){0};
}

static TerrainPoint lattice_point(World *world, Vec2 position)
{
    WorldScratch *scratch = world_scratch(world);
    if (!scratch->lattice)
        scratch->lattice = g_new0(LatticeCache, 1);
    Vec2i coords = {(int)(position.x / TERRAIN_STEP), (int)(position.z / TERRAIN_STEP)};
    struct CachedPoint *point =
        &scratch->lattice->points[(unsigned)coords.z % CACHE_SIDE][(unsigned)coords.x % CACHE_SIDE];
    if (!point->known || !vec2i_equal(point->coords, coords))
        *point = (struct CachedPoint){true, coords, world_terrain_at(world, position)};
    return point->terrain;
}

TerrainSurface world_terrain_surface(World *world, Vec2 position)
{
    if (!world_has_terrain(world))
        return (TerrainSurface){0};
    LatticeTriangle triangle = lattice_triangle_at(position);
    TerrainPoint points[3];
    for (int i = 0; i < 3; i++)
        points[i] = lattice_point(world, triangle.corners[i]);
    return lattice_surface(triangle, points, position);
}

static double surface_height(void *world, Vec2 position)
{
    TerrainSurface terrain = world_terrain_surface(world, position);
    return fmax(terrain.height, terrain.water);
}

HeightField world_surface(World *world)
{
    return (HeightField){world_has_terrain(world) ? surface_height : NULL, world};
}

Vegetation world_vegetation_at(const World *world, Vec2 position)
{
    return world_source(world)->vegetation_at(world_source(world), position);
}
