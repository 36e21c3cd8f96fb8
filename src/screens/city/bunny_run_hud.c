#include "screens/city/bunny_run_hud.h"

#include "core/list.h"
#include "profile/records.h"
#include "screens/map/map_markers.h"

#define FLASH_TIME 1.8    // seconds
#define FADE_TIME 0.3     // seconds
#define RESULTS_DELAY 1.5 // seconds
#define BOARD_WIDTH (33 * UI_GRID)
#define BOARD_HEIGHT (12 * UI_GRID)
#define COUNT_TOP (UI_MARGIN + BOARD_HEIGHT + 2 * UI_GRID)
#define CELL_WIDTH (8 * UI_GRID)
#define CHIP_HEIGHT (4 * UI_GRID)
#define NEAR_GOAL 30.0 // metres within which it says to stop

static const char *const ENDINGS[] = {
    [RUN_OUT_OF_TIME] = "Time’s up",
    [RUN_ASSISTED] = "The autopilot has the wheel",
    [RUN_GIVEN_UP] = "Run given up",
};

G_GNUC_PRINTF(4, 5)
static void flash(RunHud *hud, Colour ink, const char *heading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(hud->detail, sizeof hud->detail, format, arguments);
    va_end(arguments);
    g_strlcpy(hud->heading, heading, sizeof hud->heading);
    hud->ink = ink;
    hud->seconds_left = FLASH_TIME;
}

static ScoreKey score_key_of(const BunnyRun *run)
{
    return (ScoreKey){.land = run->seed.land,
                      .seed = run->seed.number,
                      .generator = run->generator,
                      .rules = BUNNY_RUN_RULES,
                      .in_real_town = run->in_real_town,
                      .vehicle = run->vehicle};
}

bool run_is_record(const RunHud *hud, const BunnyRun *run)
{
    return !run->practice && run->score > hud->best;
}

bool run_results_are_due(const BunnyRun *run)
{
    return run->phase == RUN_OVER && run->phase_time >= RESULTS_DELAY;
}

static void announce(RunHud *hud, Shell *shell, const BunnyRun *run, const RunEvent *event)
{
    switch (event->kind) {
    case RUN_EVENT_COUNT:
        *hud = (RunHud){.best = records_best_score(shell->profile->records, score_key_of(run))};
        shell_play_cue(shell, CUE_COUNTDOWN);
        break;
    case RUN_EVENT_CLOCK_LOW:
        shell_play_cue(shell, CUE_COUNTDOWN);
        break;
    case RUN_EVENT_GO:
        shell_play_cue(shell, CUE_GO);
        break;
    case RUN_EVENT_BOARDED:
        shell_play_cue(shell, CUE_CONFIRM);
        break;
    case RUN_EVENT_DELIVERED:
        flash(hud, UI_GAIN, "Home!", "+%d  ·  +%d s", event->amount, event->seconds);
        shell_play_cue(shell, CUE_SUCCESS);
        break;
    case RUN_EVENT_BANKED:
        break;
    case RUN_EVENT_OVER:
        shell_play_cue(shell, run_is_record(hud, run) ? CUE_SUCCESS : CUE_GO);
        break;
    }
}

void run_hud_step(RunHud *hud, Shell *shell, const BunnyRun *run)
{
    hud->seconds_left = fmax(0, hud->seconds_left - TICK);
    list_each (event, run->events) {
        announce(hud, shell, run, event);
        // At once, so that a run that is cut short still counts.
        if ((event->kind == RUN_EVENT_DELIVERED || event->kind == RUN_EVENT_BANKED) &&
            !run->practice)
            records_offer_score(shell->profile->records, score_key_of(run), run->score);
    }
}

static void paint_cell(const Painter *painter, ScreenRect cell, const char *label, Colour ink,
                       const char *figure)
{
    paint_label(painter, cut_top(&cell, 2 * UI_GRID), ALIGN_CENTRE, TEXT_KEY, UI_FAINT_INK, label);
    paint_label(painter, cell, ALIGN_CENTRE, TEXT_STRONG, ink, figure);
}

static void paint_figures(const Painter *painter, ScreenRect row, const RunHud *hud,
                          const BunnyRun *run)
{
    g_autofree char *score = g_strdup_printf("%d", run->score);
    g_autofree char *bonus = g_strdup_printf("+%d", run->banked);
    bool beats_best = hud->best > 0 && run_is_record(hud, run);
    paint_cell(painter, cut_left(&row, CELL_WIDTH), "SCORE", beats_best ? UI_ACCENT : UI_INK,
               score);
    paint_cell(painter, cut_right(&row, CELL_WIDTH), "BONUS",
               run->banked > 0 ? UI_GAIN : UI_FAINT_INK, run->banked > 0 ? bonus : "–");

    // A low clock throbs with each second.
    bool is_low = run->clock <= RUN_LOW_CLOCK;
    Colour ink = is_low ? colour_mix(UI_ALARM, UI_INK, pow(fmod(run->clock, 1), 4)) : UI_INK;
    vec2s centre = area_centre(row);
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, TEXT_FIGURE, ink,
               clock_text(ceil(run->clock), 0).text);
}

// It points as the goal lies from the car's nose.
static void paint_arrow(const Painter *painter, vec2s centre, double bearing)
{
    Pose arrow = {{centre.x, centre.y}, bearing};
    const Vec2 corners[] = {pose_point(arrow, 1, -5.5), pose_point(arrow, 7, 0),
                            pose_point(arrow, 1, 5.5), pose_point(arrow, -7, 0)};
    vec2s points[G_N_ELEMENTS(corners)];
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        points[i] = v2(corners[i].x, corners[i].z);
    paint_line(painter, points, 3, 2.5, UI_ACCENT);
    paint_line(painter, (vec2s[]){points[1], points[3]}, 2, 2.5, UI_ACCENT);
}

static void paint_task(const Painter *painter, ScreenRect row, const BunnyRun *run, Pose car,
                       const Guide *guide)
{
    Vec2 way = vec2_sub(guide->destination, car.position);
    double distance = vec2_length(way);
    bool aboard = run->phase == RUN_BOARDING || run->phase == RUN_CARRYING;
    const char *far = aboard ? "Take it to its burrow" : "Find the lost bunny";
    const char *near = aboard ? "Stop at the burrow" : "Stop beside the bunny";
    paint_arrow(painter, area_centre(cut_left(&row, 2.5 * UI_GRID)),
                angle_between(car.heading, vec2_heading(way)));
    paint_label(painter, row, ALIGN_LEFT, TEXT_BODY, distance < NEAR_GOAL ? UI_ACCENT : UI_INK,
                distance < NEAR_GOAL ? near : far);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_BOLD, UI_INK, distance_text(guide->left).text);
}

static void paint_flash(const Painter *painter, const RunHud *hud, double top)
{
    double age = FLASH_TIME - hud->seconds_left;
    Painter faded = painter_faded(painter, fmin(hud->seconds_left / FADE_TIME, 1));
    double width = text_width(painter, TEXT_STRONG, hud->heading) +
                   text_width(painter, TEXT_STRONG, hud->detail) + 5.5 * UI_GRID;
    ScreenRect chip = {(painter->width - width) / 2,
                       top + UI_GRID * smoothstep(0, FADE_TIME / 2, age), width, CHIP_HEIGHT};
    paint_panel(&faded, chip, CHIP_HEIGHT / 2, UI_DARK_PANEL);
    chip = area_inset(chip, 2 * UI_GRID, 0);
    paint_label(&faded, chip, ALIGN_LEFT, TEXT_STRONG, UI_INK, hud->heading);
    paint_label(&faded, chip, ALIGN_RIGHT, TEXT_STRONG, hud->ink, hud->detail);
}

static void paint_board(const Painter *painter, const RunHud *hud, const BunnyRun *run, Pose car,
                        const Guide *guide)
{
    ScreenRect board = {(painter->width - BOARD_WIDTH) / 2, UI_MARGIN, BOARD_WIDTH, BOARD_HEIGHT};
    ScreenRect area = area_inset(board, 1.5 * UI_GRID, 1.25 * UI_GRID);
    paint_panel(painter, board, UI_RADIUS, UI_DARK_PANEL);
    paint_task(painter, cut_bottom(&area, 2.5 * UI_GRID), run, car, guide);
    paint_panel(painter, cut_bottom(&area, 1), 0, UI_CONTROL);
    paint_figures(painter, area_inset(area, -UI_GAP, UI_GAP / 2), hud, run);
    paint_flash(painter, hud, board.y + board.height);
}

void run_hud_paint(const RunHud *hud, const Painter *painter, const Input *input,
                   const BunnyRun *run, Pose car, const Guide *guide)
{
    if (run->phase == RUN_OFF || run_results_are_due(run))
        return;
    if (run->phase == RUN_OVER) {
        g_autofree char *again =
            g_strdup_printf("Press %s to run again", input_label(input, ACTION_BUNNY_RUN));
        hud_banner(painter, ENDINGS[run->ending],
                   *input_label(input, ACTION_BUNNY_RUN) ? again : "");
        return;
    }
    if (guide->has_destination)
        paint_board(painter, hud, run, car, guide);
    hud_countdown(painter, COUNT_TOP,
                  run->phase == RUN_COUNTDOWN ? RUN_COUNTDOWN_TIME - run->phase_time
                                              : -run->elapsed);
}
