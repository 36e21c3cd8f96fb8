// What lies behind everything and follows the eye: meadow, hills, clouds and sky.
#pragma once

#include "draw/frame.h"
#include "view/horizon.h"

// What is in front of what, in `Vertex.depth_layer`. Flat things that overlap on the meadow take
// the levels above it, and so never fight for a pixel.
typedef enum {
    DEPTH_SKY = 1,
    DEPTH_CLOUDS,
    DEPTH_FAR_HILLS,
    DEPTH_NEAR_HILLS,
    DEPTH_MEADOW
} DepthLayer;

static inline Vertex at_depth_layer(Vertex material, int level)
{
    material.depth_layer = (int8_t)level;
    return material;
}

typedef struct {
    Mesh meadow, sky, clouds;
    Span hills, dome; // of the sky
} Backdrop;

// The seed shapes the hills and scatters the clouds.
Backdrop backdrop_new(uint64_t seed);
void backdrop_free(Backdrop *backdrop);

#define BACKDROP_UNDERFOOT 50 // metres

// After everything else, since the meadow is under it all. `in_town` promises that none of it
// shows within BACKDROP_UNDERFOOT of the eye, which saves testing half the picture's pixels.
void backdrop_draw(const Backdrop *backdrop, Frame *frame, const Horizon *horizon, double time,
                   bool in_town);

// For SHADER_GRASS.
Vertex material_lawn(void);
