// A mesh of tarmac, in parts that are culled separately.
#pragma once

#include "view/visibility.h"

// Parts are meshed in turn, so that those out of sight can be left out.
typedef struct {
    CullBounds bounds;
    Span span;
    double range; // metres within which it is drawn, times the quality's `detail`
    bool paved;   // it is slabs, for SHADER_PAVING
} StreetPart;

typedef struct {
    Vec2 origin; // of the mesh
    Mesh mesh;
    StreetPart *parts;
} StreetMesh;

// Ends a part with whatever has been meshed since the last.
void streets_end_part(StreetMesh *streets, Aabb bounds);

void streets_free(StreetMesh *streets);
