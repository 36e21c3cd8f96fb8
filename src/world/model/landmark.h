// What is built on the terrain besides roads and rows: quays and piers, and things to steer by.
#pragma once

#include <stdint.h>

#include "core/geometry/polygon.h"

typedef enum {
    PLATFORM_QUAY, // on stone walls
    PLATFORM_PIER, // on piles
} PlatformKind;

// Paved ground with upright sides, which cars can drive on. It lies within its tile.
typedef struct {
    PlatformKind kind;
    ConvexPolygon outline;
    double height; // metres, of its top at its first corner
    Vec2 slope;    // metres up for each along x, and along z
} Platform;

static inline double platform_height_at(const Platform *platform, Vec2 position)
{
    return platform->height +
           vec2_dot(platform->slope, vec2_sub(position, platform->outline.corners[0]));
}

typedef enum {
    LANDMARK_LIGHTHOUSE,
    LANDMARK_BIG_WHEEL,
    LANDMARK_FORT,
    LANDMARK_HARBOUR, // its platforms make it
    LANDMARK_JETTY,   // likewise
    LANDMARK_CRANE,
    LANDMARK_BRIDGE, // its roads make it
    LANDMARK_KIND_COUNT,
} LandmarkKind;

// What a car can hit of it is among the objects of its cell.
typedef struct {
    LandmarkKind kind;
    Pose pose;
    double base, height; // metres: of its foot, and from there to its top
    double radius;       // metres within which all of it stands
    uint64_t appearance;
    const char *name; // UTF-8, for maps; NULL if it is only part of a greater one
} Landmark;
