// The GPU's copies of meshes and textures. What goes unused for a while is dropped.
#pragma once

#include "core/cache.h"
#include "draw/frame.h"

typedef struct {
    Cache *meshes, *textures;
    int frames;
} Uploads;

Uploads uploads_new(void);
void uploads_free(Uploads *uploads);
void uploads_end_frame(Uploads *uploads);

// Binds a vertex array that lacks only its instances' attributes.
void uploads_bind_mesh(Uploads *uploads, const Mesh *mesh);

// Points the bound vertex array at instances in the bound buffer, from this one on.
void uploads_point_at_instances(size_t first);

void uploads_bind_texture(Uploads *uploads, const Texture *texture, Quality quality);
