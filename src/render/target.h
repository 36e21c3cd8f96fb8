// Something to draw into other than the window.
#pragma once

#include <stdbool.h>

#include "render/gl.h"

typedef struct {
    int width, height;
    GLenum format;
    int samples;
    bool has_depth;
} TargetSpec;

// `(Target){0}` is not made yet.
typedef struct {
    TargetSpec spec;
    GLuint framebuffer;
    GLuint texture; // of its colour, unless it is multisampled
    GLuint renderbuffers[2];
} Target;

// Makes it, or makes it anew if the spec has changed. Then binds it and sets the viewport.
void target_bind(Target *target, TargetSpec spec);

void target_free(Target *target);
