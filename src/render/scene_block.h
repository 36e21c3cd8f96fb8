// The uniforms that every shader shares.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// Fills a buffer from a frame, and binds it.
void scene_block_upload(GLuint buffer, const Frame *frame);

// From an instance's space to the clip space of a ground map.
mat4s scene_map_projection(const Frame *frame, const LightMap *map);
