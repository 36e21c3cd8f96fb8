// The texture that holds the ground maps: shadows by day and lamplight by night.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// `(ShadowMaps){0}` is not made yet.
typedef struct {
    Quality quality;
    bool night;
    GLuint texture;
    GLuint framebuffers[2 * MAX_CASCADES];
} ShadowMaps;

void shadow_maps_free(ShadowMaps *maps);

// Makes it, or makes it anew if it no longer suits, and leaves it bound for shaders to read.
void shadow_maps_adapt(ShadowMaps *maps, Quality quality, bool night);

// To draw into one layer. Sets the viewport.
void shadow_maps_bind_layer(const ShadowMaps *maps, int layer);
