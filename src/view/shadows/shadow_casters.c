#include "view/shadows/shadow_casters.h"

#include "core/list.h"
#include "draw/sprites.h"

#define POOL_RADIUS 19.0 // metres
#define TRIM_TEXEL 0.3   // metres; a coarser map would not show trim

static bool shadow_reaches(const LightMap *map, CullBounds bounds)
{
    Aabb reach = aabb_spanning(vec2_scale(map->slant, map->base - bounds.base),
                               vec2_scale(map->slant, map->base - bounds.height));
    Aabb shadow = {vec2_add(bounds.box.min, reach.min), vec2_add(bounds.box.max, reach.max)};
    return aabb_touches(shadow, aabb_around(map->centre, map->side / 2));
}

static void add_props(const DrawContext *context, const Prop *props, const LightMap *map,
                      double texel)
{
    list_each (prop, props)
        if (shadow_reaches(map, prop_bounds(prop)) && prop_stands(context, prop))
            prop_cast_shadow(context, prop, texel);
}

static void add_chunk(const DrawContext *context, const Chunk *chunk, const LightMap *map)
{
    double texel = map->side / QUALITIES[context->frame->quality].map_size;
    Instance instance = frame_instance(context->frame, chunk->origin);
    for (BuildingLayer layer = 0; layer <= (texel < TRIM_TEXEL ? LAYER_TRIM : LAYER_SHELL); layer++)
        list_each (building, chunk->buildings)
            if (shadow_reaches(map, building->bounds) &&
                !(building->breaks && is_broken(context, building->pose.position)))
                draw_list_add_span(context->list, SHADER_SOLID, &chunk->layers[layer],
                                   building->spans[layer], &instance);
    draw_list_add_mesh(context->list, SHADER_SOLID, &chunk->shadow_only,
                       frame_point(context->frame, chunk->origin, 0));
    add_props(context, chunk->props, map, texel);
    add_props(context, chunk->plants, map, texel);
}

static bool in_slice(const Chunk *chunk, const LightMap *map, MapSlice slice)
{
    return chunk->slice_key % slice.count == slice.index && shadow_reaches(map, chunk->bounds);
}

void shadow_casters_draw(const DrawContext *context, const Scenery *scenery, const LightMap *map,
                         MapSlice slice)
{
    list_each (chunk, scenery->chunks)
        if (in_slice(*chunk, map, slice))
            add_chunk(context, *chunk, map);
}

void lamp_pools_draw(Mesh *pools, const DrawContext *context, const Scenery *scenery,
                     LightMapPass *pass, MapSlice slice)
{
    mesh_clear(pools);
    Vertex material = material_additive(colour_hex(0xb0b0b0));
    list_each (chunk, scenery->chunks) {
        if (!in_slice(*chunk, &pass->map, slice))
            continue;
        list_each (prop, (*chunk)->props)
            if (prop_is_lamp(prop->part) && prop_stands(context, prop))
                sprite_add(pools, material, frame_point(context->frame, prop_lamp_pool(prop), 1),
                           v3(POOL_RADIUS * prop->scale, 0, 0),
                           v3(0, 0, POOL_RADIUS * prop->scale));
    }
    draw_list_add_mesh(&pass->list, SHADER_SPRITE, pools, v3(0, 0, 0));
}
