// Visibility tests: against the view frustum and the haze, and against the buildings in front.
#pragma once

#include "core/geometry.h"
#include "draw/frame.h"

#define HORIZON_BEARINGS 2048
#define HORIZON_RINGS 22

// An upright box that holds all of something.
typedef struct {
    Aabb box;
    double height, base; // metres: of its top, and of its bottom
} CullBounds;

#define CULL_BOUNDS_EMPTY ((CullBounds){AABB_EMPTY, -INFINITY, INFINITY})

// A wall or a ridge that is opaque from its top down. It hides things only from an eye in front.
typedef struct {
    Vec2 left, right; // its ends, as that eye sees them
    double height;
} Occluder;

typedef struct {
    const Frame *frame;
    vec4s planes[6];
} Frustum;

// An occlusion horizon. For each bearing from the eye and each of a few distances, it keeps the
// steepest line of sight that a nearer occluder blocks.
typedef struct {
    Vec2 eye;
    double eye_height;
    float slopes[HORIZON_RINGS][HORIZON_BEARINGS];
} Horizon;

// The frame's viewpoint must be set.
Frustum frustum_of(const Frame *frame);

// Metres from which something so tall can still be seen.
double frustum_range(const Frame *frame, double height);

// Half the longer side of the ground that an overhead picture shows, in metres.
double frustum_overhead_reach(const Frame *frame);

// Metres to a point, adjusted for zoom, for choosing a level of detail.
double frustum_apparent_distance(const Frame *frame, Vec2 position, double height);

// Whether some of it is inside the four sides, at any distance.
bool frustum_touches(const Frustum *frustum, CullBounds bounds);

// The same, within its `frustum_range`.
bool frustum_includes(const Frustum *frustum, CullBounds bounds);

// Call these in order: begin, add each occluder, finish, then query.
void horizon_begin(Horizon *horizon, Vec2 eye, double eye_height);
void horizon_add(Horizon *horizon, const Occluder *occluder);
void horizon_finish(Horizon *horizon);
bool horizon_hides(const Horizon *horizon, Aabb box, double height);

// Both tests.
bool is_box_visible(const Frustum *frustum, const Horizon *horizon, CullBounds bounds);
