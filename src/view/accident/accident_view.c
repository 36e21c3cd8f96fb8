#include "view/accident/accident_view.h"

#include "accident/blind_spots.h"
#include "core/list.h"
#include "view/accident/accident_scenery.h"
#include "view/accident/scene_cars.h"
#include "view/accident/scene_people.h"
#include "view/accident/stop_bands.h"
#include "view/accident/wreckage.h"
#include "view/environment/environment.h"

#define SKY_SEED 7
#define SEAT_FIELD_OF_VIEW radians(58)
#define SEAT_PITCH radians(-4)
#define OPEN_AIR_PITCH radians(-9) // with no roof, there is only sky to lose
#define LOWEST_EYE 0.4             // metres, which keeps the ground beyond the near plane
#define FEW_CARS 24                // which can all be drawn in detail from far off
#define DETAIL_BIAS 4.0            // how much nearer those seem

struct AccidentView {
    Environment *environment;
    AccidentScenery scenery;
    Vehicle *vehicles; // scratch
};

AccidentView *accident_view_new(const Scene *scene)
{
    AccidentView *view = g_new(AccidentView, 1);
    *view = (AccidentView){.environment = environment_new(SKY_SEED),
                           .scenery = accident_scenery_new(scene)};
    view->environment->schedule.stateless = true;
    return view;
}

void accident_view_free(AccidentView *view)
{
    accident_scenery_free(&view->scenery);
    environment_free(view->environment);
    arrfree(view->vehicles);
    g_free(view);
}

Viewpoint accident_seat_viewpoint(const Scene *scene, const Playback *playback, int car,
                                  double time)
{
    VehicleKind body = scene->cars[car].body;
    CarSnapshot snapshot = playback_car(playback, car, time);
    Pose pose = snapshot.kinematics.pose;
    Viewpoint view = {
        .pose = {driver_eye(snapshot.obb, body, scene->keeps_left), pose.heading + snapshot.gaze},
        .height = VEHICLES[body].model.eye.y,
        .pitch = vehicle_is_vulnerable(body) ? OPEN_AIR_PITCH : SEAT_PITCH,
        .field_of_view = SEAT_FIELD_OF_VIEW};
    if (snapshot.fallen > 0) {
        Figure figure = scene_figure(scene, playback, car, time);
        double share = smoothstep(0, 0.5, snapshot.fallen);
        view.pose.position =
            vec2_lerp(view.pose.position, figure_head_position(&figure, pose), share);
        view.height = lerp(view.height, fmax(figure.head.y, LOWEST_EYE), share);
    }
    return view;
}

Weather accident_weather(RoadSurface surface)
{
    static const Weather FROST = {.cloud = 0.6, .wetness = 1, .snow_cover = 1};
    return surface == ROAD_ICE ? FROST
                               : weather_settled(surface == ROAD_WET    ? WEATHER_RAIN
                                                 : surface == ROAD_SNOW ? WEATHER_SNOW
                                                                        : WEATHER_CLEAR);
}

static SignalLight sign_light(const void *scenery, int number, Pose pose G_GNUC_UNUSED, double time)
{
    return scene_sign_light(&((const AccidentScenery *)scenery)->signs[number], time);
}

// The car that the eye is in comes first, so that its head lamps light the way.
static VehicleList list_vehicles(AccidentView *view, const AccidentDrawParams *picture)
{
    list_clear(view->vehicles);
    int count = (int)arrlen(picture->scene->cars);
    for (int i = 0; i < count; i++) {
        int number = (i + MAX(picture->seat, 0)) % count;
        Vehicle vehicle = scene_vehicle(picture->scene, picture->playback, number, picture->time);
        vehicle.from_seat = number == picture->seat;
        if (vehicle.from_seat)
            vehicle.car.roll.angle = 0; // because a viewpoint cannot roll
        arrput(view->vehicles, vehicle);
    }
    return (VehicleList){.items = view->vehicles,
                         .count = (size_t)count,
                         .detail_scale = count <= FEW_CARS ? DETAIL_BIAS : 0};
}

void accident_view_draw(AccidentView *view, const AccidentDrawParams *picture, Frame *frame)
{
    DrawContext context = environment_begin(
        view->environment, frame,
        (ViewParams){picture->viewpoint, picture->hour, .weather = picture->weather},
        picture->time);
    context.signals = (SignalQuery){.light = sign_light, .level = &view->scenery};
    frame->clear_radius = picture->viewpoint.height - view->scenery.max_height;

    accident_scenery_stream(&view->scenery, &view->environment->scenery, frame);
    environment_draw(view->environment, &context, list_vehicles(view, picture), false);
    stop_bands_draw(frame, picture->stop_marks);
    wreckage_draw(&context, picture->scene, picture->playback);
    if (picture->seat == SCENE_NONE)
        scene_draw_person_rings(&context, picture->scene, picture->playback);
    if (picture->scene->view.shows_hulls)
        scene_draw_hulls(&context, picture->scene, picture->playback, picture->seat);
    if (picture->ghost_scene && picture->ghost)
        scene_draw_ghosts(&context, picture->ghost_scene, picture->ghost, picture->scene,
                          picture->playback);
    environment_end(&context);
}
