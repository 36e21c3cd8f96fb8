// The textures that hold the ground maps: shadows by day and lamplight by night.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// `(GroundMaps){.quality = quality}` is ready for use.
typedef struct {
    Quality quality;
    GLuint textures[2]; // by day and by night
    GLuint framebuffers[2][2 * MAX_CASCADES];
} GroundMaps;

void ground_maps_free(GroundMaps *maps);

// To draw into one layer. Sets the viewport.
void ground_maps_bind_layer(GroundMaps *maps, bool night, int layer);

// To read.
void ground_maps_bind_texture(GroundMaps *maps, bool night);
