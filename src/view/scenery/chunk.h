// A piece of land and what stands on it, made ready to draw.
#pragma once

#include "view/buildings/site.h"
#include "view/props/prop_draw.h"
#include "view/scenery/rigging.h"
#include "view/terrain/cover.h"

#define CHUNK_OVERHANG 9.0 // metres by which anything may reach out of its solid's box

typedef struct {
    CullBounds bounds; // with all that sticks out
    double range;      // times that of trim: it has sunk out of sight by then
    Span spans[LAYER_COUNT];
    Pose pose;
    bool breaks; // it is a sign that a car can snap off
} Building;

typedef struct {
    CullBounds bounds;
    Vec2 origin;        // of its meshes
    unsigned slice_key; // spreads chunks evenly over the frames that draw a shadow map
    bool distant;       // it is only seen from so far that roofs may be lit per vertex
    bool is_empty;      // so it is cached, but not listed
    Mesh layers[LAYER_COUNT];
    GroundMeshes ground;
    double floor;     // metres: the height of that ground
    Mesh shadow_only; // casts the shadows of raised roads
    Rigging rigging;
    Building *buildings;
    Occluder *occluders;
    Prop *props;
    double thinning; // the share of its trees that shrink away early, as in a dense wood
    Prop *plants;    // flowers and bushes
} Chunk;

// The lengths of a chunk's lists, taken before a building is meshed.
typedef struct {
    size_t vertices[LAYER_COUNT];
    int indices[LAYER_COUNT];
    ptrdiff_t occluders;
} ChunkMark;

// For things whose centres are in a box. It starts flat, at height 0, and grows to hold them.
Chunk *chunk_new_empty(Aabb box, unsigned slice_key);

ChunkMark chunk_mark(const Chunk *chunk);

// Makes a building of all that has been meshed since a mark, and stands it at a pose, `lift`
// metres higher.
void chunk_place_building(Chunk *chunk, ChunkMark mark, Pose pose, double lift);

// Joins the buildings from `first` on into one, which is culled and drawn as a whole.
void chunk_merge_buildings(Chunk *chunk, ptrdiff_t first);

// Frees every layer from `first` on.
void chunk_drop_layers(Chunk *chunk, BuildingLayer first);

// Once all is meshed, frees spare capacity. Returns the same chunk.
Chunk *chunk_finish(Chunk *chunk);

void chunk_free(Chunk *chunk);
