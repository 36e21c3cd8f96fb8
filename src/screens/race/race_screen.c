#include "screens/race/race_screen.h"

#include "core/list.h"
#include "race/flying_lap.h"
#include "racing/contest_ai.h"
#include "screens/race/mouse_driving.h"
#include "screens/race/race_capture.h"
#include "screens/race/race_hud.h"
#include "screens/race/race_progress.h"
#include "screens/race/race_results.h"
#include "screens/shared/combo_hud.h"
#include "screens/shared/driving.h"
#include "vehicle/paints.h"
#include "view/daylight.h"
#include "view/race/race_view.h"
#include "world/terrain.h"

#define RESULTS_DELAY 2.0 // seconds after the finish, so that no driving key presses a button
#define FORECAST_TICKS 60 // ticks of the forecast for each of the race: about 6% of a core

static const Action COMMANDS[] = {ACTION_RESTART, ACTION_EDIT_TRACK, ACTION_RACE_2D,
                                  ACTION_RACE_3D, ACTION_REPLAY,     ACTION_COUNT};

typedef struct {
    Screen screen;
    Track track;
    Race *race;
    RaceView *view;
    Camera camera;
    LapTargets targets;
    HudMessage message;
    ComboHud combo_hud;
    Recorder recorder;
    WeatherKind weather; // as chosen, which the race follows on its next tick
    bool horn;
    bool shows_results;
    RaceForecast *forecast; // NULL until the player finishes
} RaceScreen;

static Solids solids_near_camera(RaceScreen *self)
{
    return race_solids(self->race, camera_query_box(&self->camera, &self->race->contest.cars->car));
}

static void restart(RaceScreen *self)
{
    g_clear_pointer(&self->forecast, race_forecast_free);
    race_restart(self->race);
    camera_snap(&self->camera, &self->race->contest.cars->car, solids_near_camera(self));
    self->message = (HudMessage){0};
    self->shows_results = false;
    lap_targets_restart(&self->targets);
}

static void close_race(RaceScreen *self)
{
    g_clear_pointer(&self->forecast, race_forecast_free);
    lap_targets_free(&self->targets);
    race_view_free(self->view);
    race_free(self->race);
}

// In the garage's vehicle.
static void open_race(RaceScreen *self, Shell *shell, RaceDef def)
{
    def.vehicle = shell_vehicle(shell).kind;
    self->race = race_new(&self->track, def);
    self->view = race_view_new(self->race, self->track.title);
    World *landscape = trackside_landscape(self->race->trackside);
    self->screen.terrain = self->camera.terrain =
        landscape ? world_surface(landscape) : (HeightField){0};
    LapClass lap_class = {track_fingerprint(&self->track), RACE_HANDLING_VERSION, def.vehicle,
                          def.weather};
    self->targets =
        lap_targets_new(shell->profile, &self->race->contest, lap_class, self->track.title,
                        medal_times(flying_lap_time(&self->race->contest)));
}

// Most factory colours are a rival's too, so those give way to the coupe's green.
static void paint_player(RaceScreen *self, const Shell *shell)
{
    self->race->contest.cars->colour = shell_setting(shell, SETTING_PAINT) == PAINT_FACTORY
                                           ? VEHICLES[VEHICLE_COUPE].colour
                                           : shell_vehicle(shell).colour;
}

// Another vehicle or other weather starts the race again.
static void follow_choices(RaceScreen *self)
{
    Shell *shell = self->screen.shell;
    RaceDef def = self->race->def;
    if (shell_vehicle(shell).kind == def.vehicle && self->weather == def.weather)
        return;
    def.weather = shell->race_setup.def.weather = self->weather;
    close_race(self);
    open_race(self, shell, def);
    camera_set_settings(&self->camera, driving_camera_settings(shell));
    restart(self);
}

static void announce_split(RaceScreen *self, const RaceEvent *event)
{
    double best = self->race->contest.cars->progress.best.splits[event->number];
    g_autofree char *detail = best > 0
                                  ? g_strdup_printf("%+.2f on your best lap", event->time - best)
                                  : g_strdup_printf("Sector %d", event->number + 1);
    hud_message_show(&self->message, clock_text(event->time, 2).text, detail);
}

static void announce_lap(RaceScreen *self, const RaceEvent *event)
{
    Shell *shell = self->screen.shell;
    bool record =
        lap_targets_submit_lap(&self->targets, shell->profile, &self->race->contest, event->time);
    const char *medal = record ? MEDAL_TITLES[medal_for(&self->targets.medals, event->time)] : NULL;
    race_progress_log(&self->screen, &self->targets);
    bool one_to_go = event->number == self->race->def.laps - 1;
    bool wins = beats_challenge(event->time, self->targets.challenge) &&
                !self->race->contest.last_lap_assisted;
    const char *verdict = wins ? "Challenge won" : record ? "New record" : "Lap done";
    g_autofree char *detail = g_strconcat(verdict, medal ? "  ·  " : "", medal ? medal : "",
                                          one_to_go ? "  ·  Last lap" : "", NULL);
    hud_message_show(&self->message, clock_text(event->time, 3).text, detail);
    shell_play_cue(shell, record || wins ? CUE_SUCCESS : CUE_CONFIRM);
}

static void announce(RaceScreen *self, const RaceEvent *event)
{
    Shell *shell = self->screen.shell;
    if (event->kind == RACE_EVENT_COUNTDOWN || event->kind == RACE_EVENT_GO) {
        shell_play_cue(shell, event->kind == RACE_EVENT_GO ? CUE_GO : CUE_COUNTDOWN);
    } else if (event->car == 0 && event->kind == RACE_EVENT_SPLIT) {
        announce_split(self, event);
    } else if (event->car == 0 && event->kind == RACE_EVENT_LAP) {
        announce_lap(self, event);
    } else if (event->car == 0 && event->kind == RACE_EVENT_FINISH) {
        g_autofree char *heading = g_strconcat("You finish ", ordinal(event->number), NULL);
        if (self->race->def.rules != RULES_TIME_ATTACK) // where the last lap's time matters more
            hud_message_show(&self->message, heading, clock_text(event->time, 3).text);
        shell_play_cue(shell, CUE_SUCCESS);
    }
}

static void step_race(RaceScreen *self, const Input *input)
{
    Shell *shell = self->screen.shell;
    Race *race = self->race;
    RaceControls controls = {.car = driving_car_controls(input),
                             .reset = input_pressed(input, ACTION_RESET)};
    if (shell->race_setup.mouse_drives && !race->contest.on_autopilot)
        controls.car = mouse_driving_controls(controls.car, input, shell->size);
    bool was_off_course =
        race->contest.cars->progress.missed || race->contest.cars->progress.wrong_way;
    race->contest.spec.steering_rate = driving_car_spec(shell).steering_rate;
    paint_player(self, shell);
    race_step(race, controls);
    if (race->contest.cars->boost.is_limited && !contest_ai_drives(&race->contest, 0))
        combo_hud_step(&self->combo_hud, shell, &race->contest.cars->combo);
    else
        self->combo_hud = (ComboHud){0};
    driving_cue_breakage(shell, &race->breakage, race->contest.cars->car.pose.position);
    race_view_step(self->view);
    race_record(&self->recorder, race);

    self->horn = input_held(input, ACTION_HORN);
    self->message.seconds_left -= TICK;
    list_each (event, race->contest.events)
        announce(self, event);
    list_each (car, race->contest.cars)
        driving_cue_impact(shell, car->impact, car->car.y);
    if (!was_off_course &&
        (race->contest.cars->progress.missed || race->contest.cars->progress.wrong_way))
        shell_play_cue(shell, CUE_REFUSE);
}

static void step_camera(RaceScreen *self, const Input *input)
{
    Camera *camera = &self->camera;
    const RaceCar *player = self->race->contest.cars;
    CameraMode before = camera->mode;
    CameraControls controls = driving_camera_controls(input, &self->screen);
    controls.switch_mode &= !self->screen.shell->race_setup.mouse_drives;
    camera_set_settings(camera, driving_camera_settings(self->screen.shell));
    if (input_pressed(input, ACTION_RACE_2D) || input_pressed(input, ACTION_RACE_3D))
        camera_set_overhead(camera, input_pressed(input, ACTION_RACE_2D), &player->car,
                            solids_near_camera(self));
    if (player->teleported)
        camera_snap(camera, &player->car, solids_near_camera(self));
    camera_step(camera, controls, &player->car, player->impact, solids_near_camera(self));
    driving_update_cursor(&self->screen, input, before, camera->mode);
    self->screen.captures_cursor &=
        !self->screen.shell->race_setup.mouse_drives && !self->shows_results;
}

static void step_results(RaceScreen *self)
{
    const Race *race = self->race;
    if (!self->forecast)
        self->forecast = race_forecast_new(race);
    race_forecast_advance(self->forecast, FORECAST_TICKS);
    self->shows_results =
        contest_time(&race->contest) > race->contest.cars->progress.finish_time + RESULTS_DELAY;
}

static void tick(Screen *screen, const Input *input)
{
    RaceScreen *self = (RaceScreen *)screen;
    follow_choices(self);
    if (input_pressed(input, ACTION_RESTART))
        restart(self);
    step_race(self, input);
    step_camera(self, input);
    if (self->race->contest.phase == PHASE_FINISHED)
        step_results(self);
    // Last, since a closed screen no longer lends a challenge's vehicle.
    screen->closed = screen->suspend_on_close = input_pressed(input, ACTION_EDIT_TRACK);
}

static void widgets(Screen *screen, Ui *ui)
{
    RaceScreen *self = (RaceScreen *)screen;
    if (!self->shows_results) {
        ui_block_pointer(ui, race_hud_map_area(&ui->painter)); // so that notices keep off it
        return;
    }
    ResultsChoice choice = race_results(ui, screen->shell, self->forecast, &self->targets);
    if (choice != RESULTS_STAY)
        shell_acknowledge_unlocks(screen->shell);
    if (choice == RESULTS_AGAIN)
        restart(self);
    else if (choice == RESULTS_EDIT)
        screen->closed = true;
    else if (choice == RESULTS_OTHER_RACE)
        shell_open(screen->shell, SCREEN_RACE_PAGE, NULL);
    else if (ui_take_nav(ui, NAV_BACK))
        shell_open(screen->shell, SCREEN_PAUSE_MENU, NULL);
}

static void hud(Screen *screen, const Painter *painter, const Input *input)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    if (self->shows_results)
        return;
    race_hud_paint(screen->shell, painter, input, self->race, &self->targets, &self->message);
    if (self->race->contest.cars->boost.is_limited && !contest_ai_drives(&self->race->contest, 0))
        combo_hud_paint(&self->combo_hud, painter, &self->race->contest.cars->combo, "");
    if (!screen->shell->taking_screenshot)
        replay_paint_hint(&self->recorder, painter, input);
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    const RaceCar *cars = self->race->contest.cars;
    list_each (car, cars)
        arrput(sound->cars,
               driving_car_sound((int)(car - cars), car->kind, &car->car, car->impact));
    sound->cars->horn = self->horn;
    sound->ambience.gains[AMBIENT_RAIN] = weather_settled(self->race->def.weather).rain;
    sound->listener_velocity = cars->car.velocity;
    if (self->camera.mode == CAMERA_OVERHEAD)
        sound->listener.position = cars->car.pose.position;
}

static ViewParams view_params(Screen *screen, double blend)
{
    RaceScreen *self = (RaceScreen *)screen;
    CameraSettings settings = driving_camera_settings(screen->shell);
    settings.vehicle = self->race->def.vehicle;
    camera_set_settings(&self->camera, settings);
    return (ViewParams){camera_viewpoint(&self->camera, blend),
                        screen->shell->has_time ? screen->shell->hour : DAYLIGHT_DEFAULT_HOUR,
                        camera_shows_speed(&self->camera),
                        .weather = weather_settled(self->weather)};
}

static void draw(Screen *screen, ViewParams view_params, double blend, Frame *frame)
{
    RaceScreen *self = (RaceScreen *)screen;
    const Race *race = self->race;
    double lap_time =
        contest_time(&race->contest) + (blend - 1) * TICK - race->contest.cars->progress.lap_start;
    const PoseTrack *lap = &self->targets.ghost;
    bool shows_ghost = race->contest.phase == PHASE_RACING && pose_track_is_playing(lap, lap_time);
    Pose ghost = shows_ghost ? pose_track_at(lap, lap_time).pose : (Pose){0};
    race_view_draw(self->view, view_params, blend, shows_ghost ? &ghost : NULL, frame);
    if (self->camera.mode == CAMERA_OVERHEAD && screen == shell_top(screen->shell))
        race_hud_ring_player(
            frame, car_lerp(&race->contest.cars->car_before, &race->contest.cars->car, blend)
                       .pose.position);
}

static Solids solids(Screen *screen, Aabb area)
{
    return race_solids(((RaceScreen *)screen)->race, area);
}

// ---- State for scripts

static const char *const PHASE_NAMES[] = {
    [PHASE_COUNTDOWN] = "countdown",
    [PHASE_RACING] = "racing",
    [PHASE_FINISHED] = "finished",
};
static const char *const KNOCKBACK_NAMES[] = {
    [KNOCKBACK_SLIDING] = "sliding", [KNOCKBACK_STALLED] = "stalled"};

static json_t *time_or_null(double seconds)
{
    return seconds > 0 ? json_real(seconds) : json_null();
}

static json_t *describe_car(const RaceCar *car)
{
    const LapProgress *progress = &car->progress;
    json_t *state = driving_describe_car(car->name, car->kind, &car->car, &car->spec);
    if (car->role != ROLE_TRAFFIC)
        json_object_update_new(
            state, json_pack("{s:i, s:i, s:f, s:o, s:o, s:b, s:b, s:s?}", "position", car->position,
                             "lap", progress->lap, "distance", progress->distance, "best_lap",
                             time_or_null(progress->best.time), "finish_time",
                             time_or_null(progress->finish_time), "wrong_way", progress->wrong_way,
                             "missed", progress->missed, "knock", KNOCKBACK_NAMES[car->knockback]));
    return state;
}

static json_t *describe(const Screen *screen)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    const Race *race = self->race;
    const LapTargets *targets = &self->targets;
    json_t *cars = json_array();
    list_each (car, race->contest.cars)
        json_array_append_new(cars, describe_car(car));
    json_t *summary = json_pack(
        "{s:s, s:f, s:s, s:i, s:s, s:f, s:o, s:b, s:s?}", "title", targets->title, "length",
        race->contest.course.length, "rules", RULES_NAMES[race->def.rules], "laps", race->def.laps,
        "phase", PHASE_NAMES[race->contest.phase], "clock", contest_time(&race->contest), "record",
        time_or_null(targets->record), "ghost", targets->ghost.poses != NULL, "winner",
        self->shows_results ? contest_car_at_position(&race->contest, 1)->name : NULL);
    double gap = ghost_pace_gap(&targets->pace, &race->contest);
    json_object_set_new(summary, "land", json_string(LAND_NAMES[self->track.land]));
    json_object_set_new(summary, "challenge", time_or_null(targets->challenge));
    json_object_set_new(summary, "ghost_gap", isnan(gap) ? json_null() : json_real(gap));
    return json_pack("{s:s, s:b, s:o, s:o, s:o, s:o, s:o}", "level", "race", "autopilot",
                     race->contest.on_autopilot, "race", summary, "camera",
                     driving_describe_camera(&self->camera), "cars", cars, "boost",
                     driving_describe_boost(race->contest.cars->boost), "combo",
                     driving_describe_combo(&race->contest.cars->combo));
}

// ---- Opening and closing

static void destroy(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    close_race(self);
    recorder_free(&self->recorder);
    track_free(&self->track);
}

static void replay(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    replay_open(screen->shell, &self->recorder, race_car_name, race_capture_surroundings,
                self->race);
}

static bool make_challenge(const Screen *screen, Challenge *challenge)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    return race_progress_make_challenge(screen, &self->targets, &self->track, challenge);
}

static Screen *race_screen_new(Shell *shell, const Track *track, bool overhead)
{
    static const ScreenKind KIND = {
        .name = "race",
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
    RaceScreen *self = screen_new(&KIND, sizeof *self);
    self->screen.title = g_strdup(track->title);
    self->screen.action_groups = 1U << GROUP_DRIVING | 1U << GROUP_CAMERA | 1U << GROUP_RACE;
    self->screen.commands = COMMANDS;
    self->screen.recorder = &self->recorder;
    self->screen.event = "the race";
    self->screen.weather = &self->weather;
    self->weather = shell->race_setup.def.weather;
    self->track = track_copy(track);
    open_race(self, shell, shell->race_setup.def);
    paint_player(self, shell);
    self->camera = camera_new(driving_camera_settings(shell), &self->race->contest.cars->car);
    self->camera.terrain = self->screen.terrain;
    camera_set_overhead(&self->camera, overhead, &self->race->contest.cars->car,
                        solids_near_camera(self));
    return &self->screen;
}

void race_screen_open(Shell *shell, const ScreenArgs *args)
{
    Screen *editor = args->race.editor;
    const Track *track = editor->track;
    bool overhead = args->race.overhead;
    RaceScreen *self = (RaceScreen *)g_steal_pointer(&editor->suspended);
    if (self && !args->race.challenge &&
        self->targets.lap_class.track == track_fingerprint(track) &&
        g_str_equal(self->targets.title, track->title) && self->track.land == track->land) {
        camera_set_overhead(&self->camera, overhead, &self->race->contest.cars->car,
                            solids_near_camera(self));
        self->screen.captures_cursor = false;
        shell_push(shell, &self->screen);
        return;
    }
    screen_free((Screen *)self);
    self = (RaceScreen *)race_screen_new(shell, track, overhead);
    if (args->race.challenge)
        lap_targets_accept(&self->targets, &self->race->contest, args->race.challenge);
    shell_push(shell, &self->screen);
}

void race_screen_skip_countdown(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    contest_skip_countdown(&self->race->contest);
    while (contest_time(&self->race->contest) < HUD_GO_TIME)
        race_step(self->race, (RaceControls){0});
    camera_snap(&self->camera, &self->race->contest.cars->car, solids_near_camera(self));
}
