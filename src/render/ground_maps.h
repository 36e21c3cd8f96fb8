// The texture that holds the ground maps: shadows by day and lamplight by night.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// `(GroundMaps){0}` is not made yet.
typedef struct {
    Quality quality;
    bool night;
    GLuint texture;
    GLuint framebuffers[2 * MAX_CASCADES];
} GroundMaps;

void ground_maps_free(GroundMaps *maps);

// Makes it, or makes it anew if it no longer suits, and leaves it bound for shaders to read.
void ground_maps_adapt(GroundMaps *maps, Quality quality, bool night);

// To draw into one layer. Sets the viewport.
void ground_maps_bind_layer(const GroundMaps *maps, int layer);
