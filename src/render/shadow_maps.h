// The array texture behind the light maps: shadow cascades by day, and the lamp map by night.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// `(ShadowMaps){0}` has no texture yet.
typedef struct {
    Quality quality;
    bool night;
    GLuint texture;
    GLuint framebuffers[2 * MAX_CASCADES];
} ShadowMaps;

void shadow_maps_free(ShadowMaps *maps);

// Creates the texture, again if the quality or `night` has changed, and leaves it bound for
// shaders.
void shadow_maps_adapt(ShadowMaps *maps, Quality quality, bool night);

// To draw into one layer. Sets the viewport.
void shadow_maps_bind_layer(const ShadowMaps *maps, int layer);

// How texture coordinates change per metre of height (xy), and those of the eye (zw).
vec4s shadow_map_shear(const Frame *frame, const LightMap *map);

// From eye-relative space to the map's clip space.
mat4s shadow_map_projection(const Frame *frame, const LightMap *map);
