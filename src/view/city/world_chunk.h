// A parcel of the world as a chunk: its ground, buildings, props and plants.
#pragma once

#include "view/scenery/chunk.h"
#include "world/world.h"

typedef enum {
    DETAIL_SPECKS,  // only on terrain, as is the next
    DETAIL_CARDS,   // there are no props
    DETAIL_REMOTE,  // all but tall and large buildings are boxes
    DETAIL_DISTANT, // small buildings of any outline are merged into boxes
    DETAIL_SHELL,
    DETAIL_TRIM, // with trim and plants
    DETAIL_FULL, // and doors, lettering and railings, which take most of the memory
    DETAIL_COUNT,
} ChunkDetail;

Chunk *world_chunk_new(World *world, FeatureId id, ChunkDetail detail, Font *font);

// One chunk of DETAIL_REMOTE or less for a list of cells, which saves draw calls. On terrain it
// looks right only from near the line to `eye`.
Chunk *world_chunk_new_group(World *world, const FeatureId *ids, ChunkDetail detail, Vec2 eye,
                             Font *font);
