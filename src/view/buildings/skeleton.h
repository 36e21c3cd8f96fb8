// The straight skeleton of a polygon: the tracks of its corners as all its edges move inwards at
// one speed. With the distance moved as height, it is a hipped roof.
#pragma once

#include "core/geometry/polygon.h"

#define SKELETON_MAX_CORNERS 200

typedef struct {
    Vec2 position;
    double inset; // metres that the edges had moved when they reached it
} SkeletonNode;

// All are lists. Corners and edges are numbered along the outline, and then along each hole.
typedef struct {
    SkeletonNode *nodes; // the polygon's corners come first
    int **faces;         // the nodes round all that each edge swept, clockwise from its own start
    int **rims;          // the rings of nodes round what is left at the limit
    double inset;        // the greatest
} Skeleton;

// Edges move no further than `limit` metres. Those that are marked in `fixed`, which may be NULL,
// stay where they are, and their faces are gables. False, with nothing to free, if the polygon has
// too many corners or the faces would not tile it.
bool skeleton_build(Skeleton *skeleton, const HoledPolygon *polygon, const bool *fixed,
                    double limit);

void skeleton_free(Skeleton *skeleton);

// How a corner moves when its two edges move so far along their unit normals.
Vec2 mitre_offset(Vec2 first_normal, double first, Vec2 second_normal, double second);
