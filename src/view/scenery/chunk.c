#include "view/scenery/chunk.h"

#include <glib.h>

#include "core/list.h"

#define TALLEST_TREE 15.0 // metres

Chunk *chunk_new_empty(Aabb box, unsigned slice_key)
{
    Chunk *chunk = g_new(Chunk, 1);
    *chunk = (Chunk){aabb_grow(box, CHUNK_OVERHANG), TALLEST_TREE, aabb_centre(box), slice_key};
    return chunk;
}

ChunkMark chunk_mark(const Chunk *chunk)
{
    ChunkMark mark;
    for (int i = 0; i < LAYER_COUNT; i++) {
        mark.vertices[i] = arrlenu(chunk->layers[i].vertices);
        mark.indices[i] = (int)arrlen(chunk->layers[i].indices);
    }
    return mark;
}

void chunk_place_building(Chunk *chunk, ChunkMark mark, Pose pose, CullBounds bounds)
{
    Building building = {bounds.box, bounds.height};
    mat4s place = glms_translate_make(at_height(vec2_sub(pose.position, chunk->origin), 0));
    place = glms_rotate_y(place, (float)-pose.heading);
    for (int i = 0; i < LAYER_COUNT; i++) {
        mesh_transform(&chunk->layers[i], mark.vertices[i], place);
        building.spans[i] = mesh_span_from(&chunk->layers[i], mark.indices[i]);
    }
    arrput(chunk->buildings, building);
    chunk->height = fmax(chunk->height, building.height);
}

Chunk *chunk_finish(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_shrink(&chunk->layers[i]);
    return chunk;
}

void chunk_free(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_free(&chunk->layers[i]);
    mesh_free(&chunk->paving);
    mesh_free(&chunk->lawns);
    arrfree(chunk->buildings);
    arrfree(chunk->occluders);
    arrfree(chunk->props);
    arrfree(chunk->plants);
    g_free(chunk);
}
