// Lays ground cover and far rivers over a patch of terrain, cut to fit its triangles. Cover
// that is too fine for the patch tints its points instead.
#pragma once

#include "draw/mesh.h"
#include "view/terrain/ground_palette.h"
#include "view/terrain/patch_grid.h"

// Its arrays go by z, then x. `(Drape){0}` is empty.
typedef struct {
    uint32_t *indices[PATCH_BLOCKS][PATCH_BLOCKS]; // lists of triangles, the topmost first
    // Whether a cell's north-east triangle is wholly hidden, and its south-west one.
    bool covered[PATCH_CELLS][PATCH_CELLS][2];
} Drape;

// `ground` starts with the grid's points. The first adds vertices to it, and the second to `water`.
void drape_cover(Drape *drape, Mesh *ground, const PatchGrid *grid, World *world,
                 const GroundPalette *palette);
void drape_rivers(Drape *drape, Mesh *water, const Mesh *ground, const PatchGrid *grid);
void drape_free(Drape *drape);
