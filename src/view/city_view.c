#include "view/city_view.h"

#include <glib.h>

#include "view/backdrop.h"
#include "view/car_shadow.h"
#include "view/culling.h"
#include "view/daylight.h"
#include "view/map_contents.h"
#include "view/pavement.h"
#include "view/trails.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground

static const uint32_t CAR_COLOUR = 0x18a068;

struct CityView {
    City *city;
    Models models;
    Backdrop backdrop;
    Scenery scenery;
    Culling culling;
    MapSchedule schedule;
    Mesh lamp_pools;
    Footing footing;
    Trails trails;
};

static void follow_ground(CityView *view, bool at_once)
{
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Ground ground =
            world_ground(view->city->world, car_wheel_position(view->city->car.pose, wheel));
        double height = ground == GROUND_PAVEMENT || ground == GROUND_LAWN ? KERB_HEIGHT : 0;
        double *footing = &view->footing.heights[wheel];
        *footing = at_once ? height : ease(*footing, height, KERB_CLIMB);
    }
}

CityView *city_view_new(City *city)
{
    CityView *view = g_new0(CityView, 1);
    view->city = city;
    view->models = models_load();
    view->backdrop = backdrop_new(city->seed);
    view->scenery = scenery_new(city->world);
    follow_ground(view, true);
    return view;
}

void city_view_free(CityView *view)
{
    models_free(&view->models);
    backdrop_free(&view->backdrop);
    scenery_free(&view->scenery);
    culling_free(&view->culling);
    mesh_free(&view->lamp_pools);
    g_free(view);
}

void city_view_step(CityView *view)
{
    const City *city = view->city;
    follow_ground(view, city->moved);
    trails_step(&view->trails, &city->car, view->footing, city->impact, city_time(city));
}

static void draw_lamp_map(CityView *view, Frame *frame)
{
    MapPass *pass = &frame->passes[0];
    mesh_clear(&view->lamp_pools);
    map_add_lamplight(&view->lamp_pools, frame, &view->scenery, &pass->map,
                      view->schedule.shares[0]);
    draw_list_add_mesh(&pass->list, SHADER_SPRITE, &view->lamp_pools, v3(0, 0, 0));
}

// Only a map that is drawn whole every frame can show what moves.
static bool shows_motion(const Frame *frame, int cascade)
{
    return QUALITIES[frame->quality].cascades[cascade].frames == 1;
}

static void draw_shadow_maps(CityView *view, Stage stage, const Car *car)
{
    double now = stage.time;
    for (int i = 0; i < stage.frame->pass_count; i++) {
        MapPass *pass = &stage.frame->passes[i];
        stage.list = &pass->list;
        stage.time = shows_motion(stage.frame, i) ? now : 0;
        map_add_casters(&stage, &view->scenery, &pass->map, view->schedule.shares[i]);
        if (shows_motion(stage.frame, i))
            car_draw(&stage, car, view->footing, colour_hex(CAR_COLOUR));
    }
}

static bool is_in_town(World *world, Vec2 eye)
{
    return town_covers(world_town_at(world, eye),
                       rect_covering(box_around(eye, BACKDROP_UNDERFOOT)));
}

void city_view_draw(CityView *view, Viewpoint viewpoint, double hour, double blend, Frame *frame)
{
    const City *city = view->city;
    Car car = car_lerp(&city->car_before, &city->car, blend);
    Stage stage = {frame, &frame->scene, &view->models, city_time(city) + (blend - 1) * TICK};
    frame->viewpoint = viewpoint;
    frame->daylight = daylight_at(hour);
    frame->headlamps = (Pose){pose_point(car.pose, city->spec.length / 2, 0), car.pose.heading};

    scenery_update(&view->scenery, frame);
    map_schedule_plan(&view->schedule, frame, stage.time);
    if (frame->daylight.night)
        draw_lamp_map(view, frame);
    else
        draw_shadow_maps(view, stage, &car);

    trails_draw(&view->trails, frame, stage.time);
    car_draw(&stage, &car, view->footing, colour_hex(CAR_COLOUR));
    car_shadow_draw(frame, car.pose, view->footing,
                    !frame->daylight.night && !shows_motion(frame, 0));
    culling_draw(&view->culling, &view->scenery, &stage);
    backdrop_draw(&view->backdrop, frame, stage.time,
                  is_in_town(city->world, viewpoint.pose.position));
    draw_list_add_mesh(&frame->scene, SHADER_SHADE, &frame->shades, v3(0, 0, 0));
    draw_list_add_mesh(&frame->scene, SHADER_SPRITE, &frame->sprites, v3(0, 0, 0));
}
