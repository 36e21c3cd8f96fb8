// The tarmac, pavements and paint of a scene, meshed a square at a time. They are all flat, and on
// separate depth layers, so nothing flickers where roads cross.
#pragma once

#include "accident/streets/street_layout.h"
#include "view/scenery/chunk.h"
#include "view/streets/streets.h"

// A straight piece of road.
typedef struct {
    RoadSample ends[2];
    double width;
    int road;
} RoadPiece;

// A new list of the centre lines within an area, cut into short pieces.
RoadPiece *road_pieces_within(const StreetLayout *layout, Aabb area);

void scene_add_patch(Chunk *chunk, const GroundPatch *patch);

// Meshes whatever has its centre in the area.
StreetMesh *scene_streets_mesh(const StreetLayout *layout, Aabb area);
