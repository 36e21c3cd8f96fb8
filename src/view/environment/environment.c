#include "view/environment/environment.h"

#include <glib.h>

#include "view/daylight.h"
#include "view/shadows/shadow_casters.h"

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
    g_clear_pointer(&environment->terrain, terrain_view_free);
    backdrop_free(&environment->backdrop);
    culling_free(&environment->culling);
    mesh_free(&environment->lamp_pools);
    g_free(environment);
}

DrawContext environment_begin(Frame *frame, Viewpoint viewpoint, double hour, double time)
{
    frame->viewpoint = viewpoint;
    frame->daylight = daylight_at(hour);
    frame->time = time;
    return (DrawContext){
        .frame = frame, .list = &frame->scene, .models = models_shared(), .time = time};
}

// Only a map that is drawn whole every frame can show what moves.
static bool is_dynamic(const Frame *frame, int cascade)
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
        context.time = is_dynamic(context.frame, i) ? now : 0;
        context.stimulus = is_dynamic(context.frame, i) ? stimulus : NULL;
        shadow_casters_draw(&context, &environment->scenery, &pass->map,
                            environment->schedule.slices[i]);
        if (is_dynamic(context.frame, i))
            vehicle_list_cast_shadows(&context, vehicles, &pass->map);
    }
}

void environment_draw(Environment *environment, const DrawContext *context, VehicleList vehicles,
                      bool in_town)
{
    Frame *frame = context->frame;
    frame->headlamps = vehicle_list_headlamps(vehicles, frame);

    // The maps lack whatever was still to be meshed.
    if (environment->was_partial && !environment->scenery.is_partial)
        frame->map_owner = 0;
    environment->was_partial = environment->scenery.is_partial;
    shadow_schedule_plan(&environment->schedule, frame, context->time);
    if (frame->daylight.night)
        lamp_pools_draw(&environment->lamp_pools, frame, &environment->scenery, &frame->passes[0],
                        environment->schedule.slices[0]);
    else
        draw_shadow_maps(environment, *context, vehicles);

    trails_draw(&environment->trails, frame, context->time);
    culling_collect(&environment->culling, &environment->scenery, frame);
    if (environment->terrain)
        terrain_view_draw(environment->terrain, frame, &environment->culling.horizon);
    vehicle_list_draw(context, vehicles, &environment->culling.horizon, is_dynamic(frame, 0));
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
