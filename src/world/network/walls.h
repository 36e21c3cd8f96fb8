// The walls of the buildings among which roads run.
#pragma once

#include "core/geometry/aabb_tree.h"

// It starts as zero.
typedef struct {
    Vec2 *ends; // a list, of two for each wall
    AabbTree tree;
    int *hits; // scratch
} Walls;

// Adds the sides of a polygon. All come before `walls_finish`, and searches after it.
void walls_add(Walls *walls, const Vec2 *corners, int count);
void walls_finish(Walls *walls);
void walls_free(Walls *walls);

// How many lie within so many metres along both axes, up to a limit.
int walls_count(Walls *walls, Vec2 position, double reach, int limit);

// Metres to the first wall in a unit direction, or `reach` if there is none that near.
double walls_distance(Walls *walls, Vec2 position, Vec2 direction, double reach);
