// The shader programs for one quality and one half of the day, each compiled when first needed.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// Beside the scene's own shaders.
enum {
    PROGRAM_DRAFT = SHADER_COUNT,
    PROGRAM_DEPTH,
    PROGRAM_OVERLAY,
    PROGRAM_FILL,
    PROGRAM_BLOOM,
    PROGRAM_COUNT,
};

// Patterns on the ground repeat after so many metres, which keeps their coordinates small.
#define PATTERN_PERIOD 4096

#define SCENE_BINDING 0

// `(Programs){0}` is ready for use.
typedef struct {
    Quality quality;
    bool night;
    GLuint compiled[PROGRAM_COUNT];
    int compiler_frames; // for which the compiler is still kept
} Programs;

void programs_free(Programs *programs);

// Drops those that no longer suit. Each holds over a megabyte of a software renderer's memory.
void programs_adapt(Programs *programs, Quality quality, bool night);

// Once nothing has been compiled for a few frames, gives back the megabytes that the compiler
// holds.
void programs_end_frame(Programs *programs);

// Whether it is still to be compiled, and of use at this quality and hour.
bool programs_awaits(const Programs *programs, int program);

// Makes one current, and returns it.
GLuint programs_use(Programs *programs, int program);
