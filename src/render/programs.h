// The shader programs of one quality, each compiled when it is first needed.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// Beside the scene's own shaders.
enum { PROGRAM_DRAFT = SHADER_COUNT, PROGRAM_DEPTH, PROGRAM_OVERLAY, PROGRAM_BLOOM, PROGRAM_COUNT };

// Patterns on the ground repeat after so many metres, which keeps their coordinates small.
#define PATTERN_PERIOD 4096

#define SCENE_BINDING 0

// `(Programs){.quality = quality}` is ready for use.
typedef struct {
    Quality quality;
    GLuint compiled[PROGRAM_COUNT][2]; // by day and by night
} Programs;

void programs_free(Programs *programs);

// Makes one current, and returns it.
GLuint programs_use(Programs *programs, int program, bool night);

bool programs_is_ready(const Programs *programs, int program, bool night);
