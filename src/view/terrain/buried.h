// Finds the triangles of a patch that lie wholly under a road and its pavements. In a street they
// are most of the terrain in view, and a hidden pixel costs a quarter as much as one that shows.
#pragma once

#include "view/terrain/patch_grid.h"

// By z, then x, then as in `Drape.covered`. Only the finest level has any.
void buried_find(bool buried[PATCH_CELLS][PATCH_CELLS][2], const PatchGrid *grid, World *world);
