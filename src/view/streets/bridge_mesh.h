// Meshes all of a raised road but its surface: parapets, walls, girders and piers.
#pragma once

#include "view/scenery/chunk.h"
#include "world/bridges/bridges.h"

// `seed` picks the paint. Only with `detailed` is there anything that shows just from nearby.
void bridge_mesh_add(Chunk *chunk, const Bridges *bridges, uint64_t seed, bool detailed);
