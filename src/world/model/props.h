// What every source knows of trees, lamps, bunnies and the like: their sizes, and where copses are.
#pragma once

#include <stdint.h>

#include "core/geometry/solid.h"

// Decimetres, as seen by something that faces north. They are part of classic's layouts.
typedef struct {
    int half_width, half_length, height;
} PropSize;

// A tree's is that of its trunk, with no height.
PropSize prop_size(SolidKind kind);

// One of the usual size, on the ground.
Solid prop_solid(SolidKind kind, Pose pose);

// The chance in a thousand of a tree at a place in decimetres: nil over most of the meadow, and
// high in a copse.
int woodland_chance(uint64_t seed, Vec2i spot);
