#include "screens/city/city_screen.h"

#include <glib.h>

#include "screens/city/city_capture.h"
#include "screens/city/city_commands.h"
#include "screens/city/city_fly_in.h"
#include "screens/city/city_hud.h"
#include "screens/city/city_json.h"
#include "screens/city/city_play.h"
#include "screens/city/drive_log.h"
#include "screens/city/events/discovery_hud.h"
#include "screens/city/events/event_challenge.h"
#include "screens/city/events/event_hud.h"
#include "screens/city/events/event_progress.h"
#include "screens/map/map_screen.h"
#include "screens/map/minimap.h"
#include "screens/shared/driving.h"
#include "view/city/city_view.h"
#include "view/daylight.h"
#include "world/terrain.h"

#define TITLE_TIME 4.0 // seconds
#define HINT_TIME 10.0 // seconds
#define TITLE_FADE 0.6

static const Action COMMANDS[] = {ACTION_BUNNY_RUN, ACTION_MAP,       ACTION_AUTOPILOT,
                                  ACTION_REPLAY,    ACTION_NEXT_TIME, ACTION_COUNT};

typedef struct {
    Screen screen;
    WorldDef world_def;
    CityPlay play;
    DriveLog log;
    CityView *view;
    Minimap *minimap;
    double blend; // of the picture being drawn
    Camera camera;
    double hour;
    double title;      // its opacity
    double hints_left; // seconds of driving until they have gone
} CityScreen;

static void snap_camera(CityScreen *self)
{
    const Car *car = &self->play.city->car;
    camera_snap(&self->camera, car,
                city_camera_solids(self->play.city, camera_query_box(&self->camera, car)));
}

static void step_camera(CityScreen *self, const Input *input, bool player_drives)
{
    City *city = self->play.city;
    Camera *camera = &self->camera;
    CameraMode before = camera->mode;
    CameraControls controls = driving_camera_controls(input, &self->screen);
    bool fly_in_key = input_pressed(input, ACTION_FLY_IN);
    controls.cancel_fly_in = before == CAMERA_FLY_IN && (fly_in_key || player_drives ||
                                                         self->play.events.run.phase != EVENT_OFF);
    if (city->teleported)
        snap_camera(self);
    if (fly_in_key && before != CAMERA_FLY_IN && !player_drives)
        city_fly_in(self->play.city, &self->camera);
    camera_avoid_vehicles(camera, &city->car,
                          city_tall_vehicles(city, camera_query_box(camera, &city->car)));
    camera_step(camera, controls, &city->car, city->impact,
                city_camera_solids(city, camera_query_box(camera, &city->car)));
    driving_update_cursor(&self->screen, input, before, camera->mode);
}

// Hints leave the road clear during a drive, and return at a stop or with a change of camera.
static void step_hints(CityScreen *self, const Input *input)
{
    if (input_pressed(input, ACTION_CAMERA_MODE) || self->camera.mode == CAMERA_FLY_IN)
        self->hints_left = HINT_TIME;
    else if (fabs(car_speed(&self->play.city->car)) > 1)
        self->hints_left = approach(self->hints_left, 0, TICK);
    else
        self->hints_left = approach(self->hints_left, HINT_TIME, TICK);
}

// For when an event has put the car at its start.
static void watch_start(CityScreen *self)
{
    camera_reset_angle(&self->camera);
    snap_camera(self);
    self->title = 0;
}

// A run is for one vehicle.
static void follow_garage(CityScreen *self)
{
    CityPlay *play = &self->play;
    self->screen.lends_vehicle = play->events.targets.challenge > 0 && !*play->events.requested;
    VehicleChoice chosen = shell_vehicle(self->screen.shell);
    bool is_new = chosen.kind != play->city->vehicle.kind;
    if (is_new && !city_play_is_free(play))
        city_play_stop_run(play);
    city_set_vehicle(play->city, chosen);
    camera_set_settings(&self->camera, driving_camera_settings(self->screen.shell));
    if (is_new) {
        play->city->combo = (Combo){0};
        recorder_cut(&play->recorder);
        snap_camera(self);
    }
}

// A run keeps the weather that it began in.
static void follow_weather(CityScreen *self)
{
    if (city_play_is_free(&self->play))
        city_set_weather(self->play.city, shell_weather(self->screen.shell));
}

static void open_map(CityScreen *self)
{
    CityPlay *play = &self->play;
    MapScreenDef def = {.city = play->city,
                        .guide = &play->guide,
                        .is_in_event = !city_play_is_free(play),
                        .run = &play->events.run,
                        .bunny_run = &play->run,
                        .catalogue = &play->events.catalogue,
                        .load_progress = event_progress_load,
                        .requested = play->events.requested};
    shell_push(self->screen.shell, map_screen_new(self->screen.title, def));
}

static void handle_commands(CityScreen *self, const Input *input)
{
    CityPlay *play = &self->play;
    if (city_commands_event_keys(play, self->screen.shell, input))
        watch_start(self);
    if (input_pressed(input, ACTION_AUTOPILOT))
        city_commands_toggle_autopilot(play);
    if (input_pressed(input, ACTION_MAP))
        open_map(self);
    if (input_pressed(input, ACTION_NEXT_TIME))
        self->hour = daylight_next_hour(self->hour);
}

static void widgets(Screen *screen, Ui *ui)
{
    CityScreen *self = (CityScreen *)screen;
    if (!city_commands_has_results(&self->play)) {
        ui_block_pointer(ui, minimap_area(&ui->painter)); // so that notices keep off it
        return;
    }
    screen->captures_cursor = false;
    if (city_commands_results(&self->play, screen->shell, ui, &self->world_def))
        watch_start(self);
}

static void remember_world(const CityScreen *self)
{
    Shell *shell = self->screen.shell;
    world_def_free(&shell->world);
    shell->world = world_def_copy(&self->world_def);
    const char *path = self->world_def.path;
    if (!world_is_real(self->play.city->world))
        profile_add_recent_seed(shell->profile, self->world_def.seed);
    else if (path)
        profile_add_recent_town(shell->profile, self->screen.title, path);
}

static void tick(Screen *screen, const Input *input)
{
    CityScreen *self = (CityScreen *)screen;
    // Not when the screen is made, since the player may yet decide to stay away.
    if (self->play.city->ticks == 0)
        remember_world(self);
    follow_garage(self);
    follow_weather(self);
    handle_commands(self, input);
    CityControls controls = {.car = driving_car_controls(input),
                             .reset = input_pressed(input, ACTION_RESET),
                             .horn = input_held(input, ACTION_HORN),
                             .eye = camera_viewpoint(&self->camera, 1)};
    city_play_step(&self->play, screen->shell, controls);
    if (self->play.city->ticks_in_water == 1)
        shell_notify(screen->shell, "Splash! Back to the road");
    drive_log_step(&self->log, screen, self->play.city, self->world_def.path);
    city_commands_list(&self->play, screen->event_commands);
    city_view_step(self->view);
    screen->weather = city_play_is_free(&self->play) ? &screen->shell->weather : NULL;
    step_camera(self, input, city_player_drives(controls));
    step_hints(self, input);

    if (!screen->shell->has_time)
        self->hour = fmod(self->hour + TICK / DAYLIGHT_SECONDS_PER_HOUR, 24);
    if (!self->play.city->is_in_event)
        crowd_set_hour(&self->play.city->crowd, self->hour);
    RunPhase phase = self->play.run.phase;
    screen->event = phase == RUN_OFF || phase == RUN_OVER ? NULL : "the bunny run";
    const EventRun *timed = &self->play.events.run;
    if (timed->phase != EVENT_OFF && !event_run_is_over(timed))
        screen->event = timed->event.name;
    if (self->camera.mode != CAMERA_FLY_IN || city_time(self->play.city) > TITLE_TIME)
        self->title = approach(self->title, 0, TICK / TITLE_FADE);
}

static void hud(Screen *screen, const Painter *painter, const Input *input)
{
    const CityScreen *self = (const CityScreen *)screen;
    CityHud hud = {.city = self->play.city,
                   .street = self->play.street.name,
                   .camera = self->camera.mode,
                   .hour = self->hour,
                   .title = self->title,
                   .hints = *self->play.events.offered ? 0 : fmin(self->hints_left, 1),
                   .brief = self->play.run.phase != RUN_OFF,
                   .has_board = self->play.events.run.phase != EVENT_OFF};
    const CityPlay *play = &self->play;
    if (city_commands_has_results(play))
        return;
    city_hud_paint(&hud, screen->shell, painter, input);
    bool has_find =
        self->camera.mode != CAMERA_FLY_IN &&
        discovery_hud_paint(&play->discoveries, painter, shell_speed_unit(screen->shell),
                            event_play_offer(&play->events) != NULL);
    if (self->camera.mode != CAMERA_FLY_IN && !has_find)
        event_hud_paint(&play->events, screen->shell, painter, input, play->city->car.pose);
    run_hud_paint(&play->run_hud, painter, input, &play->run, play->city->car.pose, &play->guide);
    g_autofree char *tally =
        g_strdup_printf("Total %d  ·  Best %d", play->banked, play->best_combo);
    combo_hud_paint(&play->combo_hud, painter, &play->city->combo,
                    city_play_is_free(play) && play->best_combo > 0 ? tally : "");
    if (!screen->shell->taking_screenshot && play->events.run.phase == EVENT_OFF)
        replay_paint_hint(&play->recorder, painter, input);
    if (play->discoveries.retry_left > 0 && !*play->events.offered &&
        !screen->shell->taking_screenshot)
        hud_prompt(painter, 2, event_retry_label(input), "To the run-up");
    if (city_play_is_free(play) && !has_find)
        town_banner_paint(&play->banner, painter);
    MinimapView map = {play->city,
                       &play->guide,
                       pose_lerp(play->city->car_before.pose, play->city->car.pose, self->blend),
                       camera_viewpoint(&self->camera, self->blend).pose.heading,
                       city_play_is_free(play) ? &play->events.catalogue : NULL,
                       &play->events.run,
                       &play->run};
    if (self->camera.mode != CAMERA_FLY_IN)
        minimap_paint(self->minimap, painter, &map);
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const CityScreen *self = (const CityScreen *)screen;
    city_play_update_sound(&self->play, self->hour, sound);
}

static ViewParams view_params(Screen *screen, double blend)
{
    CityScreen *self = (CityScreen *)screen;
    CameraSettings settings = driving_camera_settings(screen->shell);
    settings.vehicle = self->play.city->vehicle.kind;
    camera_set_settings(&self->camera, settings);
    // A choice shows behind the menu at once, though the city takes it up only when it ticks.
    WeatherKind choice = shell_weather(screen->shell);
    bool is_fixed = choice != WEATHER_CHANGING && city_play_is_free(&self->play);
    return (ViewParams){camera_viewpoint(&self->camera, blend), self->hour,
                        camera_shows_speed(&self->camera),
                        .weather = is_fixed ? weather_settled(choice) : self->play.city->weather};
}

static void show_events(CityScreen *self, const Shell *shell)
{
    const EventPlay *events = &self->play.events;
    const DiscoveryCard *ahead = &self->play.discoveries.ahead;
    // Photo mode and the instant replay have cameras of their own.
    const Screen *top = arrlen(shell->screens) > 0 ? shell_top(shell) : &self->screen;
    bool is_filmed = top != &self->screen && top->kind->view_params;
    EventScene scene = {city_play_is_free(&self->play) && !is_filmed ? &events->catalogue : NULL,
                        &events->run,
                        &events->targets.ghost,
                        {self->play.city, &events->catalogue, &self->play.discoveries.judge},
                        ahead->seconds_left > 0 && ahead->kind != EVENT_CARROT
                            ? event_play_known(events, ahead->id)
                            : NULL};
    city_view_show_events(self->view, scene,
                          shell->taking_screenshot || is_filmed ? NULL : &events->lead);
}

static void draw(Screen *screen, ViewParams view_params, double blend, Frame *frame)
{
    CityScreen *self = (CityScreen *)screen;
    self->blend = blend;
    show_events(self, screen->shell);
    city_view_draw(self->view, view_params, blend, frame);
}

static Solids solids(Screen *screen, Aabb area)
{
    return city_camera_solids(((CityScreen *)screen)->play.city, area);
}

static json_t *describe(const Screen *screen)
{
    const CityScreen *self = (const CityScreen *)screen;
    json_t *state = city_play_describe(&self->play);
    json_object_set_new(state, "hour", json_real(self->hour));
    json_object_set_new(state, "camera", driving_describe_camera(&self->camera));
    return state;
}

static void destroy(Screen *screen)
{
    CityScreen *self = (CityScreen *)screen;
    drive_log_end(&self->log, screen, self->play.city, self->world_def.path);
    world_def_free(&self->world_def);
    city_view_free(self->view);
    minimap_free(self->minimap);
    city_play_free(&self->play);
}

static void replay(Screen *screen)
{
    CityPlay *play = &((CityScreen *)screen)->play;
    replay_open(screen->shell, &play->recorder, city_car_name, city_capture_surroundings,
                play->city);
}

static bool make_challenge(const Screen *screen, Challenge *challenge)
{
    const CityScreen *self = (const CityScreen *)screen;
    return event_challenge_make(&self->play.events, screen, self->play.city->world,
                                &self->world_def, challenge);
}

static City *open_city(const CityScreenDef *def, const Shell *shell)
{
    City *city = city_new(def->world, shell->traffic);
    city_set_weather(city, shell_weather(shell));
    city_set_vehicle(city, def->challenge ? shell_painted(shell, def->challenge->vehicle)
                                          : shell_own_vehicle(shell));
    if (city->vehicle.kind != DEFAULT_VEHICLE.kind)
        city_restart(city);
    if (def->has_start) {
        Pose start = def->start, in_lane = start;
        DirectedRoad road;
        lane_nearest(city->world, start, ANY_LEVEL, &road, &in_lane);
        city_place_car(city,
                       (Pose){start.position, def->has_heading ? start.heading : in_lane.heading});
    }
    if (def->resumed)
        city_place_car_at(city, def->resumed->pose, def->resumed->height);
    if (def->autopilot)
        city_start_autopilot(city);
    return city;
}

static char *world_title(World *world, const Profile *profile)
{
    if (world_is_real(world))
        return g_strdup(world_home_town(world)->name);
    g_autofree char *seed = profile_seed_text(profile, world_seed(world));
    return g_strconcat(world_seed(world).land == LAND_CLASSIC ? "seed " : "", seed, NULL);
}

static void open_with_event(CityScreen *self, const CityScreenDef *def)
{
    const City *city = self->play.city;
    if (city_commands_start(&self->play, self->screen.shell, def->event))
        watch_start(self);
    self->screen.lent_vehicle = city->vehicle.kind;
    self->screen.lends_vehicle =
        def->challenge && event_challenge_accept(&self->play.events, def->challenge);
    if (def->autopilot && self->play.run.phase != RUN_OFF)
        city_play_call_courier(&self->play);
    else if (def->autopilot && !city->on_autopilot)
        city_commands_toggle_autopilot(&self->play);
}

Screen *city_screen_new(const CityScreenDef *def, Shell *shell)
{
    static const ScreenKind KIND = {
        .name = "city",
        .widgets = widgets,
        .tick = tick,
        .hud = hud,
        .update_sound = update_sound,
        .view_params = view_params,
        .draw = draw,
        .solids = solids,
        .describe = describe,
        .destroy = destroy,
        .replay = replay,
        .make_challenge = make_challenge,
    };
    CityScreen *self = screen_new(&KIND, sizeof *self);
    City *city = open_city(def, shell);
    *self = (CityScreen){
        .screen = self->screen,
        .world_def = world_def_copy(&def->world_def),
        .play = city_play_new(city),
        .minimap = minimap_new(city->world),
        .camera = camera_new(driving_camera_settings(shell), &city->car),
        .hour = shell->has_time ? shell->hour : DAYLIGHT_DEFAULT_HOUR,
        .hints_left = HINT_TIME,
        .title = def->skip_fly_in ? 0 : 1,
    };
    self->play.events.catalogue = def->planned;
    crowd_set_hour(&city->crowd, self->hour);
    self->view = city_view_new(city, &self->play.litter, &self->play.run, &self->play.guide);
    show_events(self, shell);
    self->world_def.seed = world_seed(city->world);
    self->screen.shell = shell;
    self->screen.title = world_title(city->world, shell->profile);
    self->screen.credit = world_source(city->world)->credit;
    self->screen.action_groups = 1U << GROUP_DRIVING | 1U << GROUP_CAMERA | 1U << GROUP_CITY;
    self->screen.commands = COMMANDS;
    self->screen.weather = &shell->weather;
    self->screen.has_climate = true;
    self->screen.recorder = &self->play.recorder;
    self->screen.terrain = self->camera.terrain = world_surface(city->world);
    snap_camera(self);
    if (def->event)
        open_with_event(self, def);
    else if (!def->skip_fly_in)
        city_fly_in(self->play.city, &self->camera);
    return &self->screen;
}
