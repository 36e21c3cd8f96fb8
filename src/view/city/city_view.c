#include "view/city/city_view.h"

#include <glib.h>

#include "core/list.h"
#include "traffic/signals.h"
#include "view/city/birds_draw.h"
#include "view/city/bunny_run_view.h"
#include "view/city/crowd_draw.h"
#include "view/city/litter_draw.h"
#include "view/city/ramp_draw.h"
#include "view/city/route_markers.h"
#include "view/city/traffic_view.h"
#include "view/city/wheel_ground.h"
#include "view/city/world_scenery.h"
#include "view/effects/precipitation.h"
#include "view/landmarks/landmark_view.h"
#include "world/terrain.h"

struct CityView {
    City *city;
    const Litter *litter;
    BunnyRunView run;
    const Guide *guide, *lead;
    EventView events;
    Environment *environment;
    TrafficView traffic;
    LandmarkView landmarks;
    Stimulus stimulus;
    WheelGround wheel_ground;
    TrailEmitter emitter;
    Walker *walkers; // scratch
};

static Vehicle player_vehicle(const CityView *view, double blend)
{
    const City *city = view->city;
    Vehicle vehicle = vehicle_chosen(car_lerp(&city->car_before, &city->car, blend), city->vehicle);
    vehicle.wheel_ground = view->wheel_ground;
    vehicle.right_hand_drive = kerb_side(city->world) < 0;
    return vehicle;
}

static WheelGround ground_under_player(const City *city)
{
    return wheel_ground_under(city->world, &(Vehicle){city->car, .body = city->vehicle.kind});
}

CityView *city_view_new(City *city, const Litter *litter, const BunnyRun *run, const Guide *guide)
{
    CityView *view = g_new(CityView, 1);
    *view = (CityView){.city = city,
                       .litter = litter,
                       .run = {run},
                       .guide = guide,
                       .environment = environment_new(city->seed),
                       .wheel_ground = ground_under_player(city)};
    view->environment->biome = world_source(city->world)->biome;
    if (world_has_terrain(city->world))
        view->environment->terrain = terrain_view_new(city->world);
    stimulus_step(&view->stimulus, city->car.pose.position, false, (Impact){0}, city_time(city));
    return view;
}

void city_view_free(CityView *view)
{
    environment_free(view->environment);
    landmark_view_free(&view->landmarks);
    traffic_view_free(&view->traffic);
    event_view_free(&view->events);
    arrfree(view->walkers);
    g_free(view);
}

void city_view_show_events(CityView *view, EventScene scene, const Guide *lead)
{
    view->events.scene = scene;
    view->lead = lead;
}

void city_view_step(CityView *view)
{
    const City *city = view->city;
    Trails *trails = &view->environment->trails;
    double time = city_time(city);
    bool restarted = city->restarted;
    if (restarted) {
        trails_clear(trails);
        view->stimulus.honk_count = 0;
        view->stimulus.bump = (Honk){0};
        list_clear(view->traffic.hit_cars);
    }
    if (restarted || city->teleported)
        view->wheel_ground = ground_under_player(city);
    else
        wheel_ground_follow(&view->wheel_ground, ground_under_player(city));
    Vehicle player = player_vehicle(view, 1);
    trails->weather = city->weather;
    trails_step(trails, &view->emitter, &player, city->impact, time);
    if (city->splash > 0)
        trails_splash(trails, &city->car, city->ground.height, city->splash, time);
    traffic_view_step(&view->traffic, city, trails);
    bunny_run_view_step(&view->run);
    event_view_step(&view->events, city);
    stimulus_step(&view->stimulus, city->car.pose.position, city->horn, city->impact, time);
}

static SignalLight junction_light(const void *city, int number G_GNUC_UNUSED, Pose pose,
                                  double time)
{
    return signal_light(signal_phase_of_post(((const City *)city)->world, pose), time);
}

// `late` is the seconds by which the picture is behind the last tick.
static void draw_walkers(CityView *view, const DrawContext *context, Vec2 car, bool is_past,
                         double late)
{
    const City *city = view->city;
    list_clear(view->walkers);
    if (is_past)
        crowd_list_past(&city->crowd, context->time, &view->walkers);
    else
        crowd_list(&city->crowd, &view->walkers);
    for (int i = 0; i < arrlen(view->walkers) && !is_past; i++)
        view->walkers[i] = walker_after(view->walkers[i], -late);
    crowd_draw(
        context, view->walkers,
        (CrowdScene){car, is_past ? CROWD_RECALL : CROWD_RANGE, context->frame->weather.rain},
        &view->environment->culling.horizon);
}

// Bridges, and the parts of buildings that span arches.
static void find_shelters(Environment *environment, World *world, const Frame *frame)
{
    list_clear(environment->shelters);
    if (frame->weather.rain + frame->weather.snow == 0)
        return;
    Aabb area = precipitation_area(frame);
    world_find_solids(world, area, &environment->shelters);
    for (ptrdiff_t i = arrlen(environment->shelters) - 1; i >= 0; i--)
        if (environment->shelters[i].kind != SOLID_BUILDING_PART)
            arrdelswap(environment->shelters, i);
    world_find_decks(world, area, &environment->shelters);
}

void city_view_draw(CityView *view, ViewParams params, double blend, Frame *frame)
{
    const City *city = view->city;
    Environment *environment = view->environment;
    Vec2 eye = params.viewpoint.pose.position;
    VehicleList vehicles =
        params.flashback
            ? traffic_view_flashback(&view->traffic, city, params.flashback)
            : traffic_view_vehicles(&view->traffic, city, player_vehicle(view, blend), blend);
    Stimulus stimulus = stimulus_lerp(&view->stimulus, blend);
    double late = (1 - blend) * TICK;
    DrawContext context = environment_begin(environment, frame, params, city_time(city) - late);
    frame->grass_gain = backdrop_grass_gain(season_of(world_source(city->world)));
    TerrainPoint under_eye = world_terrain_at(city->world, eye);
    frame->ground = fmax(under_eye.height, under_eye.water);
    if (environment->terrain)
        terrain_view_begin(environment->terrain, frame);
    context.stimulus = &stimulus;
    context.signals = (SignalQuery){junction_light, city};
    context.breakage = &city->breakage;

    find_shelters(environment, city->world, frame);
    world_scenery_stream(&environment->scenery, city->world, frame);
    environment_draw(environment, &context, vehicles,
                     world_is_built_up(city->world, aabb_around(eye, BACKDROP_INNER_RADIUS)));
    const Horizon *horizon = &environment->culling.horizon;
    landmark_view_draw(&view->landmarks, &context, city->world, horizon);
    birds_draw(&context, city->world, horizon);
    ramps_draw(&context, city->world, horizon);
    litter_draw(&context, view->litter, horizon, vehicles.items->car.pose.position, blend,
                params.flashback);
    draw_walkers(view, &context, vehicles.items->car.pose.position, params.flashback, late);
    if (!params.flashback) {
        bool is_led = view->lead && !view->guide->has_destination;
        route_markers_draw_chevrons(&context, is_led ? view->lead : view->guide);
        if (view->events.scene.ahead && !view->guide->has_destination)
            route_markers_draw_run_up(&context, view->events.scene.ahead, city->car.pose.position);
        event_view_draw(&view->events, &context, city->world, horizon, blend);
        bunny_run_view_draw(&view->run, &context, city->world, horizon, vehicles.items, late);
    }
    environment_end(&context);
}
