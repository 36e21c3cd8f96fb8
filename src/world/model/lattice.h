// The triangles of the lattice that is drawn and driven on.
#pragma once

#include "world/model/terrain.h"

typedef struct {
    Vec2 corners[3]; // the north-west and south-east corners of its square are first and last
    bool north_east;
} LatticeTriangle;

static inline LatticeTriangle lattice_triangle_at(Vec2 position)
{
    Vec2 first = {TERRAIN_STEP * floor(position.x / TERRAIN_STEP),
                  TERRAIN_STEP * floor(position.z / TERRAIN_STEP)};
    Vec2 last = {first.x + TERRAIN_STEP, first.z + TERRAIN_STEP};
    bool north_east = position.x - first.x >= position.z - first.z;
    return (LatticeTriangle){
        {first, north_east ? (Vec2){last.x, first.z} : (Vec2){first.x, last.z}, last}, north_east};
}

// `points` are the terrain at its corners.
static inline TerrainSurface lattice_surface(LatticeTriangle triangle, const TerrainPoint points[3],
                                             Vec2 position)
{
    double first = (points[1].height - points[0].height) / TERRAIN_STEP,
           second = (points[2].height - points[1].height) / TERRAIN_STEP;
    Vec2 slope = triangle.north_east ? (Vec2){first, second} : (Vec2){second, first};
    return (TerrainSurface){.height = points[0].height +
                                      vec2_dot(slope, vec2_sub(position, triangle.corners[0])),
                            .water = fmax(points[0].water, fmax(points[1].water, points[2].water)),
                            .slope = slope};
}
