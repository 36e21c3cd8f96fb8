#include "screens/city/bunny_run_hud.h"

#include "core/list.h"
#include "profile/records.h"
#include "screens/map/map_markers.h"

#define FLASH_TIME 1.8    // seconds
#define FADE_TIME 0.3     // seconds
#define RESULTS_DELAY 1.5 // seconds
#define BOARD_WIDTH (33 * UI_GRID)
#define BOARD_HEIGHT (12 * UI_GRID)
#define OFFERS_TOP (UI_MARGIN + 9 * UI_GRID) // under the caption
#define OFFER_WIDTH (20 * UI_GRID)
#define OFFER_HEIGHT (6.5 * UI_GRID)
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

ScoreKey run_score_key(const BunnyRun *run)
{
    ScoreKey key = {.land = run->seed.land,
                    .seed = run->seed.number,
                    .generator = run->generator,
                    .rules = BUNNY_RUN_RULES,
                    .in_real_town = run->in_real_town,
                    .vehicle = run->vehicle};
    g_strlcpy(key.town, run->id, MIN(sizeof key.town, strcspn(run->id, "/") + 1));
    return key;
}

static RunHud hud_for(const BunnyRun *run, Records *records)
{
    ScoreKey key = run_score_key(run), first = key;
    first.rules = 1;
    *first.town = '\0';
    return (RunHud){.best = records_best_score(records, key),
                    .first_rules_best = run->is_home ? records_best_score(records, first) : 0};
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
        *hud = hud_for(run, shell->profile->records);
        shell_play_cue(shell, CUE_COUNTDOWN);
        break;
    case RUN_EVENT_CLOCK_LOW:
        shell_play_cue(shell, CUE_COUNTDOWN);
        break;
    case RUN_EVENT_GO:
        shell_play_cue(shell, CUE_GO);
        break;
    case RUN_EVENT_BOARDED:
        flash(hud, UI_GAIN, "Hop in!", "+%d s", event->seconds);
        shell_play_cue(shell, CUE_CONFIRM);
        break;
    case RUN_EVENT_DELIVERED:
        flash(hud, UI_GAIN, "Home!", "+%d", event->amount);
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
    list_each (event, run->events)
        announce(hud, shell, run, event);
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
    Medal won = bunny_run_medal(run), next = medal_after(won);
    g_autofree char *label = g_ascii_strup(MEDAL_TITLES[next], -1);
    g_autofree char *target = g_strdup_printf("%.0f", run->targets.needs[next]);
    bool beats_best = hud->best > 0 && run_is_record(hud, run);
    paint_cell(painter, cut_left(&row, CELL_WIDTH), "SCORE", beats_best ? UI_ACCENT : UI_INK,
               score);
    paint_cell(painter, cut_right(&row, CELL_WIDTH), label, colour_hex(MEDAL_COLOURS[next]),
               won == MEDAL_GOLD ? "Won" : target);

    // A low clock throbs with each second.
    bool is_low = run->clock <= RUN_LOW_CLOCK;
    Colour ink = is_low ? colour_mix(UI_ALARM, UI_INK, pow(fmod(run->clock, 1), 4)) : UI_INK;
    vec2s centre = area_centre(row);
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, TEXT_FIGURE, ink,
               clock_text(ceil(run->clock), 0).text);
}

static void paint_task(const Painter *painter, ScreenRect row, const BunnyRun *run, Pose car,
                       const Guide *guide)
{
    Vec2 way = vec2_sub(guide->destination, car.position);
    double distance = vec2_length(way);
    bool aboard = bunny_run_has_rider(run);
    const char *far = aboard ? "Take it to its burrow" : "Choose a lost bunny";
    const char *near = aboard ? "Stop at the burrow" : "Stop beside the bunny";
    hud_arrow(painter, area_centre(cut_left(&row, 2.5 * UI_GRID)),
              angle_between(car.heading, vec2_heading(way)),
              colour_hex(JOB_COLOURS[aboard ? run->job.reach : run->likeliest]));
    paint_label(painter, row, ALIGN_LEFT, TEXT_BODY, distance < NEAR_GOAL ? UI_ACCENT : UI_INK,
                distance < NEAR_GOAL ? near : far);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_BOLD, UI_INK, distance_text(guide->left).text);
}

// The arrow points straight at the bunny.
static void paint_offer(const Painter *painter, ScreenRect card, const Job *job, Pose car,
                        bool is_likeliest)
{
    Colour ink = colour_hex(JOB_COLOURS[job->reach]);
    g_autofree char *fare = g_strdup_printf("%d", job->fare);
    g_autofree char *seconds = g_strdup_printf("+%d s", job->seconds);
    paint_panel(painter, card, UI_RADIUS, UI_DARK_PANEL);
    if (is_likeliest)
        paint_outline(painter, card, UI_RADIUS, 2, ink);
    ScreenRect area = area_inset(card, 1.25 * UI_GRID, 0.75 * UI_GRID);
    hud_arrow(painter, area_centre(cut_left(&area, 2.25 * UI_GRID)),
              angle_between(car.heading, vec2_heading(vec2_sub(job->bunny.position, car.position))),
              ink);
    ScreenRect bottom = cut_bottom(&area, 1.75 * UI_GRID);
    paint_label(painter, area, ALIGN_LEFT, TEXT_STRONG, ink, fare);
    paint_label(painter, area, ALIGN_RIGHT, TEXT_BOLD, UI_INK, seconds);
    g_autofree char *home = g_strconcat(distance_text(job->carry).text, " ride", NULL);
    paint_label(painter, bottom, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, home);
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
    // At the side, or they would hide the sign of a bunny that is straight ahead.
    ScreenRect column = {UI_MARGIN, OFFERS_TOP, OFFER_WIDTH, painter->height};
    for (JobReach reach = 0; reach < JOB_REACH_COUNT && bunny_run_has_offers(run); reach++)
        paint_offer(painter, cut_top(&column, OFFER_HEIGHT), &run->offers[reach], car,
                    reach == run->likeliest);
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
