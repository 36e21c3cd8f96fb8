#include "view/scenery/outdoors.h"

#include <glib.h>

#include "view/lighting/daylight.h"
#include "view/scenery/map_contents.h"

Outdoors *outdoors_new(uint64_t seed)
{
    Outdoors *outdoors = g_new0(Outdoors, 1);
    outdoors->scenery = scenery_new();
    outdoors->backdrop = backdrop_new(seed);
    return outdoors;
}

void outdoors_free(Outdoors *outdoors)
{
    scenery_free(&outdoors->scenery);
    backdrop_free(&outdoors->backdrop);
    culling_free(&outdoors->culling);
    mesh_free(&outdoors->lamp_pools);
    g_free(outdoors);
}

Stage outdoors_begin(Frame *frame, Viewpoint viewpoint, double hour, double time)
{
    frame->viewpoint = viewpoint;
    frame->daylight = daylight_at(hour);
    return (Stage){frame, &frame->scene, models_shared(), time};
}

static void draw_lamp_map(Outdoors *outdoors, Frame *frame)
{
    MapPass *pass = &frame->passes[0];
    mesh_clear(&outdoors->lamp_pools);
    map_add_lamplight(&outdoors->lamp_pools, frame, &outdoors->scenery, &pass->map,
                      outdoors->schedule.shares[0]);
    draw_list_add_mesh(&pass->list, SHADER_SPRITE, &outdoors->lamp_pools, v3(0, 0, 0));
}

// Only a map that is drawn whole every frame can show what moves.
static bool shows_motion(const Frame *frame, int cascade)
{
    return QUALITIES[frame->quality].cascades[cascade].frames == 1;
}

static void draw_shadow_maps(Outdoors *outdoors, Stage stage, Fleet fleet)
{
    double now = stage.time;
    const Passer *passer = stage.passer;
    for (int i = 0; i < stage.frame->pass_count; i++) {
        MapPass *pass = &stage.frame->passes[i];
        stage.list = &pass->list;
        stage.time = shows_motion(stage.frame, i) ? now : 0;
        stage.passer = shows_motion(stage.frame, i) ? passer : NULL;
        map_add_casters(&stage, &outdoors->scenery, &pass->map, outdoors->schedule.shares[i]);
        if (shows_motion(stage.frame, i))
            fleet_cast(&stage, fleet, &pass->map);
    }
}

void outdoors_draw(Outdoors *outdoors, const Stage *stage, Fleet fleet, bool in_town)
{
    Frame *frame = stage->frame;
    frame->headlamps = fleet_headlamps(fleet, frame);

    map_schedule_plan(&outdoors->schedule, frame, stage->time);
    if (frame->daylight.night)
        draw_lamp_map(outdoors, frame);
    else
        draw_shadow_maps(outdoors, *stage, fleet);

    trails_draw(&outdoors->trails, frame, stage->time);
    culling_survey(&outdoors->culling, &outdoors->scenery, frame);
    fleet_draw(stage, fleet, &outdoors->culling.horizon, shows_motion(frame, 0));
    culling_draw(&outdoors->culling, &outdoors->scenery, stage);
    backdrop_draw(&outdoors->backdrop, frame, &outdoors->culling.horizon, stage->time, in_town);
}

void outdoors_end(const Stage *stage)
{
    draw_list_add_mesh(stage->list, SHADER_SHADE, &stage->frame->shades, v3(0, 0, 0));
    draw_list_add_mesh(stage->list, SHADER_SPRITE, &stage->frame->sprites, v3(0, 0, 0));
}
