#include "view/environment/environment.h"

#include <glib.h>

#include "view/daylight.h"
#include "view/shadows/shadow_maps.h"

Environment *environment_new(uint64_t seed)
{
    Environment *environment = g_new0(Environment, 1);
    environment->scenery = scenery_new();
    environment->backdrop = backdrop_new(seed);
    return environment;
}

void environment_free(Environment *environment)
{
    scenery_free(&environment->scenery);
    backdrop_free(&environment->backdrop);
    culling_free(&environment->culling);
    mesh_free(&environment->lamp_pools);
    g_free(environment);
}

DrawContext environment_begin(Frame *frame, Viewpoint viewpoint, double hour, double time)
{
    frame->viewpoint = viewpoint;
    frame->daylight = daylight_at(hour);
    return (DrawContext){frame, &frame->scene, models_shared(), time};
}

static void draw_lamp_map(Environment *environment, Frame *frame)
{
    LightMapPass *pass = &frame->passes[0];
    mesh_clear(&environment->lamp_pools);
    map_add_lamplight(&environment->lamp_pools, frame, &environment->scenery, &pass->map,
                      environment->schedule.shares[0]);
    draw_list_add_mesh(&pass->list, SHADER_SPRITE, &environment->lamp_pools, v3(0, 0, 0));
}

// Only a map that is drawn whole every frame can show what moves.
static bool shows_motion(const Frame *frame, int cascade)
{
    return QUALITIES[frame->quality].cascades[cascade].frames == 1;
}

static void draw_shadow_maps(Environment *environment, DrawContext context, VehicleList vehicles)
{
    double now = context.time;
    const Stimulus *stimulus = context.stimulus;
    for (int i = 0; i < context.frame->pass_count; i++) {
        LightMapPass *pass = &context.frame->passes[i];
        context.list = &pass->list;
        context.time = shows_motion(context.frame, i) ? now : 0;
        context.stimulus = shows_motion(context.frame, i) ? stimulus : NULL;
        map_add_casters(&context, &environment->scenery, &pass->map,
                        environment->schedule.shares[i]);
        if (shows_motion(context.frame, i))
            vehicles_cast_shadows(&context, vehicles, &pass->map);
    }
}

void environment_draw(Environment *environment, const DrawContext *context, VehicleList vehicles,
                      bool in_town)
{
    Frame *frame = context->frame;
    frame->headlamps = vehicles_headlamps(vehicles, frame);

    shadow_schedule_plan(&environment->schedule, frame, context->time);
    if (frame->daylight.night)
        draw_lamp_map(environment, frame);
    else
        draw_shadow_maps(environment, *context, vehicles);

    trails_draw(&environment->trails, frame, context->time);
    culling_collect(&environment->culling, &environment->scenery, frame);
    vehicles_draw(context, vehicles, &environment->culling.horizon, shows_motion(frame, 0));
    culling_draw(&environment->culling, &environment->scenery, context);
    backdrop_draw(&environment->backdrop, frame, &environment->culling.horizon, context->time,
                  in_town);
}

void environment_end(const DrawContext *context)
{
    draw_list_add_mesh(context->list, SHADER_BLOB_SHADOW, &context->frame->blob_shadows,
                       v3(0, 0, 0));
    draw_list_add_mesh(context->list, SHADER_SPRITE, &context->frame->sprites, v3(0, 0, 0));
}
