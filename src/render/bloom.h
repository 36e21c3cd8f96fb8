// Bloom: a blurred glow round lamps and lit windows.
#pragma once

#include "render/programs.h"
#include "render/target.h"

#define BLOOM_LEVELS 5

// `(Bloom){0}` is ready for use.
typedef struct {
    Target levels[BLOOM_LEVELS];
    GLuint empty_vertex_array;
} Bloom;

void bloom_free(Bloom *bloom);

// Draws a scene, whose alpha says what glows, stretched over a frame's framebuffer.
void bloom_apply(Bloom *bloom, Programs *programs, const Target *scene, const Frame *frame,
                 GLuint framebuffer);
