// What lies behind everything and follows the eye: meadow, hills, clouds and sky.
#pragma once

#include "draw/frame.h"

typedef struct {
    Mesh meadow, sky, clouds;
    Texture grass, cloud_atlas;
} Backdrop;

// The seed shapes the hills and scatters the clouds.
Backdrop backdrop_new(uint64_t seed);
void backdrop_free(Backdrop *backdrop);

// After everything else, since the meadow is under it all.
void backdrop_draw(const Backdrop *backdrop, Frame *frame, double time);

// For SHADER_GRASS.
Vertex brush_lawn(void);
