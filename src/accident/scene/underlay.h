// The picture under a scene: making one from a file, its pixels, and its place on the ground.
#pragma once

#include "core/geometry.h"
#include "core/image.h"

#define UNDERLAY_FILE_MAX_MIB 32 // of a file to import, which may have IMAGE_MAX_SIDE
#define UNDERLAY_MAX_SIDE 4096   // pixels, of the copy in a scene
#define UNDERLAY_MAX_MIB 8

#define UNDERLAY_MIN_SIZE 1e-4 // metres, of either side
#define UNDERLAY_MAX_SIZE 1e5

// An aerial photograph or a sketch that lies under the scene.
typedef struct {
    GBytes *image;        // a JPEG or PNG file; NULL if there is no picture
    Pose pose;            // of its middle; the heading is that of its upward direction
    double width, height; // metres
} Underlay;

// From a PNG or JPEG file: a copy that is upright, within the limits and without metadata. It is
// centred on the origin, at a nominal scale. The message names the cause, but no file.
bool underlay_import(Underlay *underlay, GBytes *file, GError **error);

// Whether a scene may hold this file as it is. The message is as above.
bool underlay_check(GBytes *image, GError **error);

// The caller frees it. Its `pixels` is NULL if there is no picture.
Image underlay_decode(const Underlay *underlay);

// The ground under a point of the picture, which runs from 0,0 at its top left to 1,1.
Vec2 underlay_point(const Underlay *underlay, double across, double down);

// Clockwise from its top left.
void underlay_corners(const Underlay *underlay, Vec2 corners[4]);

// AABB_EMPTY if there is no picture.
Aabb underlay_bounds(const Underlay *underlay);

bool underlay_contains(const Underlay *underlay, Vec2 point);

// Scales it about its middle. False, changing nothing, if that would take it past the limits.
bool underlay_scale(Underlay *underlay, double factor);
