// What a car or a camera can run into.
#pragma once

#include <stddef.h>

#include "core/geometry.h"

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
    SOLID_KIND_COUNT,
} SolidKind;

// For files and JSON. NULL ends them.
static const char *const SOLID_NAMES[SOLID_KIND_COUNT + 1] = {
    "building", "bunny",    "robot", "tree", "lamp",
    "signal",   "fountain", "bench", "sign", "container",
};

typedef struct {
    Aabb box;
    double height; // metres
    SolidKind kind;
} Solid;

// A borrowed array.
typedef struct {
    const Solid *items;
    size_t count;
} Solids;

// Poles and trunks hide too little to be worth moving a camera for.
static inline bool solid_blocks_view(const Solid *solid)
{
    return solid->kind != SOLID_TREE && solid->kind != SOLID_LAMP && solid->kind != SOLID_SIGNAL;
}
