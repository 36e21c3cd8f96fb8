#include "screens/city_screen.h"

#include <glib.h>

#include "screens/city_hud.h"
#include "screens/driving.h"
#include "view/city_view.h"
#include "view/daylight.h"

#define SCENIC_WITHIN 900.0 // metres from the world's opening, down its avenue
#define SHORT_FLY_IN 200.0  // metres
#define TITLE_TIME 4.0      // seconds
#define HINT_TIME 10.0      // seconds
#define TITLE_FADE 0.6

typedef struct {
    Screen screen;
    Shell *shell;
    City *city;
    CityView *view;
    Camera camera;
    double hour;
    bool time_is_fixed;
    double title;      // its opacity
    double hints_left; // seconds of driving until they have gone
    bool shows_figures;
} CityScreen;

static void snap_camera(CityScreen *self)
{
    const Car *car = &self->city->car;
    camera_snap(&self->camera, car, city_solids(self->city, camera_reach(&self->camera, car)));
}

// From the bunnies and robots at the gate if the car is on their avenue, or else from behind it.
static void start_fly_in(CityScreen *self)
{
    const Car *car = &self->city->car;
    Pose opening = world_opening(self->city->world);
    Vec2 way = vec2_sub(car->pose.position, opening.position);
    bool scenic = fabs(way.x) < to_metres(AVENUE_WIDTH) && -way.z > 2 * SHORT_FLY_IN &&
                  -way.z < SCENIC_WITHIN && cos(car->pose.heading - opening.heading) > 0.9;
    if (!scenic)
        opening = (Pose){pose_point(car->pose, -SHORT_FLY_IN, 0), car->pose.heading};
    camera_fly_in(&self->camera, opening, car,
                  city_solids(self->city, camera_corridor(&self->camera, opening, car)));
}

static void step_camera(CityScreen *self, const Input *input, bool player_drives)
{
    City *city = self->city;
    Camera *camera = &self->camera;
    CameraMode before = camera->mode;
    CameraControls controls = driving_camera_controls(input, self->shell);
    bool fly_in_key = input_pressed(input, ACTION_FLY_IN);
    controls.cancel_fly_in = before == CAMERA_FLY_IN && (fly_in_key || player_drives);
    if (city->moved)
        snap_camera(self);
    if (fly_in_key && before != CAMERA_FLY_IN && !player_drives)
        start_fly_in(self);
    camera_step(camera, controls, &city->car, city->impact,
                city_solids(city, camera_reach(camera, &city->car)));

    if (camera->mode != before)
        self->shell->cursor_captured = camera->mode == CAMERA_FREE;
    if (input_pressed(input, ACTION_CURSOR))
        self->shell->cursor_captured = !self->shell->cursor_captured;
}

// Hints leave the road clear during a drive, and return at a stop or with a change of camera.
static void step_hints(CityScreen *self, const Input *input)
{
    if (input_pressed(input, ACTION_CAMERA_MODE) || self->camera.mode == CAMERA_FLY_IN)
        self->hints_left = HINT_TIME;
    else if (fabs(car_speed(&self->city->car)) > 1)
        self->hints_left = approach(self->hints_left, 0, TICK);
    else
        self->hints_left = approach(self->hints_left, HINT_TIME, TICK);
}

static void tick(Screen *screen, const Input *input)
{
    CityScreen *self = (CityScreen *)screen;
    CityControls controls = {driving_car_controls(input), input_pressed(input, ACTION_RESET)};
    city_step(self->city, controls);
    city_view_step(self->view);
    step_camera(self, input, city_player_drives(controls));
    step_hints(self, input);

    if (!self->time_is_fixed)
        self->hour = fmod(self->hour + TICK / DAYLIGHT_SECONDS_PER_HOUR, 24);
    if (input_pressed(input, ACTION_NEXT_TIME))
        self->hour = daylight_next_hour(self->hour);
    if (input_pressed(input, ACTION_FRAME_FIGURES))
        self->shows_figures = !self->shows_figures;
    if (self->camera.mode != CAMERA_FLY_IN || city_time(self->city) > TITLE_TIME)
        self->title = approach(self->title, 0, TICK / TITLE_FADE);
}

static void draw(Screen *screen, const Input *input, double blend, Frame *frame)
{
    CityScreen *self = (CityScreen *)screen;
    city_view_draw(self->view, camera_viewpoint(&self->camera, blend), self->hour, blend, frame);
    CityHud hud = {self->city,  self->camera.mode,         self->hour,
                   self->title, fmin(self->hints_left, 1), self->shows_figures};
    city_hud_draw(&hud, self->shell, input, frame);
}

static json_t *describe(const Screen *screen)
{
    const CityScreen *self = (const CityScreen *)screen;
    const City *city = self->city;
    return json_pack("{s:s, s:o, s:f, s:b, s:o, s:[o]}", "level", "city", "seed",
                     json_sprintf("%" G_GUINT64_FORMAT, city->seed), "hour", self->hour,
                     "autopilot", city->on_autopilot, "camera",
                     driving_describe_camera(&self->camera), "cars",
                     driving_describe_car("player", &city->car, &city->spec));
}

static void destroy(Screen *screen)
{
    CityScreen *self = (CityScreen *)screen;
    city_view_free(self->view);
    city_free(self->city);
    g_free(self);
}

static City *open_city(const CityScreenDef *def)
{
    City *city = city_new(def->seed);
    if (def->has_start) {
        Pose start = def->start, in_lane;
        roads_nearest(city->world, start, &in_lane);
        city_place_car(city,
                       (Pose){start.position, def->has_heading ? start.heading : in_lane.heading});
    }
    if (def->autopilot)
        city_start_autopilot(city);
    return city;
}

Screen *city_screen_new(const CityScreenDef *def, Shell *shell)
{
    CityScreen *self = g_new(CityScreen, 1);
    City *city = open_city(def);
    *self = (CityScreen){
        .screen = {tick, draw, describe, destroy},
        .shell = shell,
        .city = city,
        .view = city_view_new(city),
        .camera = camera_new(CAMERA_SETTINGS_DEFAULT, &city->car),
        .hour = def->has_time ? def->hour : DAYLIGHT_DEFAULT_HOUR,
        .time_is_fixed = def->has_time,
        .hints_left = HINT_TIME,
        .title = def->skip_fly_in ? 0 : 1,
    };
    snap_camera(self);
    if (!def->skip_fly_in)
        start_fly_in(self);
    return &self->screen;
}
