// The shader programs, with their pipeline state and shared uniforms. Each is compiled on first
// use, for one quality, for either day or night, for the weather, and for a world with terrain or
// without.
#pragma once

#include "draw/frame.h"
#include "render/gl.h"

// Programs are numbered from the `Shader` values, and go on with these.
enum {
    PROGRAM_DRAFT = SHADER_COUNT, // flat colour, while the proper program is not yet compiled
    PROGRAM_DEPTH,                // shadow maps
    PROGRAM_OVERLAY,
    PROGRAM_FILL,    // the overlay, without its texture
    PROGRAM_PICTURE, // a picture in the overlay
    PROGRAM_BLOOM,
    PROGRAM_COUNT,
};

// `(Programs){0}` is ready for use.
typedef struct {
    Quality quality;
    bool night, terrain;
    GLuint compiled[PROGRAM_COUNT];
    unsigned weather, compiled_for[PROGRAM_COUNT]; // sets of the variants that weather needs
    GLuint uniforms;                               // a buffer
    unsigned frames;
    int compiler_frames; // left until the compiler is released
} Programs;

void programs_free(Programs *programs);

// Uploads the frame's uniforms, and deletes programs made for another quality, hour or world.
// Each holds over a megabyte of a software renderer's memory. Weather sets in gradually, so those
// made for other weather still serve, and go one a frame unless `at_once`.
void programs_begin_frame(Programs *programs, const Frame *frame, bool at_once);

// Once nothing has been compiled for a few frames, gives back the megabytes that the compiler
// holds.
void programs_end_frame(Programs *programs);

// Whether it is still to be compiled, and of use at this quality and hour, in this world.
bool programs_is_pending(const Programs *programs, int program);

// Makes one current, and returns it.
GLuint programs_use(Programs *programs, int program);

// For any but bloom: also sets its projection, and its depth, culling and blend state.
void programs_use_for_meshes(Programs *programs, int program, mat4s projection);
