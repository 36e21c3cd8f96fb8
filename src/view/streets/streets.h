// A mesh of tarmac. That of a region is its town's streets, and the country roads to the east and
// south.
#pragma once

#include "draw/mesh.h"
#include "world/world.h"

// Parts are meshed in turn, so that those out of sight can be left out.
typedef struct {
    Aabb box;
    Span span;
    bool paved; // it is slabs, for SHADER_PAVING
} StreetPart;

typedef struct {
    Vec2 origin; // of the mesh
    Mesh mesh;
    StreetPart *parts;
} StreetMesh;

// Ends a part with whatever has been meshed since the last.
void streets_end_part(StreetMesh *streets, Aabb bounds);

StreetMesh *streets_new(World *world, Vec2i region);
void streets_free(StreetMesh *streets);
