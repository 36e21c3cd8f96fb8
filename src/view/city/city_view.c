#include "view/city/city_view.h"

#include <glib.h>

#include "city/signals.h"
#include "core/list.h"
#include "view/city/footing.h"
#include "view/city/litter_draw.h"
#include "view/city/run_view.h"
#include "view/city/traffic_view.h"
#include "view/city/waymarks.h"
#include "view/city/world_survey.h"
#include "view/scenery/outdoors.h"

struct CityView {
    City *city;
    const Litter *litter;
    RunView run;
    const Guide *guide;
    Outdoors *outdoors;
    TrafficView traffic;
    Passer passer;
    Footing footing;
    Pens pens;
};

static Footing ground_under_player(const City *city)
{
    return footing_under(city->world, &(Vehicle){city->car});
}

CityView *city_view_new(City *city, const Litter *litter, const BunnyRun *run, const Guide *guide)
{
    CityView *view = g_new(CityView, 1);
    *view = (CityView){
        city, litter, {run}, guide, outdoors_new(city->seed), .footing = ground_under_player(city)};
    passer_step(&view->passer, city->car.pose.position, false, city_time(city));
    return view;
}

void city_view_free(CityView *view)
{
    outdoors_free(view->outdoors);
    traffic_view_free(&view->traffic);
    g_free(view);
}

void city_view_step(CityView *view)
{
    const City *city = view->city;
    Trails *trails = &view->outdoors->trails;
    double time = city_time(city);
    bool restarted = city_has_just_started(city);
    if (restarted) {
        trails_clear(trails);
        list_clear(view->traffic.casualties);
    }
    if (restarted || city->moved)
        view->footing = ground_under_player(city);
    else
        footing_follow(&view->footing, ground_under_player(city));
    trails_step(trails, &view->pens, &(Vehicle){city->car, .footing = view->footing}, city->impact,
                time);
    traffic_view_step(&view->traffic, city, trails);
    run_view_step(&view->run);
    passer_step(&view->passer, city->car.pose.position, city->horn, time);
}

static bool is_in_town(World *world, Vec2 eye)
{
    return town_covers(world_town_at(world, eye),
                       rect_covering(aabb_around(eye, BACKDROP_UNDERFOOT)));
}

static SignalLight junction_light(const void *city, int number G_GNUC_UNUSED, Pose pose,
                                  double time)
{
    return signal_post_light(((const City *)city)->world, pose, time);
}

void city_view_draw(CityView *view, Viewpoint viewpoint, double hour, double blend, Frame *frame)
{
    const City *city = view->city;
    Vehicle player = {car_lerp(&city->car_before, &city->car, blend), colour_hex(PLAYER_COLOUR),
                      view->footing};
    Passer passer = passer_between(&view->passer, blend);
    double late = (1 - blend) * TICK;
    Stage stage = outdoors_begin(frame, viewpoint, hour, city_time(city) - late);
    stage.passer = &passer;
    stage.signals = (Signals){junction_light, city};
    world_survey(&view->outdoors->scenery, city->world, frame);
    outdoors_draw(view->outdoors, &stage,
                  traffic_view_fleet(&view->traffic, &city->traffic, player, blend),
                  is_in_town(city->world, viewpoint.pose.position));
    litter_draw(&stage, view->litter, &view->outdoors->culling.horizon, player.car.pose.position,
                blend);
    waymarks_chevrons(&stage, view->guide);
    run_view_draw(&view->run, &stage, city->world, &player, late);
    outdoors_end(&stage);
}
