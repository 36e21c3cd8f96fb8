// A square of the terrain's quadtree, meshed at one level of detail. Each vertex also holds how the
// next coarser level looks there, and shaders/terrain.glsl morphs it to that with distance.
#pragma once

#include "view/terrain/ground_palette.h"
#include "view/terrain/patch_grid.h"

// Its arrays of four are for its sides, clockwise from north.
typedef struct {
    Span plain, layered; // of the ground, for SHADER_PLAIN_TERRAIN and SHADER_TERRAIN
    Span buried;         // the rest of it, which lies under streets
    Span water;
    Span seams[4], water_seams[4]; // upright triangles that close the gaps to a coarser neighbour
    float low, high; // metres: bounds on its ground and water, among the world's heights
    float ridges[4]; // metres: the lowest ground between its middle and that of each side
} PatchBlock;

typedef struct {
    PatchId id;
    Mesh ground; // starts with the points of its grid, row by row
    Mesh water;
    PatchBlock blocks[PATCH_BLOCKS][PATCH_BLOCKS]; // by z, then x
    int tiles;                                     // `patch_tile_count` when it was made
    int parent_mesh;                               // the id of the ground that it morphs to
} Patch;

// `parent` is NULL at the coarsest level.
Patch *patch_new(TileChoice tiles, const GroundPalette *palette, PatchId id, const Patch *parent);
void patch_free(Patch *patch);
