// The instant replay: the level stands still, and draws the recorded cars as a director films them.
#include "core/list.h"
#include "screens/menus/menus.h"
#include "screens/shared/driving.h"

#define BAR_SHARE 0.085 // of the picture's height, for each black bar

// Seconds of the recording.
static const struct {
    double plain;  // that are shown if they hold no highlight
    double least;  // that are worth showing
    double lead;   // before a highlight
    double set_up; // before it, at which the roadside shot begins
    double linger; // after it, at which the crane takes over
} CUTS = {.plain = 6, .least = 1, .lead = 2.2, .set_up = 0.75, .linger = 0.9};

static const struct {
    double crash, jump;   // rates
    double before, after; // seconds of the recording round a highlight, over which it eases
} SLOW = {.crash = 0.22, .jump = 0.45, .before = 0.45, .after = 1.5};

typedef struct {
    Screen screen;
    const Clip *clip; // the level's, which gets no tick meanwhile
    double hour;
    Weather weather;
    double begin, end;        // seconds on the level's clock
    double time, time_before; // after the last tick, and before it
    double trails_time;       // up to which the trails have been laid
    TrailEmitter *emitters;   // one for each trace
    Director director;
    Viewpoint previous;
    Flashback flashback;
} InstantReplay;

static double playback_rate(const InstantReplay *self)
{
    Highlight highlight = self->clip->highlight;
    if (highlight.kind == HIGHLIGHT_NONE || !shell_setting(self->screen.shell, SETTING_SLOW_MOTION))
        return 1;
    bool is_crash = highlight.kind == HIGHLIGHT_CRASH;
    double after = highlight.end + (is_crash ? SLOW.after : SLOW.before);
    double depth =
        smoothstep(highlight.begin - SLOW.before, highlight.begin - SLOW.before / 3, self->time) *
        smoothstep(after, (highlight.end + after) / 2 - SLOW.before / 2, self->time);
    return lerp(1, is_crash ? SLOW.crash : SLOW.jump, depth);
}

// False if the car was not being recorded then.
static bool vehicle_at(const CarTrace *trace, double time, Vehicle *vehicle, const CarSample **next)
{
    *vehicle = (Vehicle){.colour = colour_hex(trace->car.colour),
                         .body = trace->car.body,
                         .has_sign = trace->car.has_sign,
                         .is_parked = trace->car.is_parked,
                         .is_police = trace->car.is_police,
                         .has_siren_on = trace->car.is_police};
    if (!car_trace_at(trace, time, &vehicle->car, next))
        return false;
    vehicle->indicator = (*next)->indicator;
    return true;
}

// Lays one tick of trails, and plays its hits. A sample's hit falls in the first tick that leads to
// it.
static void step_trails(InstantReplay *self)
{
    double time = self->trails_time += TICK;
    list_each (trace, self->clip->traces) {
        Vehicle vehicle;
        const CarSample *next = NULL;
        if (!vehicle_at(trace, time, &vehicle, &next))
            continue;
        bool is_first = time - TICK <= next[-1].time;
        Impact impact = next->impact;
        impact.closing_speed *= is_first;
        vehicle.car.landing *= is_first;
        self->flashback.trails.weather = self->weather;
        trails_step(&self->flashback.trails, &self->emitters[trace - self->clip->traces], &vehicle,
                    impact, time);
        driving_cue_impact(self->screen.shell, impact, vehicle.car.y);
        if (vehicle.car.landing > 0 && trace == self->clip->traces)
            arrput(self->screen.shell->sound.cues,
                   ((Cue){CUE_LANDING, .force = vehicle.car.landing}));
    }
}

static Car player_at(const InstantReplay *self, double time)
{
    Car car = {0};
    const CarSample *next = NULL;
    car_trace_at(self->clip->traces, clamp(time, self->begin, self->end), &car, &next);
    return car;
}

static bool has_passed(const InstantReplay *self, double time)
{
    return self->time_before < time && self->time >= time;
}

// A replay knows the future, so the camera waits at the roadside where the next event happens.
static void film(InstantReplay *self)
{
    Screen *level = shell_level(self->screen.shell);
    Car car = player_at(self, self->time);
    FilmSet set = {&car, &VEHICLES[self->clip->traces->car.body].car, level->terrain,
                   level->kind->solids(level, aabb_around(car.pose.position, DIRECTOR_REACH))};
    Highlight highlight = self->clip->highlight;
    Director *director = &self->director;
    int cuts = director->cuts;
    self->previous = director->view;
    if (cuts == 0) {
        director_cut(director, set, SHOT_WHEEL, 0);
    } else if (director->holds && has_passed(self, highlight.begin - CUTS.set_up)) {
        Vec2 mark = player_at(self, lerp(highlight.begin, highlight.end, 0.3) + 0.15).pose.position;
        director_cut(director, set, SHOT_ROADSIDE, vec2_distance(mark, car.pose.position));
    } else if (director->holds && has_passed(self, highlight.end + CUTS.linger)) {
        director_cut(director, set, SHOT_CRANE, 0);
    } else {
        director_step(director, set, self->time - self->time_before);
    }
    if (director->cuts != cuts)
        self->previous = director->view;
}

static void rewind_replay(InstantReplay *self)
{
    self->time = self->time_before = self->trails_time = self->begin;
    self->director = (Director){.holds = self->clip->highlight.kind != HIGHLIGHT_NONE};
    trails_clear(&self->flashback.trails);
    memset(self->emitters, 0, arrlenu(self->clip->traces) * sizeof *self->emitters);
    film(self);
}

static void tick(Screen *screen, const Input *input)
{
    InstantReplay *self = (InstantReplay *)screen;
    self->time_before = self->time;
    self->time = fmin(self->time + playback_rate(self) * TICK, self->end);
    while (self->trails_time < self->time)
        step_trails(self);
    film(self);
    if (input_pressed(input, ACTION_RESET))
        rewind_replay(self);
    screen->closed = self->time == self->end || input->pressed[KEY_ESCAPE] ||
                     input->pressed[KEY_PAD_B] || input_pressed(input, ACTION_MENU) ||
                     input_pressed(input, ACTION_INSTANT_REPLAY);
}

static void hud(Screen *screen, const Painter *painter, const Input *input)
{
    const InstantReplay *self = (const InstantReplay *)screen;
    if (screen->shell->taking_screenshot)
        return;
    const Colour black = {0, 0, 0, 255};
    ScreenRect area = painter_area(painter), top = cut_top(&area, BAR_SHARE * painter->height);
    ScreenRect bottom =
        cut_bottom(&area, fmax(BAR_SHARE * painter->height, UI_MARGIN + 5.5 * UI_GRID));
    paint_panel(painter, top, 0, black);
    paint_panel(painter, bottom, 0, black);
    paint_label(painter, area_inset(top, UI_MARGIN + UI_GRID, 0), ALIGN_LEFT, TEXT_STRONG,
                UI_ACCENT, "Instant replay");
    bottom.height = 3;
    bottom.width *= (self->time - self->begin) / (self->end - self->begin);
    paint_panel(painter, bottom, 0, UI_ACCENT);
    const HelpLine hints[] = {{input->device == DEVICE_PAD ? "B" : "Esc", "Drive on"},
                              {input_label(input, ACTION_RESET), "Again"},
                              {input_label(input, ACTION_SCREENSHOT), "Take a picture"}};
    hud_legend(painter, hints, input->device == DEVICE_PAD ? 2 : G_N_ELEMENTS(hints));
}

static void update_sound(const Screen *screen, Soundscape *sound)
{
    const InstantReplay *self = (const InstantReplay *)screen;
    Car car = player_at(self, self->time);
    car.velocity = vec2_scale(car.velocity, playback_rate(self));
    arrput(sound->cars, driving_car_sound(0, self->clip->traces->car.body, &car, (Impact){0}));
}

static ViewParams view_params(Screen *screen, double blend)
{
    InstantReplay *self = (InstantReplay *)screen;
    Flashback *flashback = &self->flashback;
    flashback->time = clamp(lerp(self->time_before, self->time, blend), self->begin, self->end);
    list_clear(flashback->vehicles);
    list_each (trace, self->clip->traces) {
        Vehicle vehicle;
        const CarSample *next = NULL;
        if (vehicle_at(trace, flashback->time, &vehicle, &next))
            arrput(flashback->vehicles, vehicle);
    }
    return (ViewParams){.viewpoint = viewpoint_lerp(self->previous, self->director.view, blend),
                        .hour = self->hour,
                        .weather = self->weather,
                        .flashback = flashback};
}

static void destroy(Screen *screen)
{
    InstantReplay *self = (InstantReplay *)screen;
    g_free(self->emitters);
    arrfree(self->flashback.vehicles);
}

void instant_replay_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "instant-replay",
                                    .tick = tick,
                                    .hud = hud,
                                    .update_sound = update_sound,
                                    .view_params = view_params,
                                    .destroy = destroy};
    Screen *level = shell_level(shell);
    const Clip *clip = recorder_highlight_clip(level->recorder);
    const CarSample *samples = clip->traces ? clip->traces->samples : NULL;
    if (!samples || arrlast(samples).time - samples->time < CUTS.least) {
        shell_notify(shell, "Drive a little first: there is nothing to replay yet");
        return;
    }

    InstantReplay *self = screen_new(&KIND, sizeof *self);
    self->clip = clip;
    ViewParams present = level->kind->view_params(level, 1);
    self->hour = present.hour;
    self->weather = present.weather;
    self->end = arrlast(samples).time;
    self->begin = fmax(samples->time, clip->highlight.kind == HIGHLIGHT_NONE
                                          ? self->end - CUTS.plain
                                          : clip->highlight.begin - CUTS.lead);
    self->emitters = g_new(TrailEmitter, arrlenu(clip->traces));
    shell_push(shell, &self->screen);
    rewind_replay(self);
}
