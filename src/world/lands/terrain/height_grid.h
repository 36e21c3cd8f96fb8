// A region's terrain, sampled coarsely, for searches of all of it.
#pragma once

#include "world/lands/terrain/landform.h"

#define HEIGHT_GRID_STEP 32.0 // metres
#define HEIGHT_GRID_SIDE 129  // points, so the outermost lie on the region's edges
#define HEIGHT_GRID_POINTS (HEIGHT_GRID_SIDE * HEIGHT_GRID_SIDE)

// Points are numbered in rows, from the north-west.
typedef struct {
    Vec2 corner;
    float heights[HEIGHT_GRID_POINTS]; // metres
    bool is_loose[HEIGHT_GRID_POINTS]; // it is a dune or a dry lake, on which nothing is built
} HeightGrid;

static inline Aabb region_bounds(Vec2i coords)
{
    return aabb_around((Vec2){coords.x * REGION_SIDE_METRES, coords.z * REGION_SIDE_METRES},
                       REGION_SIDE_METRES / 2);
}

// Free it with `g_free`.
HeightGrid *height_grid_new(const Landform *landform, Vec2i region);

Vec2 height_grid_position(const HeightGrid *grid, int point);

// Outside the region, the nearest on its edge.
int height_grid_nearest(const HeightGrid *grid, Vec2 position);

// Metres, by bilinear interpolation. Outside the region, as at the nearest place on its edge.
double height_grid_at(const HeightGrid *grid, Vec2 position);

// The steepest grade from a point to the next along either axis.
double height_grid_grade(const HeightGrid *grid, int point);

// The points next to one along the axes, and then on the diagonals. Returns how many there are.
int height_grid_neighbours(int point, int neighbours[8]);
