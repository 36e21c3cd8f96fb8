// A render target: a framebuffer with its attachments.
#pragma once

#include <stdbool.h>

#include "render/gl.h"

typedef struct {
    int width, height;
    GLenum format;
    int samples;
    bool has_depth;
} TargetSpec;

// `(Target){0}` has no framebuffer yet.
typedef struct {
    TargetSpec spec;
    GLuint framebuffer;
    GLuint texture; // of its colour, unless it is multisampled
    GLuint renderbuffers[2];
} Target;

// Creates it, again if the spec has changed. Then binds it and sets the viewport.
void target_bind(Target *target, TargetSpec spec);

void target_free(Target *target);
