// Rays against what has been meshed.
#pragma once

#include "core/list.h"
#include "view/scenery/chunk.h"

// Metres along a ray to the nearest face of the shell that is not culled as a back face.
static inline double cast_ray(const Chunk *chunk, vec3s from, vec3s direction)
{
    double nearest = INFINITY;
    for (BuildingLayer layer = 0; layer <= LAYER_SHELL; layer++) {
        const Mesh *mesh = &chunk->layers[layer];
        for (ptrdiff_t i = 0; i < arrlen(mesh->indices); i += 3) {
            vec3s a = mesh->vertices[mesh->indices[i]].position;
            vec3s b = mesh->vertices[mesh->indices[i + 1]].position;
            vec3s c = mesh->vertices[mesh->indices[i + 2]].position;
            vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
            float distance;
            if (glm_ray_triangle(from.raw, direction.raw, a.raw, b.raw, c.raw, &distance) &&
                glms_vec3_dot(normal, direction) < 0)
                nearest = fmin(nearest, distance);
        }
    }
    return nearest;
}
