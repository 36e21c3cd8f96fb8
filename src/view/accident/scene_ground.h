// The tarmac, pavements and paint of a scene, meshed a square at a time. They are all flat, and
// take levels of the backdrop, so nothing flickers where roads cross.
#pragma once

#include "accident/streets/street_layout.h"

#include "view/streets/streets.h"

// A straight piece of road.
typedef struct {
    RoadSample ends[2];
    double width;
    int road;
} RoadPiece;

// A new list of the road whose centre line lies in an area, in short pieces.
RoadPiece *stretches_within(const StreetLayout *layout, Aabb area);

// Of what has its centre in an area.
StreetMesh *scene_ground_mesh(const StreetLayout *layout, Aabb area);
