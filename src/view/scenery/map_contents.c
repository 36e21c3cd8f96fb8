#include "view/scenery/map_contents.h"

#include "core/list.h"
#include "view/effects/sprites.h"

#define POOL_RADIUS 19.0 // metres
#define TRIM_TEXEL 0.3   // metres; a coarser map would not show trim

static bool shades_map(const GroundMap *map, Aabb box, double height)
{
    Vec2 reach = vec2_scale(map->slant, -height);
    Aabb shadow = {vec2_add(box.min, aabb_spanning((Vec2){0}, reach).min),
                   vec2_add(box.max, aabb_spanning((Vec2){0}, reach).max)};
    return aabb_touches(shadow, aabb_around(map->centre, map->side / 2));
}

static void add_props(const Stage *stage, const Prop *props, const GroundMap *map, double texel)
{
    list_each (prop, props) {
        Solid bounds = prop_bounds(prop);
        if (shades_map(map, bounds.box, bounds.height))
            prop_cast(stage, prop, texel);
    }
}

static void add_chunk(const Stage *stage, const Chunk *chunk, const GroundMap *map)
{
    double texel = map->side / QUALITIES[stage->frame->quality].map_size;
    Instance instance = frame_instance(stage->frame, chunk->origin);
    for (Layer layer = 0; layer <= (texel < TRIM_TEXEL ? LAYER_TRIM : LAYER_SHELL); layer++)
        list_each (building, chunk->buildings)
            if (shades_map(map, building->box, building->height))
                draw_list_add_span(stage->list, SHADER_SOLID, &chunk->layers[layer],
                                   building->spans[layer], &instance);
    add_props(stage, chunk->props, map, texel);
    add_props(stage, chunk->plants, map, texel);
}

static bool in_share(const Chunk *chunk, const GroundMap *map, Share share)
{
    return chunk->share % share.count == share.index && shades_map(map, chunk->box, chunk->height);
}

void map_add_casters(const Stage *stage, const Scenery *scenery, const GroundMap *map, Share share)
{
    list_each (chunk, scenery->chunks)
        if (in_share(*chunk, map, share))
            add_chunk(stage, *chunk, map);
}

void map_add_lamplight(Mesh *pools, const Frame *frame, const Scenery *scenery,
                       const GroundMap *map, Share share)
{
    Vertex brush = brush_light(colour_hex(0xb0b0b0));
    list_each (chunk, scenery->chunks) {
        if (!in_share(*chunk, map, share))
            continue;
        list_each (prop, (*chunk)->props)
            if (prop->part == PART_LAMP)
                sprite_add(pools, brush, frame_point(frame, prop_lamp_pool(prop), 1),
                           v3(POOL_RADIUS * prop->scale, 0, 0),
                           v3(0, 0, POOL_RADIUS * prop->scale));
    }
}
