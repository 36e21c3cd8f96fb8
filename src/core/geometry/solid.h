// What a car or a camera can run into.
#pragma once

#include <stddef.h>

#include "core/geometry/polygon.h"

typedef enum {
    SOLID_BUILDING,
    SOLID_BUNNY,
    SOLID_ROBOT,
    SOLID_TREE, // the box is its trunk
    SOLID_LAMP,
    SOLID_SIGNAL,
    SOLID_FOUNTAIN,
    SOLID_BENCH,
    SOLID_SIGN,
    SOLID_CONTAINER,
    SOLID_BUILDING_PART, // any piece of a building but its first
    SOLID_PARAPET,       // with the wall of any ramp beneath it
    SOLID_PIER,
    SOLID_KIND_COUNT,
} SolidKind;

// For files and JSON. NULL ends them.
static const char *const SOLID_NAMES[SOLID_KIND_COUNT + 1] = {
    [SOLID_BUILDING] = "building",
    [SOLID_BUNNY] = "bunny",
    [SOLID_ROBOT] = "robot",
    [SOLID_TREE] = "tree",
    [SOLID_LAMP] = "lamp",
    [SOLID_SIGNAL] = "signal",
    [SOLID_FOUNTAIN] = "fountain",
    [SOLID_BENCH] = "bench",
    [SOLID_SIGN] = "sign",
    [SOLID_CONTAINER] = "container",
    [SOLID_BUILDING_PART] = "building-part",
    [SOLID_PARAPET] = "parapet",
    [SOLID_PIER] = "pier",
};

// An upright prism. A concave building is several.
typedef struct {
    Aabb box;      // bounds the footprint
    double height; // metres, from its base
    SolidKind kind;
    double base;             // metres; a flat world's ground is at 0, and so is the sea
    ConvexPolygon footprint; // with no corners, it is the box
    bool is_fixed;           // it does not break, though others of its kind do
} Solid;

// A borrowed array.
typedef struct {
    const Solid *items;
    size_t count;
} Solids;

static inline bool solid_is_box(const Solid *solid)
{
    return solid->footprint.count == 0;
}

static inline Solid solid_moved(Solid solid, Vec2 offset)
{
    solid.box = aabb_moved(solid.box, offset);
    for (int i = 0; i < solid.footprint.count; i++)
        solid.footprint.corners[i] = vec2_add(solid.footprint.corners[i], offset);
    return solid;
}

static inline ConvexPolygon solid_footprint(const Solid *solid)
{
    return solid_is_box(solid) ? convex_from_aabb(solid->box) : solid->footprint;
}

// The point of its footprint that is nearest to another.
static inline Vec2 solid_nearest(const Solid *solid, Vec2 point)
{
    const ConvexPolygon *footprint = &solid->footprint;
    if (solid_is_box(solid))
        return aabb_nearest(solid->box, point);
    return polygon_contains(footprint->corners, footprint->count, point)
               ? point
               : polygon_nearest(footprint->corners, footprint->count, point);
}

// Whether a car at speed snaps it off.
static inline bool solid_breaks(const Solid *solid)
{
    return !solid->is_fixed && (solid->kind == SOLID_LAMP || solid->kind == SOLID_SIGNAL ||
                                solid->kind == SOLID_SIGN || solid->kind == SOLID_BENCH);
}

// Poles and trunks hide too little to be worth moving a camera for.
static inline bool solid_blocks_view(const Solid *solid)
{
    return solid->kind != SOLID_TREE && solid->kind != SOLID_LAMP && solid->kind != SOLID_SIGNAL;
}
