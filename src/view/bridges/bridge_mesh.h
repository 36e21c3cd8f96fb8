// Meshes all of a raised road but its surface: parapets, walls, girders and piers.
#pragma once

#include "view/scenery/chunk.h"
#include "world/bridges/bridges.h"

typedef enum {
    BRIDGE_DISTANT, // an outline
    BRIDGE_SHELL,   // with girders, undersides and whole piers
    BRIDGE_NEAR,    // with copings, posts and buttresses
} BridgeDetail;

// `seed` picks the paint.
void bridge_mesh_add(Chunk *chunk, const Bridges *bridges, uint64_t seed, BridgeDetail detail);
