// Soft shadows meshed on the ground, for moving things that no shadow map holds.
#pragma once

#include "draw/frame.h"

// A small object, which casts the shadow of an upright ellipsoid. Metres.
typedef struct {
    Vec2 position;
    double ground; // the ground's height
    double lift;   // of its underside above the ground
    double radius, height;
    Vec2 slope; // of the ground
} BlobCaster;

// A car, which casts the shadow of a convex hull.
typedef struct {
    Pose pose;
    double ground;       // the ground's height, in metres
    Vec2 slope;          // of the ground
    const vec3s *points; // of the right half: metres to the right, up and to the rear
    int point_count;
    vec3s scale; // of those points
} ShadowHull;

void blob_shadow_draw(Frame *frame, BlobCaster caster);

// A limb over level ground at height 0, with its ends in eye-relative space. It darkens the ground
// that it is close to and, with `sunlit`, casts the sun's shadow.
void capsule_shadow_draw(Frame *frame, const vec3s ends[2], double radius, bool sunlit);

// The dark patch beneath it and, with `sunlit`, the sun's shadow. Each outline has so many `sides`.
void car_shadow_draw(Frame *frame, const ShadowHull *hull, int sides, bool sunlit);
