#include "view/scenery/culling.h"

#include "core/list.h"
#include "view/scenery/impostors.h"
#include "view/visibility.h"

#define NEAR_WALL_RANGE 90  // metres within which each wall is sorted by whether it faces the sun
#define TRIM_PHONG_RANGES 4 // times a model's range, since its triangles are longer
// Metres beyond which a wall hides too little. On a hillside, whole rows hide those behind.
#define OCCLUDER_RANGE 400
#define HILLSIDE_OCCLUDER_RANGE 1200

#define INDICES_PER_WALL 6
#define THINNED_DISTANCE 2.4 // times as far off as it is, that a tree which is thinned out counts
#define SORT_RANGE 150       // metres; further off, too little is drawn twice to matter

static const Shader LAYER_SHADERS[LAYER_COUNT] = {
    [LAYER_WALLS] = SHADER_FACADE,     [LAYER_SHOPS] = SHADER_SHOP,
    [LAYER_SHELL] = SHADER_SHELL,      [LAYER_TRIM] = SHADER_SOLID,
    [LAYER_FINE] = SHADER_SOLID,       [LAYER_LETTERS] = SHADER_LETTERS,
    [LAYER_RAILINGS] = SHADER_RAILING,
};

typedef struct {
    Culling *culling;
    const DrawContext *context;
    Frustum frustum;
    Vec2 eye;
} CullPass;

void culling_free(Culling *culling)
{
    arrfree(culling->chunks);
    arrfree(culling->buildings);
}

static int nearer_first(const void *first, const void *second)
{
    double a = ((const VisibleItem *)first)->distance, b = ((const VisibleItem *)second)->distance;
    return (a > b) - (a < b);
}

static bool can_see(const CullPass *pass, CullBounds bounds)
{
    return is_box_visible(&pass->frustum, &pass->culling->horizon, bounds);
}

static double layer_range(BuildingLayer layer, Quality quality)
{
    return layer < LAYER_TRIM
               ? INFINITY
               : QUALITIES[quality].trim_range * (layer == LAYER_TRIM ? 1 : FINE_RANGE_FRACTION);
}

// Trim may be lit per vertex. A roof is too large for that, until it is very far off.
static Shader layer_shader(BuildingLayer layer, const Chunk *chunk, const Frame *frame,
                           double distance)
{
    bool small =
        layer == LAYER_TRIM || layer == LAYER_FINE || (layer == LAYER_SHELL && chunk->distant);
    return small && distance > TRIM_PHONG_RANGES * QUALITIES[frame->quality].phong_range
               ? SHADER_DISTANT_SOLID
               : LAYER_SHADERS[layer];
}

// Near walls fill most of the picture, so each goes to the cheapest shader that can draw it.
static void draw_near_walls(const CullPass *pass, const Mesh *mesh, BuildingLayer layer, Span span,
                            const Instance *instance)
{
    const Daylight *light = &pass->context->frame->daylight;
    for (Span wall = {span.first, INDICES_PER_WALL}; wall.first < span.first + span.count;
         wall.first += wall.count) {
        const Vertex *corner = &mesh->vertices[mesh->indices[wall.first]];
        Vec2 out = {corner->normal[0], corner->normal[2]};
        Vec2 from_eye = {corner->position.x + instance->placement[0][3],
                         corner->position.z + instance->placement[2][3]};
        if (vec2_dot(out, from_eye) >= 0)
            continue;
        bool sunless =
            !light->night && vec2_dot(out, (Vec2){light->to_sun.x, light->to_sun.z}) <= 0;
        Shader cheaper = layer == LAYER_SHOPS ? SHADER_SUNLESS_SHOP : SHADER_SUNLESS_FACADE;
        draw_list_add_span(pass->context->list, sunless ? cheaper : LAYER_SHADERS[layer], mesh,
                           wall, instance);
    }
}

static void draw_buildings(const CullPass *pass, const Chunk *chunk, double distance)
{
    VisibleItem **seen = &pass->culling->buildings;
    list_clear(*seen);
    double trim_range = QUALITIES[pass->context->frame->quality].trim_range;
    list_each (building, chunk->buildings) {
        VisibleItem item = {building, aabb_distance(building->bounds.box, pass->eye)};
        if (item.distance < building->range * trim_range && can_see(pass, building->bounds) &&
            !(building->breaks && is_broken(pass->context, building->pose.position)))
            arrput(*seen, item);
    }
    if (distance < SORT_RANGE)
        list_sort(*seen, nearer_first);

    Instance instance = frame_instance(pass->context->frame, chunk->origin);
    // Each layer lies over those before it.
    for (BuildingLayer layer = LAYER_COUNT; layer-- > 0;) {
        double range = layer_range(layer, pass->context->frame->quality);
        const Mesh *mesh = &chunk->layers[layer];
        list_each (visible, *seen) {
            Span span = ((const Building *)visible->item)->spans[layer];
            if (layer <= LAYER_SHOPS && visible->distance < NEAR_WALL_RANGE)
                draw_near_walls(pass, mesh, layer, span, &instance);
            else if (visible->distance < range)
                draw_list_add_span(
                    pass->context->list,
                    layer_shader(layer, chunk, pass->context->frame, visible->distance), mesh, span,
                    &instance);
        }
    }
}

static void draw_props(const CullPass *pass, const Prop *props, double thinning)
{
    const Frame *frame = pass->context->frame;
    list_each (prop, props) {
        double distance = frustum_apparent_distance(frame, prop->pose.position, prop->ground);
        if (impostor_is_thinned(prop, thinning))
            distance *= THINNED_DISTANCE;
        if (distance < prop_range(prop, frame->quality) && can_see(pass, prop_bounds(prop)) &&
            prop_stands(pass->context, prop))
            prop_draw(pass->context, prop, distance);
    }
}

static void draw_chunk(const CullPass *pass, const Chunk *chunk, double distance)
{
    if (horizon_hides(&pass->culling->horizon, chunk->bounds.box, chunk->bounds.height))
        return;
    draw_buildings(pass, chunk, distance);
    draw_props(pass, chunk->props, chunk->thinning);
    draw_props(pass, chunk->plants, 0);
    rigging_draw(&chunk->rigging, pass->context->frame,
                 frame_point(pass->context->frame, chunk->origin, 0));
    if (can_see(pass, (CullBounds){aabb_grow(chunk->bounds.box, -CHUNK_OVERHANG), chunk->floor + 1,
                                   chunk->floor}))
        ground_meshes_draw(&chunk->ground, pass->context->list,
                           frame_point(pass->context->frame, chunk->origin, 0));
}

static void draw_streets(const CullPass *pass, const StreetMesh *streets)
{
    Instance instance = frame_instance(pass->context->frame, streets->origin);
    double detail = QUALITIES[pass->context->frame->quality].detail;
    list_each (part, streets->parts)
        if (aabb_distance(part->bounds.box, pass->eye) < part->range * detail &&
            can_see(pass, part->bounds))
            draw_list_add_span(pass->context->list, part->paved ? SHADER_PAVING : SHADER_ROAD,
                               &streets->mesh, part->span, &instance);
}

static void build_horizon(Culling *culling, const Frame *frame)
{
    const Viewpoint *eye = &frame->viewpoint;
    Horizon *horizon = &culling->horizon;
    horizon_begin(horizon, eye->pose.position, eye->height);
    list_each (visible, culling->chunks) {
        const Chunk *chunk = visible->item;
        if (visible->distance > (frame->terrain.present ? HILLSIDE_OCCLUDER_RANGE : OCCLUDER_RANGE))
            break;
        list_each (occluder, chunk->occluders)
            horizon_add(horizon, occluder);
    }
    horizon_finish(horizon);
}

// The eye is often in the boxes of several, and then the one with the nearest middle comes first.
static double chunk_distance(const Chunk *chunk, Vec2 eye)
{
    return aabb_distance(chunk->bounds.box, eye) + 1e-3 * vec2_distance(chunk->origin, eye);
}

void culling_collect(Culling *culling, const Scenery *scenery, const Frame *frame)
{
    Frustum frustum = frustum_of(frame);
    Vec2 eye = frame->viewpoint.pose.position;
    list_clear(culling->chunks);
    list_each (chunk, scenery->chunks)
        if (frustum_includes(&frustum, (*chunk)->bounds))
            arrput(culling->chunks, ((VisibleItem){*chunk, chunk_distance(*chunk, eye)}));
    list_sort(culling->chunks, nearer_first);
    build_horizon(culling, frame);
}

void culling_draw(Culling *culling, const Scenery *scenery, const DrawContext *context)
{
    CullPass pass = {
        .culling = culling,
        .context = context,
        .frustum = frustum_of(context->frame),
        .eye = context->frame->viewpoint.pose.position,
    };
    // Streets go first, since they hide the chunks' ground.
    list_each (streets, scenery->streets)
        draw_streets(&pass, *streets);
    list_each (visible, culling->chunks)
        draw_chunk(&pass, visible->item, visible->distance);
    context->frame->textures[SHADER_LETTERS] = font_atlas(scenery->font);
}
