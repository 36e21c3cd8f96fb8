// A parcel of the world, made ready to draw.
#pragma once

#include "view/props.h"
#include "view/site.h"
#include "world/world.h"

#define CHUNK_OVERHANG 9.0 // metres by which anything may reach out of its solid's box

typedef struct {
    Box box; // with all that sticks out
    double height;
    Span spans[LAYER_COUNT];
} Building;

typedef struct {
    Box box;
    double height;
    Vec2 origin;    // of its meshes
    unsigned share; // spreads chunks evenly over the frames that draw a ground map
    Mesh layers[LAYER_COUNT];
    Mesh paving, lawns;
    Building *buildings;
    Core *cores;
    Prop *props;
    Prop *plants;
} Chunk;

// A detailed one has trim, lettering, kerbs and flowers too.
Chunk *chunk_new(World *world, ParcelId id, bool detailed, Font *font);
void chunk_free(Chunk *chunk);

// A parcel's box and the most that it could hold, found without making it.
Core chunk_estimate(World *world, ParcelId id);
