// What lies behind everything and follows the eye: clouds and sky, and a flat world's meadow and
// hills.
#pragma once

#include "draw/frame.h"
#include "view/season.h"
#include "view/visibility.h"

// Fixed depths, from back to front, for `Vertex.depth_layer`. Flat things that overlap on the
// meadow take the layers after it, which prevents z-fighting.
typedef enum {
    DEPTH_SKY = 1,
    DEPTH_CLOUDS,
    DEPTH_FAR_HILLS,
    DEPTH_NEAR_HILLS,
    DEPTH_MEADOW
} DepthLayer;

static inline Vertex at_depth_layer(Vertex material, int layer)
{
    material.depth_layer = (int8_t)layer;
    return material;
}

#define CLOUD_COUNT 20

typedef struct {
    Mesh meadow, sky, clouds;
    int cloud_ends[CLOUD_COUNT + 1]; // the indices that so many take
    Span hills, dome, underside;     // of the sky
} Backdrop;

// The seed shapes the hills and scatters the clouds.
Backdrop backdrop_new(uint64_t seed);
void backdrop_free(Backdrop *backdrop);

#define BACKDROP_INNER_RADIUS 50 // metres

// Call after everything else, since the meadow is under it all. `in_town` promises that no meadow
// shows within BACKDROP_INNER_RADIUS of the eye, which saves testing half the picture's pixels.
void backdrop_draw(const Backdrop *backdrop, Frame *frame, const Horizon *horizon, double time,
                   bool in_town);

// For SHADER_GRASS.
Vertex material_lawn(void);
Vertex material_meadow(void);

// For `Frame.grass_gain`.
vec3s backdrop_grass_gain(Season season);
