#include "view/effects/fallen_props.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "view/effects/debris.h"

#define RANGE 200.0 // metres from the eye

static const struct {
    double lift, climb; // m/s upwards for each of the car's, and at most
    double somersault;  // m/s of the car from which it turns right over before it lies down
    double thickness;   // metres, of a pole
} THROW = {.lift = 0.2, .climb = 5.5, .somersault = 17, .thickness = 0.16};

// The model matrix for a prop that stood at a heading. Its foot is knocked from under it, and it
// twists until its widest way lies level.
static mat4s placement(const DrawContext *context, const BrokenProp *broken, double heading,
                       double widest)
{
    const Solid *solid = &broken->solid;
    double speed = vec2_length(broken->velocity), travel = vec2_heading(broken->velocity);
    double twist = remainder(heading + widest - travel, M_PI);
    Debris debris = {
        .pose = {aabb_centre(solid->box), travel},
        .ground = solid->base,
        .height = solid->height / 2,
        .rest = broken->rest,
        .rest_ground = broken->ground,
        .climb = fmin(THROW.lift * speed, THROW.climb),
        .tumble = speed > THROW.somersault ? -3 * M_PI_2 : M_PI_2,
        .spin = 0.5 * twist + 0.4 * sin(broken->time * 91),
        .half_size = {solid->height / 2, solid->kind == SOLID_BENCH ? 0.3 : THROW.thickness},
        .born = broken->time};
    double turn = heading - travel - twist * debris_progress(&debris, context->time);
    mat4s centre = debris_placement(&debris, context->frame, context->time);
    return glms_translate_y(glms_rotate_y(centre, (float)-turn), (float)-solid->height / 2);
}

static void draw_prop(const DrawContext *context, const BrokenProp *broken, const Prop *prop)
{
    // A lamp's arm reaches ahead of it.
    mat4s place =
        placement(context, broken, prop->pose.heading, prop_is_lamp(prop->part) ? M_PI_2 : 0);
    draw_model(context, prop->part, glms_scale_uni(place, prop->scale), prop->paint);
}

// Its vertices are in the chunk's own frame.
static void draw_building(const DrawContext *context, const BrokenProp *broken, const Chunk *chunk,
                          const Building *building)
{
    static const Shader SHADERS[LAYER_COUNT] = {[LAYER_SHELL] = SHADER_SOLID,
                                                [LAYER_TRIM] = SHADER_SOLID,
                                                [LAYER_FINE] = SHADER_SOLID,
                                                [LAYER_LETTERS] = SHADER_LETTERS};
    mat4s place = glms_rotate_y(placement(context, broken, building->pose.heading, 0),
                                (float)building->pose.heading);
    place = glms_translate(
        place, at_height(vec2_sub(chunk->origin, building->pose.position), -broken->solid.base));
    Instance instance = instance_at(place, PAINT_PLAIN);
    for (BuildingLayer layer = LAYER_SHELL; layer <= LAYER_LETTERS; layer++)
        if (building->spans[layer].count > 0)
            draw_list_add_instance(context->list, SHADERS[layer], &chunk->layers[layer],
                                   building->spans[layer], &instance);
}

static void draw_from_chunk(const DrawContext *context, const BrokenProp *broken,
                            const Chunk *chunk)
{
    Vec2 home = aabb_centre(broken->solid.box);
    list_each (prop, chunk->props)
        if (prop_breaks(prop->part) && vec2_distance(prop->pose.position, home) < SAME_PROP)
            draw_prop(context, broken, prop);
    list_each (building, chunk->buildings)
        if (building->breaks && vec2_distance(building->pose.position, home) < SAME_PROP)
            draw_building(context, broken, chunk, building);
}

void fallen_props_draw(const DrawContext *context, const Scenery *scenery)
{
    list_each (broken, context->breakage->props) {
        if (broken->time > context->time ||
            vec2_distance(broken->rest, context->frame->viewpoint.pose.position) > RANGE)
            continue;
        list_each (chunk, scenery->chunks)
            if (aabb_touches((*chunk)->bounds.box, broken->solid.box))
                draw_from_chunk(context, broken, *chunk);
    }
}
