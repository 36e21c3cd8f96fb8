// The shapes of light from which markers are made: bands, columns, rings, chevrons and signs. All
// are sprites, so they show by night and through fog, and a later one covers an earlier.
#pragma once

#include "draw/frame.h"
#include "view/icons.h"
#include "world/world.h"

#define MARKER_LIFT 0.045 // metres above the ground
#define MARKER_PULSE 4.0  // radians a second

// `hardness` is that of its edge, from 0 to 255.
Vertex material_marker(uint32_t colour, double opacity, uint8_t hardness);

// The same with a sharp edge and no glow.
Vertex material_sign(uint32_t colour, double opacity);

// One end of a band of light, which is soft towards both edges.
typedef struct {
    vec3s middle, across;
    float fade; // 0 is full strength, and 1 or -1 nothing
} BandEnd;

void marker_band(Frame *frame, Vertex material, BandEnd from, BandEnd to);

// Metres. A column widens with distance, so that it is never less than a few pixels across.
double marker_column_radius(const Frame *frame, Vec2 position);

// From 0 to 1: a column fades close up, where it would fill the picture.
double marker_column_strength(const Frame *frame, Vec2 position);

// A shaft of light between two heights, which fades out at both.
void marker_column(Frame *frame, Vertex material, Vec2 position, double foot, double top);

typedef struct {
    Vec2 centre;
    double height; // metres, of the ground that it lies on, which may be a deck
    double radius;
    bool is_broken; // into dashes, which turn slowly
} MarkerRing;

void marker_ring(Frame *frame, World *world, Vertex material, MarkerRing ring);

// On ground of this height and slope. A `size` of 1 suits one lane.
void marker_chevron(Frame *frame, Vertex material, Pose pose, double height, Vec2 slope,
                    double size);

// A plane to draw on: its origin, and a step of 1 along x and along z.
typedef struct {
    vec3s origin, right, down;
} SignPlane;

// Upright and square to the eye, with steps of `size` metres.
SignPlane sign_facing_eye(const Frame *frame, Vec2 position, double height, double size);

// Upright, for one who looks along the pose's heading.
SignPlane sign_across(const Frame *frame, Pose pose, double height, double size);

vec3s sign_point(SignPlane plane, Vec2 point);
void sign_disc(Frame *frame, SignPlane plane, Vertex material, Vec2 centre, double radius);

// With round ends.
void sign_line(Frame *frame, SignPlane plane, Vertex material, Vec2 from, Vec2 to, double width);

// A convex polygon, with hard edges.
void sign_fill(Frame *frame, SignPlane plane, Vertex material, const Vec2 *corners, int count);
void sign_box(Frame *frame, SignPlane plane, Vertex material, Aabb box);

void sign_icon(Frame *frame, SignPlane plane, Vertex material, const Icon *icon);
