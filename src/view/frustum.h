// What falls inside the picture, and is not lost in haze.
#pragma once

#include "draw/frame.h"

typedef struct {
    const Frame *frame;
    vec4s planes[6];
} Frustum;

// An upright box, from the ground up, that holds all of something.
typedef struct {
    Aabb box;
    double height;
} CullBounds;

// The frame's viewpoint must be set.
Frustum frustum_of(const Frame *frame);

// Metres from which something so tall can still be seen.
double frustum_range(const Frame *frame, double height);

// Half the longer side of the ground that an overhead picture shows, in metres.
double frustum_overhead_reach(const Frame *frame);

// Metres to a point on the ground, for choosing how much detail it deserves.
double frustum_apparent_distance(const Frame *frame, Vec2 position);

// For a box that stands on the ground.
bool frustum_includes(const Frustum *frustum, Aabb box, double height);
