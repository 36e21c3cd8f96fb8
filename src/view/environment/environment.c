#include "view/environment/environment.h"

#include <glib.h>

#include "core/list.h"
#include "view/daylight.h"
#include "view/effects/fallen_props.h"
#include "view/effects/precipitation.h"
#include "view/effects/road_spray.h"
#include "view/effects/streaks.h"
#include "view/shadows/shadow_casters.h"
#include "view/vehicles/dents.h"

Environment *environment_new(uint64_t seed)
{
    Environment *environment = g_new0(Environment, 1);
    environment->scenery = scenery_new();
    environment->backdrop = backdrop_new(seed);
    environment->dented_bodies = dented_bodies_new();
    return environment;
}

void environment_free(Environment *environment)
{
    scenery_free(&environment->scenery);
    g_clear_pointer(&environment->terrain, terrain_view_free);
    backdrop_free(&environment->backdrop);
    culling_free(&environment->culling);
    mesh_free(&environment->lamp_pools);
    arrfree(environment->shelters);
    cache_free(environment->dented_bodies);
    g_free(environment);
}

DrawContext environment_begin(Environment *environment, Frame *frame, ViewParams params,
                              double time)
{
    time = params.flashback ? params.flashback->time : time;
    environment->params = params;
    cache_sweep(environment->dented_bodies);
    frame->viewpoint = params.viewpoint;
    frame->weather = params.weather;
    frame->daylight = daylight_in_weather(
        daylight_in_biome(daylight_at(params.hour), environment->biome), &params.weather);
    frame->time = time;
    return (DrawContext){.frame = frame,
                         .list = &frame->scene,
                         .models = models_shared(),
                         .time = time,
                         .breakage_time = time,
                         .dented_bodies = environment->dented_bodies};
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

// The plane of the ground under the player.
static void place_mirror(Frame *frame, VehicleList vehicles)
{
    Car car = vehicles.count > 0 ? vehicles.items->car : (Car){0};
    car.slope = car.airborne ? car.ground_slope : car.slope;
    frame->mirror.height = car_plane_height(&car, frame->viewpoint.pose.position) - car.air_gap;
    frame->mirror.slope = car.slope;
}

static void draw_light_maps(Environment *environment, const DrawContext *context,
                            VehicleList vehicles)
{
    Frame *frame = context->frame;
    // The maps lack whatever was still to be meshed.
    if (environment->was_partial && !environment->scenery.is_partial)
        frame->map_owner = 0;
    environment->was_partial = environment->scenery.is_partial;
    shadow_schedule_plan(&environment->schedule, frame, context->time);
    if (frame->daylight.night)
        lamp_pools_draw(&environment->lamp_pools, context, &environment->scenery, &frame->passes[0],
                        environment->schedule.slices[0]);
    else
        draw_shadow_maps(environment, *context, vehicles);
}

static void draw_weather(Environment *environment, const DrawContext *context, VehicleList vehicles)
{
    Solids shelters = {environment->shelters, arrlenu(environment->shelters)};
    road_spray_draw(context->frame, vehicles, context->time);
    precipitation_draw(context->frame, shelters,
                       vehicles.count > 0 ? vehicles.items->car.velocity : (Vec2){0},
                       context->time);
}

void environment_draw(Environment *environment, const DrawContext *context, VehicleList vehicles,
                      bool in_town)
{
    Frame *frame = context->frame;
    frame->headlamps = vehicle_list_headlamps(vehicles, frame);
    place_mirror(frame, vehicles);
    if (frame_is_sunless(frame))
        frame->map_owner = 0; // so that they are drawn afresh when the sun returns
    else
        draw_light_maps(environment, context, vehicles);

    const Flashback *flashback = environment->params.flashback;
    trails_draw(flashback ? &flashback->trails : &environment->trails, context);
    culling_collect(&environment->culling, &environment->scenery, frame);
    if (environment->terrain)
        terrain_view_draw(environment->terrain, frame, &environment->culling.horizon,
                          scenery_has_near_streets(&environment->scenery, frame));
    vehicle_list_draw(context, vehicles, &environment->culling.horizon, is_dynamic(frame, 0));
    culling_draw(&environment->culling, &environment->scenery, context);
    if (context->breakage)
        fallen_props_draw(context, &environment->scenery);
    if (environment->params.has_streaks)
        streaks_draw(frame, &vehicles.items->car, context->time);
    draw_weather(environment, context, vehicles);
    backdrop_draw(&environment->backdrop, frame, &environment->culling.horizon, context->time,
                  in_town);
}

void environment_end(const DrawContext *context)
{
    draw_list_add_mesh(context->list, SHADER_BLOB_SHADOW, &context->frame->blob_shadows,
                       v3(0, 0, 0));
    draw_list_add_mesh(context->list, SHADER_SPRITE, &context->frame->sprites, v3(0, 0, 0));
}
