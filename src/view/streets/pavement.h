// The ground of a block: kerb, slabs and lawns. Meshes have the block's centre as their origin.
#pragma once

#include "draw/mesh.h"
#include "world/town.h"

#define KERB_HEIGHT 0.12 // metres

// For SHADER_PAVING. From afar it is a plain rectangle.
void pavement_add(Mesh *mesh, const Block *block, bool detailed);

// For SHADER_GRASS.
void pavement_add_lawns(Mesh *mesh, const Block *block);
