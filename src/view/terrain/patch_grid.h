// The heights from which a patch is meshed.
#pragma once

#include "world/terrain.h"

#define PATCH_CELLS 16 // along a side
#define PATCH_POINTS (PATCH_CELLS + 1)
#define BLOCK_CELLS 4 // along a side of a block, which is what is culled and refined
#define PATCH_BLOCKS (PATCH_CELLS / BLOCK_CELLS)
#define PATCH_APRON 2    // points beyond each side, so that neighbours agree along it
#define TERRAIN_LEVELS 8 // a cell of level 0 is TERRAIN_STEP wide, and each next one twice that

typedef struct {
    int level;
    Vec2i coords; // in patches of that level
} PatchId;

// Which of a world's tiles are used. The landform stands in for the rest.
typedef struct {
    World *world;
    // Those that touch this are waited for, so that pictures repeat. With none, those that are
    // ready.
    const Aabb *awaited;
    double sea_level; // metres, among the world's heights; those of a patch count from it
} TileChoice;

typedef struct {
    PatchId id;
    Vec2 origin; // the north-west corner
    double cell; // metres
    Aabb *tiles; // a list: the parts of it and its apron that are in the chosen tiles
    // A list: the parts of rivers that are too narrow for coarse cells, and so are draped instead.
    ConvexPolygon *reaches;
    TerrainPoint points[PATCH_POINTS + 2 * PATCH_APRON][PATCH_POINTS + 2 * PATCH_APRON];
} PatchGrid;

// The three points of a grid round a place, and the share that each has in it.
typedef struct {
    Vec2i points[3];
    double weights[3];
} GridTriangle;

static inline double patch_cell_size(int level)
{
    return TERRAIN_STEP * (1 << level);
}

Aabb patch_bounds(PatchId id);
PatchId patch_at(int level, Vec2 position);

// How many tiles its grid would be sampled from.
int patch_tile_count(TileChoice tiles, PatchId id);

// Above level 0, points are lowered until no triangle covers a road.
void patch_grid_sample(PatchGrid *grid, TileChoice tiles, PatchId id);
void patch_grid_free(PatchGrid *grid);

typedef struct {
    const Road *road; // lasts until another tile is made
    Aabb area;        // the part of the patch that lies in the road's tile
} PatchRoad;

// Returns a list of the roads in its tiles that may touch it.
PatchRoad *patch_grid_roads(const PatchGrid *grid, World *world);

static inline TerrainPoint patch_grid_point(const PatchGrid *grid, int x, int z)
{
    return grid->points[z + PATCH_APRON][x + PATCH_APRON];
}

// For a place that is measured in cells, and lies in or at the edge of `cell`.
GridTriangle grid_triangle(Vec2i cell, Vec2 place);
