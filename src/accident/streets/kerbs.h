// Shapes a junction: which arms it has, and the kerb from each to the next.
#pragma once

#include "accident/streets/junctions.h"

#define KERB_POINTS 13

// Joins two arms of a junction. Its tarmac is a fan of triangles from `hub` to `kerb`, and its
// pavement a fan to `back`. Both run clockwise round the hub, as seen on a map.
typedef struct {
    Vec2 hub;
    Vec2 kerb[KERB_POINTS], back[KERB_POINTS];
    Aabb bounds;
} KerbCorner;

// The part of one road that a junction takes up. It has no paint.
typedef struct {
    int road;
    double from, to;   // metres along it
    bool crossroads;   // the junction has three arms or more, so is not just a bend or a join
    bool has_priority; // the road runs through a T, so has no zebras
} JunctionSpan;

// Appends to the lists of corners and spans. A road that ends in the junction is made to end at
// its hub.
void kerbs_add(SampledRoad *roads, const StreetJunction *junction, KerbCorner **corners,
               JunctionSpan **spans);
