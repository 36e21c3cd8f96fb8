// A parcel of the world as a chunk: its ground, buildings, props and plants.
#pragma once

#include "view/scenery/chunk.h"
#include "world/world.h"

// A detailed one has trim, lettering, kerbs and flowers too.
Chunk *world_chunk_new(World *world, FeatureId id, bool detailed, Font *font);
