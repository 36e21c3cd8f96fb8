// The GPU's copies of meshes and textures. A mesh that goes unused for a while is dropped.
#pragma once

#include "core/cache.h"
#include "draw/frame.h"
#include "render/gl.h"

typedef struct {
    Cache *meshes, *textures;
    GLuint instances; // the one buffer that every vertex array reads them from
    bool anisotropic; // whether that filter may be used
    int frames;
} Uploads;

Uploads uploads_new(bool anisotropic);
void uploads_free(Uploads *uploads);
void uploads_end_frame(Uploads *uploads);

// Binds a mesh and its instances for drawing, and uploads the mesh if it is new or has changed.
void uploads_bind_mesh(Uploads *uploads, const Mesh *mesh, const Instance *instances, int count);

void uploads_bind_texture(Uploads *uploads, const Texture *texture, Quality quality);
