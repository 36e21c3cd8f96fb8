#include "view/city_view.h"

#include <glib.h>

#include "view/outdoors.h"
#include "view/pavement.h"
#include "view/world_survey.h"

#define KERB_CLIMB 0.035 // seconds for a wheel to follow the ground

static const uint32_t CAR_COLOUR = 0x18a068;

struct CityView {
    City *city;
    Outdoors *outdoors;
    Footing footing;
    Pens pens;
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
    view->outdoors = outdoors_new(city->seed);
    follow_ground(view, true);
    return view;
}

void city_view_free(CityView *view)
{
    outdoors_free(view->outdoors);
    g_free(view);
}

void city_view_step(CityView *view)
{
    const City *city = view->city;
    follow_ground(view, city->moved);
    trails_step(&view->outdoors->trails, &view->pens, &city->car, view->footing, city->impact,
                city_time(city));
}

static bool is_in_town(World *world, Vec2 eye)
{
    return town_covers(world_town_at(world, eye),
                       rect_covering(box_around(eye, BACKDROP_UNDERFOOT)));
}

static Light junction_light(const void *city G_GNUC_UNUSED, int number G_GNUC_UNUSED, Pose pose,
                            double time)
{
    return signal_light(fabs(sin(pose.heading)) > 0.5 ? AXIS_X : AXIS_Z, time);
}

void city_view_draw(CityView *view, Viewpoint viewpoint, double hour, double blend, Frame *frame)
{
    const City *city = view->city;
    Vehicle player = {car_lerp(&city->car_before, &city->car, blend), colour_hex(CAR_COLOUR),
                      view->footing};
    Stage stage = outdoors_begin(frame, viewpoint, hour, city_time(city) + (blend - 1) * TICK);
    stage.signals = (Signals){junction_light, city};
    world_survey(&view->outdoors->scenery, city->world, frame);
    outdoors_draw(view->outdoors, &stage, (Fleet){&player, 1},
                  is_in_town(city->world, viewpoint.pose.position));
    outdoors_end(&stage);
}
