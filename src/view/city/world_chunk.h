// A parcel of the world as a chunk: its ground, buildings, props and plants.
#pragma once

#include "view/scenery/chunk.h"
#include "world/world.h"

typedef enum {
    DETAIL_DISTANT, // small buildings of any outline are merged into boxes
    DETAIL_SHELL,
    DETAIL_FULL, // with trim, lettering and plants
    DETAIL_COUNT,
} ChunkDetail;

Chunk *world_chunk_new(World *world, FeatureId id, ChunkDetail detail, Font *font);
