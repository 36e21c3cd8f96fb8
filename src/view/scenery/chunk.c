#include "view/scenery/chunk.h"

#include <glib.h>

#include "core/list.h"

#define GROUND_DEPTH 1.0 // metres, which holds its kerbs and lawns

Chunk *chunk_new_empty(Aabb box, unsigned slice_key)
{
    Chunk *chunk = g_new(Chunk, 1);
    *chunk = (Chunk){{aabb_grow(box, CHUNK_OVERHANG), GROUND_DEPTH}, aabb_centre(box), slice_key};
    return chunk;
}

ChunkMark chunk_mark(const Chunk *chunk)
{
    ChunkMark mark = {.occluders = arrlen(chunk->occluders)};
    for (int i = 0; i < LAYER_COUNT; i++) {
        mark.vertices[i] = arrlenu(chunk->layers[i].vertices);
        mark.indices[i] = (int)arrlen(chunk->layers[i].indices);
    }
    return mark;
}

// Of the vertices that have been added since a mark, to the layers before `end`.
static CullBounds bounds_since(const Chunk *chunk, const ChunkMark *mark, int end)
{
    vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (int layer = 0; layer < end; layer++) {
        const Vertex *vertices = chunk->layers[layer].vertices;
        for (size_t i = mark->vertices[layer]; i < arrlenu(vertices); i++) {
            low = glms_vec3_minv(low, vertices[i].position);
            high = glms_vec3_maxv(high, vertices[i].position);
        }
    }
    return (CullBounds){aabb_moved((Aabb){{low.x, low.z}, {high.x, high.z}}, chunk->origin), high.y,
                        low.y};
}

static void grow_to_hold(CullBounds *bounds, CullBounds more)
{
    bounds->box = aabb_union(bounds->box, more.box);
    bounds->height = fmax(bounds->height, more.height);
    bounds->base = fmin(bounds->base, more.base);
}

void chunk_place_building(Chunk *chunk, ChunkMark mark, Pose pose, double lift)
{
    Building building = {.range = INFINITY, .pose = pose};
    mat4s place = glms_translate_make(at_height(vec2_sub(pose.position, chunk->origin), lift));
    place = glms_rotate_y(place, (float)-pose.heading);
    for (int i = 0; i < LAYER_COUNT; i++) {
        mesh_transform(&chunk->layers[i], mark.vertices[i], place);
        building.spans[i] = mesh_span_from(&chunk->layers[i], mark.indices[i]);
    }
    for (ptrdiff_t i = mark.occluders; i < arrlen(chunk->occluders); i++) {
        Occluder *occluder = &chunk->occluders[i];
        occluder->left = pose_point(pose, -occluder->left.z, occluder->left.x);
        occluder->right = pose_point(pose, -occluder->right.z, occluder->right.x);
        occluder->height += lift;
    }

    building.bounds = bounds_since(chunk, &mark, LAYER_COUNT);
    if (isinf(building.bounds.height))
        return;
    // Steps may reach below the walls, whose shading must not change when those are left out.
    double ground = bounds_since(chunk, &mark, LAYER_TRIM).base;
    if (isinf(ground))
        ground = building.bounds.base;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        Vertex *vertices = chunk->layers[layer].vertices;
        for (size_t i = mark.vertices[layer]; i < arrlenu(vertices); i++)
            vertices[i].ground = (float)ground;
    }
    arrput(chunk->buildings, building);
    grow_to_hold(&chunk->bounds, building.bounds);
}

void chunk_merge_buildings(Chunk *chunk, ptrdiff_t first)
{
    while (arrlen(chunk->buildings) > first + 1) {
        Building last = arrpop(chunk->buildings), *before = &arrlast(chunk->buildings);
        grow_to_hold(&before->bounds, last.bounds);
        before->range = fmax(before->range, last.range);
        for (int i = 0; i < LAYER_COUNT; i++)
            before->spans[i].count += last.spans[i].count;
    }
}

void chunk_drop_layers(Chunk *chunk, BuildingLayer first)
{
    for (BuildingLayer layer = first; layer < LAYER_COUNT; layer++) {
        mesh_free(&chunk->layers[layer]);
        list_each (building, chunk->buildings)
            building->spans[layer] = (Span){0};
    }
}

Chunk *chunk_finish(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_shrink(&chunk->layers[i]);
    list_each (prop, chunk->props)
        grow_to_hold(&chunk->bounds, prop_bounds(prop));
    list_each (plant, chunk->plants)
        grow_to_hold(&chunk->bounds, prop_bounds(plant));
    return chunk;
}

void chunk_free(Chunk *chunk)
{
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_free(&chunk->layers[i]);
    ground_meshes_free(&chunk->ground);
    mesh_free(&chunk->shadow_only);
    rigging_free(&chunk->rigging);
    arrfree(chunk->buildings);
    arrfree(chunk->occluders);
    arrfree(chunk->props);
    arrfree(chunk->plants);
    g_free(chunk);
}
