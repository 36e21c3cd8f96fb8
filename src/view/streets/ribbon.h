// Road surfaces, for SHADER_ROAD.
#pragma once

#include "core/geometry.h"
#include "draw/mesh.h"

typedef struct {
    double width;  // metres of tarmac
    int lanes;     // each way: 1 or 2
    bool crossing; // a zebra and a stop line at the start
    bool shoulders;
} RibbonStyle;

// Bare tarmac, as in a junction.
Vertex material_tarmac(void);

// A painted road along a centre line.
void ribbon_add(Mesh *mesh, const Vec2 *points, int count, RibbonStyle style);
