#include "world/terrain.h"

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

TerrainSurface world_terrain_surface(World *world, Vec2 position)
{
    return world_has_terrain(world)
               ? tile_terrain_surface(world_source(world), world_tile_at(world, position), position)
               : (TerrainSurface){0};
}

Vegetation world_vegetation_at(const World *world, Vec2 position)
{
    return world_source(world)->vegetation_at(world_source(world), position);
}
