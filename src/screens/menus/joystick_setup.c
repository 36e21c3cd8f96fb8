// The guided set-up of a pad, a wheel or pedals: it asks for one control after another.
#include <string.h>

#include "input/stroke.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"

#define WIDTH (62 * UI_GRID)
#define BAR_LABEL_WIDTH (12 * UI_GRID)
#define MAX_STEPS PAD_KEY_COUNT
#define PAD_TIMEOUT 10.0 // seconds; every control is an answer, so a pad has none to cancel with

// The shortest strokes that count, where an axis's whole range is 2. A quarter turn of a 900° wheel
// is 0.2.
#define LEAST_STROKE 0.4
#define LEAST_TURN 0.12

typedef struct {
    Key key;
    const char *prompt;
} SetupStep;

// What driving needs comes first, so that the rest can be left out.
static const SetupStep GAMEPAD_STEPS[] = {
    {KEY_PAD_LEFT_STICK_LEFT, "Push the left stick left"},
    {KEY_PAD_LEFT_STICK_RIGHT, "Push the left stick right"},
    {KEY_PAD_RIGHT_TRIGGER, "Pull the right trigger, which is the throttle"},
    {KEY_PAD_LEFT_TRIGGER, "Pull the left trigger, which is the brake"},
    {KEY_PAD_A, "Press A, the lowest of the four buttons"},
    {KEY_PAD_B, "Press B, the right of the four"},
    {KEY_PAD_X, "Press X, the left of the four"},
    {KEY_PAD_Y, "Press Y, the top of the four"},
    {KEY_PAD_START, "Press Start, or Menu"},
    {KEY_PAD_BACK, "Press Select, or View"},
    {KEY_PAD_UP, "Press up on the d-pad"},
    {KEY_PAD_DOWN, "Press down on the d-pad"},
    {KEY_PAD_LEFT, "Press left on the d-pad"},
    {KEY_PAD_RIGHT, "Press right on the d-pad"},
    {KEY_PAD_LEFT_BUMPER, "Press the left bumper"},
    {KEY_PAD_RIGHT_BUMPER, "Press the right bumper"},
    {KEY_PAD_LEFT_STICK_UP, "Push the left stick up"},
    {KEY_PAD_LEFT_STICK_DOWN, "Push the left stick down"},
    {KEY_PAD_RIGHT_STICK_LEFT, "Push the right stick left"},
    {KEY_PAD_RIGHT_STICK_RIGHT, "Push the right stick right"},
    {KEY_PAD_RIGHT_STICK_UP, "Push the right stick up"},
    {KEY_PAD_RIGHT_STICK_DOWN, "Push the right stick down"},
    {KEY_PAD_LEFT_THUMB, "Click the left stick"},
    {KEY_PAD_RIGHT_THUMB, "Click the right stick"},
};

// A wheel stands in for a pad, so these name what its keys do by default.
static const SetupStep WHEEL_STEPS[] = {
    {KEY_PAD_LEFT_STICK_LEFT, "Turn the wheel left, as far as you want for full lock"},
    {KEY_PAD_LEFT_STICK_RIGHT, "Turn the wheel right, as far again"},
    {KEY_PAD_RIGHT_TRIGGER, "Press the throttle right down"},
    {KEY_PAD_LEFT_TRIGGER, "Press the brake right down"},
    {KEY_PAD_A, "Press a button to boost, and to choose in menus"},
    {KEY_PAD_B, "Press a button for the horn, and to go back in menus"},
    {KEY_PAD_X, "Press a button or pull a lever for the handbrake"},
    {KEY_PAD_Y, "Press a button to get back to the road"},
    {KEY_PAD_START, "Press a button for the menu"},
    {KEY_PAD_UP, "Press up on the d-pad"},
    {KEY_PAD_DOWN, "Press down on the d-pad"},
    {KEY_PAD_LEFT, "Press left on the d-pad"},
    {KEY_PAD_RIGHT, "Press right on the d-pad"},
};

static const struct {
    const SetupStep *steps;
    int count;
} COURSES[] = {
    [JOYSTICK_GAMEPAD] = {.steps = GAMEPAD_STEPS, .count = G_N_ELEMENTS(GAMEPAD_STEPS)},
    [JOYSTICK_WHEEL] = {.steps = WHEEL_STEPS, .count = G_N_ELEMENTS(WHEEL_STEPS)},
};

enum { STEP_LEFT, STEP_RIGHT }; // in both

typedef enum { CHOOSING_KIND, ASKING, TRYING } SetupStage;

typedef struct {
    char id[JOYSTICK_ID_SIZE]; // empty if the step was skipped
    JoystickSource source;
} Answer;

typedef struct {
    Screen screen;
    SetupStage stage, laid_out;
    JoystickKind kind;
    int step;
    Answer answers[MAX_STEPS]; // to the steps before this one
    StrokeWatcher watcher;
    bool repeated; // the last stroke was of an axis that is taken
    double waited; // seconds at this step, with a pad as the device last used
} JoystickSetup;

// ---- Steps

// A wheel must steer as much one way as the other.
static void balance_steering(Answer *left, Answer *right)
{
    JoystickSource *a = &left->source, *b = &right->source;
    if (!*left->id || strcmp(left->id, right->id) != 0 || a->control != b->control)
        return;
    float lock = fminf(fabsf(a->full), fabsf(b->full));
    if (a->full * b->full < 0) {
        *a = (JoystickSource){.control = a->control, .full = copysignf(lock, a->full)};
        *b = (JoystickSource){.control = b->control, .full = copysignf(lock, b->full)};
    }
}

static void finish(JoystickSetup *self)
{
    Shell *shell = self->screen.shell;
    if (self->kind == JOYSTICK_WHEEL && self->step > STEP_RIGHT)
        balance_steering(&self->answers[STEP_LEFT], &self->answers[STEP_RIGHT]);
    bool answered = false;
    for (int step = 0; step < self->step; step++) {
        const Answer *answer = &self->answers[step];
        if (*answer->id)
            joystick_assign(shell->profile->settings.bindings.mappings, answer->id, self->kind,
                            COURSES[self->kind].steps[step].key, answer->source);
        answered |= *answer->id != '\0';
    }
    self->stage = answered ? TRYING : CHOOSING_KIND;
}

static void go_to_step(JoystickSetup *self, int step)
{
    self->stage = ASKING;
    self->step = step;
    self->repeated = false;
    self->waited = 0;
    memset(&self->watcher, 0, sizeof self->watcher);
    if (step == COURSES[self->kind].count)
        finish(self);
}

static void answer_step(JoystickSetup *self, Answer answer)
{
    self->answers[self->step] = answer;
    go_to_step(self, self->step + 1);
}

static bool is_taken(const JoystickSetup *self, const Answer *answer)
{
    for (int step = 0; step < self->step; step++)
        if (strcmp(self->answers[step].id, answer->id) == 0 &&
            joystick_sources_overlap(self->answers[step].source, answer->source))
            return true;
    return false;
}

// A page's tick is given no input, so the joysticks come from that of its widgets.
static void tick(Screen *screen, G_GNUC_UNUSED const Input *blocked)
{
    JoystickSetup *self = (JoystickSetup *)screen;
    const Input *input = screen->shell->ui.input;
    const Joystick *joysticks = input->joysticks;
    bool was_under_way = self->watcher.is_under_way;
    bool turning = self->kind == JOYSTICK_WHEEL && self->step <= STEP_RIGHT;
    Stroke stroke;
    if (self->stage == ASKING &&
        stroke_watch(&self->watcher, joysticks, turning ? LEAST_TURN : LEAST_STROKE, &stroke)) {
        Answer answer = {.source = stroke.source};
        g_strlcpy(answer.id, joysticks[stroke.slot].id, sizeof answer.id);
        bool taken = is_taken(self, &answer),
             refused = taken && stroke.source.control < JOYSTICK_AXES;
        if (refused)
            go_to_step(self, self->step);
        else
            answer_step(self, taken ? (Answer){0} : answer);
        self->repeated = refused;
        shell_play_cue(screen->shell, refused ? CUE_REFUSE : CUE_CONFIRM);
    }
    bool has_begun = self->watcher.is_under_way && !was_under_way;
    self->waited = input->device == DEVICE_PAD && !has_begun ? self->waited + TICK : 0;
    if (self->stage == ASKING && self->waited > PAD_TIMEOUT)
        self->stage = CHOOSING_KIND;
    screen->mutes_pads = self->stage == ASKING;
}

// ---- Widgets

static void paragraph(Ui *ui, ScreenRect *area, TextStyle style, Colour colour, const char *text)
{
    ScreenRect inside = area_inset(*area, UI_GRID, 0);
    paint_paragraph(&ui->painter, inside, ALIGN_LEFT, style, colour, text);
    cut_top(area, paragraph_height(&ui->painter, inside.width, style, text) + UI_GRID);
}

static void paint_bar(const Ui *ui, ScreenRect bar, double from, double to)
{
    paint_panel(&ui->painter, bar, bar.height / 2, UI_CONTROL);
    bar.x += fmin(from, to) * bar.width;
    bar.width *= fabs(to - from);
    if (bar.width > 0)
        paint_panel(&ui->painter, bar, fmin(bar.width, bar.height) / 2, UI_ACCENT);
}

static void choose_kind(JoystickSetup *self, Ui *ui, ScreenRect area, ScreenRect footer)
{
    ScreenRect row = cut_top(&area, 1.5 * UI_ROW);
    static const char *const TITLES[] = {
        [JOYSTICK_GAMEPAD] = "Gamepad", [JOYSTICK_WHEEL] = "Wheel and pedals"};
    for (JoystickKind kind = 0; kind < G_N_ELEMENTS(TITLES); kind++) {
        if (ui_button(ui, area_column(row, (int)kind, 2), TITLES[kind], BUTTON_PLAIN)) {
            self->kind = kind;
            go_to_step(self, 0);
        }
    }
    cut_top(&area, UI_GRID);
    paragraph(ui, &area, TEXT_BODY, UI_FAINT_INK,
              "Choose what you have. You are then asked for its "
              "controls one by one, and can skip any. Plug in separate pedals first.");
    page_end(&self->screen, ui, footer);
}

static void ask(JoystickSetup *self, Ui *ui, ScreenRect area, ScreenRect footer)
{
    int count = COURSES[self->kind].count;
    g_autofree char *progress = g_strdup_printf("STEP %d OF %d", self->step + 1, count);
    page_section(ui, &area, progress);
    paint_bar(ui, area_inset(cut_top(&area, 3 * UI_GRID), UI_GRID, UI_GRID), 0,
              (double)self->step / count);
    ScreenRect prompt = cut_top(&area, 13 * UI_GRID);
    paragraph(ui, &prompt, TEXT_STRONG, UI_INK, COURSES[self->kind].steps[self->step].prompt);
    bool under_way = self->watcher.is_under_way;
    paragraph(ui, &prompt, TEXT_BODY, under_way || self->repeated ? UI_ACCENT : UI_FAINT_INK,
              under_way        ? "Now let it go back to where it rests."
              : self->repeated ? "That one is taken. Try another, or skip this step."
                               : "Then let it go back.");

    ScreenRect row = cut_top(&area, UI_ROW);
    cut_top(&area, UI_GRID);
    paragraph(ui, &area, TEXT_SMALL, UI_FAINT_INK,
              "A button that you have already given also skips. A skipped control keeps what it "
              "had before.");
    bool skip = ui_button(ui, area_column(row, 0, 3), "Skip", BUTTON_PLAIN);
    bool previous = ui_button(ui, area_column(row, 1, 3), "Previous",
                              self->step > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    bool done = ui_button(ui, area_column(row, 2, 3), "Finish", BUTTON_PLAIN);
    ui_tooltip(ui, "Saves what you have given, and skips the rest");
    if (ui_button(ui, cut_left(&footer, 12 * UI_GRID), "Cancel", BUTTON_PLAIN) ||
        ui_take_nav(ui, NAV_BACK))
        self->stage = CHOOSING_KIND;
    else if (skip)
        answer_step(self, (Answer){0});
    else if (previous)
        go_to_step(self, self->step - 1);
    else if (done)
        finish(self);
    if (ui->input->device == DEVICE_PAD) {
        g_autofree char *countdown =
            g_strdup_printf("Touch nothing to cancel in %.0f s", ceil(PAD_TIMEOUT - self->waited));
        paint_label(&ui->painter, area_inset(footer, UI_GRID, 0), ALIGN_LEFT, TEXT_BODY,
                    UI_FAINT_INK, countdown);
    }
}

static void gauge(Ui *ui, ScreenRect *area, const char *label, double from, double to)
{
    ScreenRect row = area_inset(cut_top(area, UI_ROW), UI_GRID, 0);
    paint_label(&ui->painter, cut_left(&row, BAR_LABEL_WIDTH), ALIGN_LEFT, TEXT_BODY, UI_INK,
                label);
    paint_bar(ui, area_inset(row, 0, 1.25 * UI_GRID), from, to);
}

static void try_out(JoystickSetup *self, Ui *ui, ScreenRect area)
{
    const Input *input = ui->input;
    paragraph(ui, &area, TEXT_STRONG, UI_INK, "It is ready. Try it here.");
    gauge(ui, &area, "Steering", 0.5, 0.5 + input_axis(input, ACTION_LEFT, ACTION_RIGHT) / 2);
    gauge(ui, &area, "Throttle", 0, input_amount(input, ACTION_FORWARD));
    gauge(ui, &area, "Brake", 0, input_amount(input, ACTION_BACK));
    cut_top(&area, UI_GRID);
    if (ui_button(ui, cut_top(&area, UI_ROW), "Done", BUTTON_PRIMARY) || ui_take_nav(ui, NAV_BACK))
        self->screen.closed = true;
    if (ui_button(ui, cut_top(&area, UI_ROW), "Start again", BUTTON_PLAIN))
        self->stage = CHOOSING_KIND;
}

static void widgets(Screen *screen, Ui *ui)
{
    JoystickSetup *self = (JoystickSetup *)screen;
    SetupStage stage = self->stage;
    if (ui->pass == PASS_LAYOUT && stage != self->laid_out) {
        self->laid_out = stage;
        *ui_focus_id(ui) = UI_NOTHING;
    }
    ScreenRect area = page_begin(ui, "Set up a controller", WIDTH);
    ScreenRect footer = cut_bottom(&area, UI_ROW);
    if (stage == CHOOSING_KIND)
        choose_kind(self, ui, area, footer);
    else if (stage == ASKING)
        ask(self, ui, area, footer);
    else
        try_out(self, ui, area);
}

void joystick_setup_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "controller-setup", .widgets = widgets, .tick = tick};
    shell_push(shell, screen_new(&KIND, sizeof(JoystickSetup)));
}
