// What lies behind everything and follows the eye: meadow, hills, clouds and sky.
#pragma once

#include "draw/frame.h"
#include "view/horizon.h"

// What is in front of what, in `Vertex.backdrop`. Flat things that overlap on the meadow take the
// levels above it, and so never fight for a pixel.
typedef enum { LEVEL_SKY = 1, LEVEL_CLOUDS, LEVEL_FAR_HILLS, LEVEL_NEAR_HILLS, LEVEL_MEADOW } Level;

static inline Vertex at_level(Vertex brush, int level)
{
    brush.backdrop = (int8_t)level;
    return brush;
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
Vertex brush_lawn(void);
