// A parcel of the world as a chunk: its ground, buildings, props and plants.
#pragma once

#include "view/scenery/chunk.h"
#include "world/world.h"

typedef enum {
    DETAIL_REMOTE,  // all but tall and large buildings are boxes
    DETAIL_DISTANT, // small buildings of any outline are merged into boxes
    DETAIL_SHELL,
    DETAIL_FULL, // with trim, lettering and plants
    DETAIL_COUNT,
} ChunkDetail;

Chunk *world_chunk_new(World *world, FeatureId id, ChunkDetail detail, Font *font);

// One chunk of DETAIL_REMOTE for a list of one or more cells, which saves draw calls.
Chunk *world_chunk_new_group(World *world, const FeatureId *ids, Font *font);
