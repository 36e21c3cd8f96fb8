// A world's terrain, as cut and filled for its roads. A flat world's is at height 0, and dry: its
// water is ground cover.
#pragma once

#include "core/geometry/height_field.h"
#include "world/world.h"

static inline bool world_has_terrain(const World *world)
{
    return world_source(world)->terrain_at != NULL;
}

TerrainPoint world_terrain_at(World *world, Vec2 position);

// Its broad shape, with no rivers, lakes or grading. It needs no tile, so it serves far afield.
TerrainPoint world_landform_at(const World *world, Vec2 position);

// On the triangles of the finest mesh, which is what a car meets.
TerrainSurface world_terrain_surface(World *world, Vec2 position);

// The same, or the water over it. It lasts as long as the world.
HeightField world_surface(World *world);

// For a world that has terrain. It needs no tile.
Vegetation world_vegetation_at(const World *world, Vec2 position);
