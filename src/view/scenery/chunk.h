// A piece of land and what stands on it, made ready to draw.
#pragma once

#include "view/buildings/site.h"
#include "view/props/prop_draw.h"
#include "world/world.h"

#define CHUNK_OVERHANG 9.0 // metres by which anything may reach out of its solid's box

typedef struct {
    Aabb box; // with all that sticks out
    double height;
    Span spans[LAYER_COUNT];
} Building;

typedef struct {
    Aabb box;
    double height;
    Vec2 origin;    // of its meshes
    unsigned share; // spreads chunks evenly over the frames that draw a ground map
    Mesh layers[LAYER_COUNT];
    Mesh paving, lawns;
    Building *buildings;
    Occluder *occluders;
    Prop *props;
    Prop *plants;
} Chunk;

// How full a chunk's layers were at some time.
typedef struct {
    size_t vertices[LAYER_COUNT];
    int indices[LAYER_COUNT];
} ChunkMark;

// For what has its centre in a box, and is no taller than a tree.
Chunk *chunk_new_empty(Aabb box, unsigned share);

ChunkMark chunk_mark(const Chunk *chunk);

// Makes a building of all that has been meshed since a mark, and stands it at a pose.
void chunk_place_building(Chunk *chunk, ChunkMark mark, Pose pose, CullBounds bounds);

// Once all is meshed, gives back the room that was kept for more. Returns the same chunk.
Chunk *chunk_finish(Chunk *chunk);

// A parcel of the world. A detailed one has trim, lettering, kerbs and flowers too.
Chunk *chunk_new(World *world, ParcelId id, bool detailed, Font *font);
void chunk_free(Chunk *chunk);

// A parcel's box and the most that it could hold, found without making it.
CullBounds chunk_estimate(World *world, ParcelId id);
