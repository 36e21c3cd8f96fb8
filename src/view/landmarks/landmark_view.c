#include "view/landmarks/landmark_view.h"

#include "core/list.h"
#include "view/landmarks/fairground.h"
#include "view/landmarks/fort.h"
#include "view/landmarks/landmark_scenery.h"
#include "view/landmarks/lighthouse.h"
#include "view/landmarks/monuments/cable_car.h"
#include "view/landmarks/monuments/wind_machines.h"

#define CABIN_RANGE 500.0   // metres, at a detail of 1, within which cabins have windows
#define STANDING_SHARE 0.87 // of the range, beyond which a landmark sinks out of sight
#define OVERHANG 18.0       // metres by which a flag or a cabin may stand out of its landmark

static Span build_model(LandmarkView *view, void (*build)(const Modeller *), double gauge)
{
    int first = (int)arrlen(view->models.indices);
    build(&(Modeller){&view->models, .gauge = gauge});
    return mesh_span_from(&view->models, first);
}

static void build_models(LandmarkView *view)
{
    view->boats = boat_models_build(&view->models);
    view->cabins[0] = build_model(view, big_wheel_build_cabin, 2);
    view->cabins[1] = build_model(view, big_wheel_build_cabin, 0.1);
    view->sails = build_model(view, windmill_build_sails, 0.1);
    view->rotor = build_model(view, wind_turbine_build_rotor, 0.1);
}

static void animate(LandmarkView *view, const DrawContext *context, const Landmark *landmark,
                    const Frustum *frustum, const Horizon *horizon)
{
    const QualitySpec *quality = &QUALITIES[context->frame->quality];
    double distance =
        vec2_distance(landmark->pose.position, context->frame->viewpoint.pose.position);
    if (distance > STANDING_SHARE * frustum_range(context->frame, 0))
        return;
    // Beams show even when their tower does not.
    if (landmark->kind == LANDMARK_LIGHTHOUSE)
        lighthouse_animate(context, landmark);
    Span cabin = view->cabins[distance < CABIN_RANGE * quality->detail];
    if (landmark->next_floor > 0)
        cable_car_animate(context, landmark, &view->models, cabin);
    CullBounds bounds = {aabb_around(landmark->pose.position, landmark->radius + OVERHANG),
                         landmark->base + landmark->height + OVERHANG, landmark->base};
    if (!is_box_visible(frustum, horizon, bounds))
        return;
    if (landmark->kind == LANDMARK_BIG_WHEEL)
        big_wheel_animate(context, landmark, &view->models, cabin);
    else if (landmark->kind == LANDMARK_FORT)
        fort_animate(context, landmark, &view->cloth);
    else if (landmark->kind == LANDMARK_WINDMILL)
        wind_machine_animate(context, landmark, &view->models, view->sails);
    else if (landmark->kind == LANDMARK_WIND_TURBINE)
        wind_machine_animate(context, landmark, &view->models, view->rotor);
}

void landmark_view_draw(LandmarkView *view, const DrawContext *context, World *world,
                        const Horizon *horizon)
{
    Vec2i *tiles = landmark_tiles(world, context->frame);
    if (!tiles)
        return;
    if (!view->models.vertices)
        build_models(view);
    mesh_clear(&view->cloth);
    Frustum frustum = frustum_of(context->frame);
    list_each (coords, tiles) {
        const Tile *tile = world_tile(world, *coords);
        list_each (landmark, tile->landmarks)
            animate(view, context, landmark, &frustum, horizon);
        list_each (boat, tile->boats)
            boat_draw(context, boat, &view->models, &view->boats, &frustum, horizon);
    }
    draw_list_add_mesh(context->list, SHADER_SOLID, &view->cloth, v3(0, 0, 0));
    arrfree(tiles);
}

void landmark_view_free(LandmarkView *view)
{
    mesh_free(&view->models);
    mesh_free(&view->cloth);
}
