#include "screens/city/city_screen.h"

#include <glib.h>

#include "core/list.h"
#include "screens/city/city_hud.h"
#include "screens/driving.h"
#include "view/city_view.h"
#include "view/daylight.h"

#define SCENIC_WITHIN 900.0 // metres from the world's opening, down its avenue
#define SHORT_FLY_IN 200.0  // metres
#define TITLE_TIME 4.0      // seconds
#define HINT_TIME 10.0      // seconds
#define TITLE_FADE 0.6

static const Action COMMANDS[] = {ACTION_RESET, ACTION_NEXT_TIME, ACTION_FLY_IN, ACTION_COUNT};

typedef struct {
    Screen screen;
    City *city;
    CityView *view;
    Camera camera;
    double hour;
    double title;      // its opacity
    double hints_left; // seconds of driving until they have gone
    bool horn;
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
    camera_adjust(camera, driving_camera_settings(self->screen.shell));
    CameraControls controls = driving_camera_controls(input, &self->screen);
    bool fly_in_key = input_pressed(input, ACTION_FLY_IN);
    controls.cancel_fly_in = before == CAMERA_FLY_IN && (fly_in_key || player_drives);
    if (city->moved)
        snap_camera(self);
    if (fly_in_key && before != CAMERA_FLY_IN && !player_drives)
        start_fly_in(self);
    camera_step(camera, controls, &city->car, city->impact,
                city_solids(city, camera_reach(camera, &city->car)));
    driving_tend_cursor(&self->screen, input, before, camera->mode);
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
    if (self->city->ticks == 0) { // and not before, since the player may yet decide to stay away
        screen->shell->seed = self->city->seed;
        profile_visit(screen->shell->profile, self->city->seed);
    }
    CityControls controls = {driving_car_controls(input), input_pressed(input, ACTION_RESET)};
    self->city->spec = driving_car_spec(screen->shell);
    self->horn = input_held(input, ACTION_HORN);
    city_step(self->city, controls);
    driving_cue_impact(screen->shell, self->city->impact);
    city_view_step(self->view);
    step_camera(self, input, city_player_drives(controls));
    step_hints(self, input);

    if (!screen->shell->has_time)
        self->hour = fmod(self->hour + TICK / DAYLIGHT_SECONDS_PER_HOUR, 24);
    if (input_pressed(input, ACTION_NEXT_TIME))
        self->hour = daylight_next_hour(self->hour);
    if (self->camera.mode != CAMERA_FLY_IN || city_time(self->city) > TITLE_TIME)
        self->title = approach(self->title, 0, TICK / TITLE_FADE);
}

static void hud(Screen *screen, const Painter *painter, const Input *input)
{
    const CityScreen *self = (const CityScreen *)screen;
    CityHud hud = {self->city, self->camera.mode, self->hour, self->title,
                   fmin(self->hints_left, 1)};
    city_hud_paint(&hud, screen->shell, painter, input);
}

static void listen(const Screen *screen, Soundscape *sound)
{
    const CityScreen *self = (const CityScreen *)screen;
    CarSound player = driving_car_sound(0, &self->city->car, self->city->impact);
    player.horn = self->horn;
    arrput(sound->cars, player);
    sound->listener_velocity = player.velocity;
}

static Shot shot(Screen *screen, double blend)
{
    CityScreen *self = (CityScreen *)screen;
    camera_adjust(&self->camera, driving_camera_settings(screen->shell));
    return (Shot){camera_viewpoint(&self->camera, blend), self->hour};
}

static void draw(Screen *screen, Shot shot, double blend, Frame *frame)
{
    city_view_draw(((CityScreen *)screen)->view, shot.viewpoint, shot.hour, blend, frame);
}

static Solids solids(Screen *screen, Box area)
{
    return city_solids(((CityScreen *)screen)->city, area);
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
}

static City *open_city(const CityScreenDef *def)
{
    City *city = city_new(def->seed, 1);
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
    static const ScreenKind KIND = {
        "city",       .tick = tick,     .hud = hud,           .listen = listen,   .shot = shot,
        .draw = draw, .solids = solids, .describe = describe, .destroy = destroy,
    };
    CityScreen *self = screen_new(&KIND, sizeof *self);
    City *city = open_city(def);
    *self = (CityScreen){
        .screen = self->screen,
        .city = city,
        .view = city_view_new(city),
        .camera = camera_new(driving_camera_settings(shell), &city->car),
        .hour = shell->has_time ? shell->hour : DAYLIGHT_DEFAULT_HOUR,
        .hints_left = HINT_TIME,
        .title = def->skip_fly_in ? 0 : 1,
    };
    self->screen.title = g_strdup_printf("seed %" G_GUINT64_FORMAT, def->seed);
    self->screen.groups = 1U << GROUP_DRIVING | 1U << GROUP_CAMERA | 1U << GROUP_CITY;
    self->screen.commands = COMMANDS;
    snap_camera(self);
    if (!def->skip_fly_in)
        start_fly_in(self);
    return &self->screen;
}
