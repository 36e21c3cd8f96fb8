// The side of a box, and flat things fixed to it.
#pragma once

#include "core/compass.h"
#include "draw/shapes.h"

// One side of a box, as seen from outside.
typedef struct {
    Vec2 left, along, out;
    double length;
} Wall;

// Part of a wall: metres from its left end, and above the ground.
typedef struct {
    double left, right, bottom, top;
} WallRect;

Wall wall_of(Aabb box, Direction side);
vec3s wall_point(Wall wall, double along, double height, double out);

// A flat sheet, just in front of a wall.
void wall_add_decal(Mesh *mesh, Vertex material, Wall wall, WallRect panel, double out);

// A slab that sticks out of a wall.
void wall_add_ledge(Mesh *mesh, Vertex material, Wall wall, WallRect panel, double out);
