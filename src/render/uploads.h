// The GPU's copies of meshes and textures. A mesh that goes unused for a while is dropped.
#pragma once

#include "core/cache.h"
#include "draw/frame.h"
#include "render/gl.h"

typedef struct {
    Cache *meshes, *textures;
    GLuint vertex_array; // the only one, which is pointed at each mesh in turn
    GLuint instances;    // a buffer of all the frame's
    bool anisotropic;    // whether that filter may be used
    int frames;
    int buffer_fills; // a running total, for the caller to reset
} Uploads;

Uploads uploads_new(bool anisotropic);
void uploads_free(Uploads *uploads);
void uploads_end_frame(Uploads *uploads);

// Replaces them all. Call it once a frame.
void uploads_set_instances(Uploads *uploads, const Instance *instances, int count);

// Binds a mesh for drawing, with the instances from `first_instance` on. Uploads the mesh if it is
// new or has changed.
void uploads_bind_mesh(Uploads *uploads, const Mesh *mesh, int first_instance);

void uploads_bind_texture(Uploads *uploads, const Texture *texture, Quality quality);
