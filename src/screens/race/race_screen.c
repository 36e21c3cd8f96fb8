#include "screens/race/race_screen.h"

#include "core/list.h"
#include "screens/race/mouse_driving.h"
#include "screens/race/race_hud.h"
#include "screens/race/race_json.h"
#include "screens/race/race_replay.h"
#include "screens/race/race_results.h"
#include "screens/shared/driving.h"
#include "view/daylight.h"
#include "view/race/race_view.h"

#define FLASH_TIME 2.2    // seconds
#define RESULTS_DELAY 2.0 // seconds after the finish, so that no driving key answers the card
#define FORECAST_PACE 60  // times that of the race: about 6% of a core

static const Action COMMANDS[] = {ACTION_RESTART, ACTION_EDIT_TRACK, ACTION_RACE_2D,
                                  ACTION_RACE_3D, ACTION_REPLAY,     ACTION_COUNT};

typedef struct {
    Screen screen;
    Race *race;
    RaceView *view;
    Camera camera;
    RaceMarks marks;
    Flash flash;
    Recorder recorder;
    bool horn;
    bool shows_results;
    RaceForecast *forecast; // NULL until the player finishes
} RaceScreen;

static Solids round_camera(RaceScreen *self)
{
    return race_solids(self->race, camera_reach(&self->camera, &self->race->cars->car));
}

static void restart(RaceScreen *self)
{
    g_clear_pointer(&self->forecast, race_forecast_free);
    race_restart(self->race);
    camera_snap(&self->camera, &self->race->cars->car, round_camera(self));
    self->flash = (Flash){0};
    self->shows_results = self->marks.beaten = false;
}

static void flash(RaceScreen *self, const char *heading, const char *detail)
{
    g_strlcpy(self->flash.heading, heading, sizeof self->flash.heading);
    g_strlcpy(self->flash.detail, detail, sizeof self->flash.detail);
    self->flash.seconds_left = FLASH_TIME;
}

static void announce_split(RaceScreen *self, const RaceEvent *event)
{
    double best = self->race->cars->progress.best.splits[event->number];
    g_autofree char *detail = best > 0
                                  ? g_strdup_printf("%+.2f on your best lap", event->time - best)
                                  : g_strdup_printf("Sector %d", event->number + 1);
    flash(self, clock_text(event->time, 2).text, detail);
}

static void announce_lap(RaceScreen *self, const RaceEvent *event)
{
    Shell *shell = self->screen.shell;
    bool record = race_marks_take_lap(&self->marks, shell->profile, self->race, event->time);
    const char *medal = record ? race_marks_medal(&self->marks, event->time) : NULL;
    bool one_to_go = event->number == self->race->def.laps - 1;
    g_autofree char *detail =
        g_strconcat(record ? "New record" : "Lap done", medal ? "  ·  " : "", medal ? medal : "",
                    one_to_go ? "  ·  Last lap" : "", NULL);
    flash(self, clock_text(event->time, 3).text, detail);
    shell_play_cue(shell, record ? CUE_SUCCESS : CUE_CONFIRM);
}

static void announce(RaceScreen *self, const RaceEvent *event)
{
    Shell *shell = self->screen.shell;
    if (event->kind == RACE_EVENT_COUNTDOWN || event->kind == RACE_EVENT_GO) {
        shell_play_cue(shell, event->kind == RACE_EVENT_GO ? CUE_GO : CUE_COUNT);
    } else if (event->car == 0 && event->kind == RACE_EVENT_SPLIT) {
        announce_split(self, event);
    } else if (event->car == 0 && event->kind == RACE_EVENT_LAP) {
        announce_lap(self, event);
    } else if (event->car == 0 && event->kind == RACE_EVENT_FINISH) {
        g_autofree char *heading = g_strconcat("You finish ", ordinal(event->number), NULL);
        flash(self, heading, clock_text(event->time, 3).text);
        shell_play_cue(shell, CUE_SUCCESS);
    }
}

static void step_race(RaceScreen *self, const Input *input)
{
    Shell *shell = self->screen.shell;
    Race *race = self->race;
    RaceControls controls = {driving_car_controls(input), input_pressed(input, ACTION_RESET)};
    if (shell->race_setup.mouse_drives && !race->on_autopilot)
        controls.car = mouse_driving_controls(controls.car, input, shell->size);
    bool was_astray = race->cars->progress.missed || race->cars->progress.wrong_way;
    race->spec = driving_car_spec(shell);
    race_step(race, controls);
    race_view_step(self->view);
    race_record(&self->recorder, race);

    self->horn = input_held(input, ACTION_HORN);
    self->flash.seconds_left -= TICK;
    list_each (event, race->events)
        announce(self, event);
    list_each (car, race->cars)
        driving_cue_impact(shell, car->impact);
    if (!was_astray && (race->cars->progress.missed || race->cars->progress.wrong_way))
        shell_play_cue(shell, CUE_REFUSE);
}

static void step_camera(RaceScreen *self, const Input *input)
{
    Camera *camera = &self->camera;
    const RaceCar *player = self->race->cars;
    CameraMode before = camera->mode;
    CameraControls controls = driving_camera_controls(input, &self->screen);
    controls.switch_mode &= !self->screen.shell->race_setup.mouse_drives;
    camera_adjust(camera, driving_camera_settings(self->screen.shell));
    if (input_pressed(input, ACTION_RACE_2D) || input_pressed(input, ACTION_RACE_3D))
        camera_set_overhead(camera, input_pressed(input, ACTION_RACE_2D), &player->car,
                            round_camera(self));
    if (player->teleported)
        camera_snap(camera, &player->car, round_camera(self));
    camera_step(camera, controls, &player->car, player->impact, round_camera(self));
    driving_update_cursor(&self->screen, input, before, camera->mode);
    self->screen.captures_cursor &=
        !self->screen.shell->race_setup.mouse_drives && !self->shows_results;
}

static void await_results(RaceScreen *self)
{
    const Race *race = self->race;
    if (!self->forecast)
        self->forecast = race_forecast_new(race);
    race_forecast_advance(self->forecast, FORECAST_PACE);
    self->shows_results = race_time(race) > race->cars->progress.finish_time + RESULTS_DELAY;
}

static void tick(Screen *screen, const Input *input)
{
    RaceScreen *self = (RaceScreen *)screen;
    screen->closed = screen->suspend_on_close = input_pressed(input, ACTION_EDIT_TRACK);
    if (input_pressed(input, ACTION_RESTART))
        restart(self);
    step_race(self, input);
    step_camera(self, input);
    if (self->race->phase == PHASE_FINISHED)
        await_results(self);
}

static void widgets(Screen *screen, Ui *ui)
{
    RaceScreen *self = (RaceScreen *)screen;
    if (!self->shows_results) {
        ui_block_pointer(ui, race_hud_map_area(&ui->painter)); // so that notices keep off it
        return;
    }
    ResultsChoice choice = race_results(ui, self->forecast, &self->marks);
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
    race_hud_paint(screen->shell, painter, input, self->race, &self->marks, &self->flash);
    if (!screen->shell->taking_screenshot)
        replay_paint_hint(&self->recorder, painter, input);
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    const RaceCar *cars = self->race->cars;
    list_each (car, cars)
        arrput(sound->cars, driving_car_sound((int)(car - cars), &car->car, car->impact));
    sound->cars->horn = self->horn;
    sound->listener_velocity = cars->car.velocity;
    if (self->camera.mode == CAMERA_OVERHEAD)
        sound->listener.position = cars->car.pose.position;
}

static ViewParams view_params(Screen *screen, double blend)
{
    RaceScreen *self = (RaceScreen *)screen;
    camera_adjust(&self->camera, driving_camera_settings(screen->shell));
    return (ViewParams){camera_viewpoint(&self->camera, blend),
                        screen->shell->has_time ? screen->shell->hour : DAYLIGHT_DEFAULT_HOUR};
}

static void draw(Screen *screen, ViewParams view_params, double blend, Frame *frame)
{
    RaceScreen *self = (RaceScreen *)screen;
    const Race *race = self->race;
    double lap_time = race_time(race) + (blend - 1) * TICK - race->cars->progress.lap_start;
    bool haunted = race->phase == PHASE_RACING &&
                   lap_time < pose_track_duration(&self->marks.ghost) && self->marks.ghost.poses;
    Pose ghost = haunted ? pose_track_at(&self->marks.ghost, lap_time) : (Pose){0};
    race_view_draw(self->view, view_params.viewpoint, view_params.hour, blend,
                   haunted ? &ghost : NULL, frame);
    if (self->camera.mode == CAMERA_OVERHEAD && screen == shell_top(screen->shell))
        race_hud_ring(frame,
                      car_lerp(&race->cars->car_before, &race->cars->car, blend).pose.position);
}

static Solids solids(Screen *screen, Aabb area)
{
    return race_solids(((RaceScreen *)screen)->race, area);
}

static json_t *describe(const Screen *screen)
{
    const RaceScreen *self = (const RaceScreen *)screen;
    return race_state(self->race, &self->camera, &self->marks, self->shows_results);
}

static void destroy(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    g_clear_pointer(&self->forecast, race_forecast_free);
    recorder_free(&self->recorder);
    race_marks_free(&self->marks);
    race_view_free(self->view);
    race_free(self->race);
}

static void replay(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    replay_open(screen->shell, &self->recorder, race_car_name, race_survey, self->race);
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
    };
    RaceScreen *self = screen_new(&KIND, sizeof *self);
    self->screen.title = g_strdup(track->title);
    self->screen.action_groups = 1U << GROUP_DRIVING | 1U << GROUP_CAMERA | 1U << GROUP_RACE;
    self->screen.commands = COMMANDS;
    self->race = race_new(track, shell->race_setup.def);
    self->view = race_view_new(self->race, track->title);
    self->marks = race_marks_new(shell->profile, track, self->race);
    self->camera = camera_new(driving_camera_settings(shell), &self->race->cars->car);
    camera_set_overhead(&self->camera, overhead, &self->race->cars->car, round_camera(self));
    return &self->screen;
}

void race_screen_open(Shell *shell, const ScreenArgs *args)
{
    Screen *editor = args->race.editor;
    const Track *track = editor->track;
    bool overhead = args->race.overhead;
    RaceScreen *self = (RaceScreen *)g_steal_pointer(&editor->suspended);
    if (self && self->marks.track == track_fingerprint(track) &&
        g_str_equal(self->marks.title, track->title)) {
        camera_set_overhead(&self->camera, overhead, &self->race->cars->car, round_camera(self));
        self->screen.captures_cursor = false;
        shell_push(shell, &self->screen);
        return;
    }
    screen_free((Screen *)self);
    shell_push(shell, race_screen_new(shell, track, overhead));
}

void race_screen_skip_countdown(Screen *screen)
{
    RaceScreen *self = (RaceScreen *)screen;
    race_skip_countdown(self->race);
    while (race_time(self->race) < HUD_GO_TIME)
        race_step(self->race, (RaceControls){0});
    camera_snap(&self->camera, &self->race->cars->car, round_camera(self));
}
