#include "screens/shared/contest_hud.h"

#include "racing/progress.h"
#include "ui/paint/text.h"
#include "ui/ui.h"

#define TIMING_WIDTH (27 * UI_GRID)
#define STANDINGS_WIDTH (22 * UI_GRID)
#define GAP_WIDTH (28 * UI_GRID)
#define ROW_HEIGHT (2.5 * UI_GRID)
#define TIME_WIDTH (11 * UI_GRID)
#define MESSAGE_TIME 2.2 // seconds
#define MESSAGE_FADE 0.3

const char *racer_display_name(const RaceCar *car)
{
    return car->role == ROLE_PLAYER ? "You" : car->name;
}

const char *ordinal(int position)
{
    static const char *const WORDS[RACE_MAX_RIVALS + 1] = {"1st", "2nd", "3rd", "4th",
                                                           "5th", "6th", "7th", "8th"};
    return WORDS[position - 1];
}

// ---- While racing

// Returns the y of the panel's bottom edge.
static double paint_timing(const Painter *painter, const TimingBoard *board)
{
    int rows = 0;
    while (rows < TIMING_ROWS && board->rows[rows].label)
        rows++;
    ScreenRect panel = {UI_MARGIN, UI_MARGIN, TIMING_WIDTH, 9.5 * UI_GRID + rows * ROW_HEIGHT};
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    ScreenRect area = area_inset(panel, 2 * UI_GRID, 1.5 * UI_GRID),
               top = cut_top(&area, 6 * UI_GRID);
    paint_label(painter, top, ALIGN_LEFT, TEXT_FIGURE, UI_INK, board->figure);
    paint_label(painter, cut_top(&top, 2.5 * UI_GRID), ALIGN_RIGHT, TEXT_BOLD, UI_ACCENT,
                board->heading);
    paint_label(painter, top, ALIGN_RIGHT, TEXT_STRONG, UI_INK, clock_text(board->clock, 2).text);
    for (int i = 0; i < rows; i++) {
        ScreenRect row = cut_top(&area, ROW_HEIGHT - UI_GAP);
        double seconds = board->rows[i].seconds;
        paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, board->rows[i].label);
        paint_label(painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_INK,
                    seconds > 0 ? clock_text(seconds, 3).text : "–");
    }
    return panel.y + panel.height;
}

static void paint_standings(const Painter *painter, const Contest *contest, double y)
{
    ScreenRect panel = {UI_MARGIN, y, STANDINGS_WIDTH,
                        contest->racers * ROW_HEIGHT + 2 * UI_GRID - UI_GAP};
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    ScreenRect area = area_inset(panel, 2 * UI_GRID, UI_GRID);
    for (int position = 1; position <= contest->racers; position++) {
        const RaceCar *car = contest_car_at_position(contest, position);
        bool is_player = car == contest->cars;
        ScreenRect row = cut_top(&area, ROW_HEIGHT - UI_GAP);
        // As on a timing screen, a car that is ahead has taken less time.
        double behind = progress_gap(contest, contest->cars, car);
        g_autofree char *gap = g_strdup_printf(
            "%s%.1f s", position < contest->cars->position ? "−" : "+", fabs(behind));
        paint_dot(painter, area_centre(cut_left(&row, 1.5 * UI_GRID)), 5, colour_hex(car->colour));
        paint_label(painter, row, ALIGN_LEFT, (TextStyle){TEXT_SMALL.size, is_player},
                    is_player ? UI_ACCENT : UI_INK, racer_display_name(car));
        paint_label(painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK,
                    car->progress.finished                            ? "Finished"
                    : is_player || contest->cars->progress.marks == 0 ? ""
                                                                      : gap);
    }
}

void contest_hud_paint(const Painter *painter, const Contest *contest, TimingBoard board)
{
    double y = paint_timing(painter, &board);
    if (contest->racers > 1)
        paint_standings(painter, contest, y + UI_GRID);
}

void ghost_gap_paint(const Painter *painter, double gap)
{
    if (isnan(gap))
        return;
    ScreenRect panel = {(painter->width - GAP_WIDTH) / 2, UI_MARGIN, GAP_WIDTH, 5 * UI_GRID};
    ScreenRect row = area_inset(panel, 2 * UI_GRID, 0);
    g_autofree char *text = g_strdup_printf("%.2f s", fabs(gap));
    paint_panel(painter, panel, UI_RADIUS, UI_PANEL);
    paint_label(painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                gap < 0 ? "Ahead of the ghost" : "Behind the ghost");
    paint_label(painter, row, ALIGN_RIGHT, TEXT_STRONG, gap < 0 ? UI_GAIN : UI_ALARM, text);
}

void hud_message_show(HudMessage *message, const char *heading, const char *detail)
{
    g_strlcpy(message->heading, heading, sizeof message->heading);
    g_strlcpy(message->detail, detail, sizeof message->detail);
    message->seconds_left = MESSAGE_TIME;
}

double hud_message_paint(const Painter *painter, const HudMessage *message)
{
    double opacity = clamp(message->seconds_left / MESSAGE_FADE, 0, 1);
    Painter fading = painter_faded(painter, opacity);
    hud_banner(&fading, message->heading, message->detail);
    return opacity;
}

// ---- Results

static void paint_row(const Painter *painter, ScreenRect row, TextStyle style, Colour ink,
                      const char *const cells[4])
{
    row = area_inset(row, UI_GRID, 0);
    paint_label(painter, cut_left(&row, 8 * UI_GRID), ALIGN_LEFT, style, ink, cells[0]);
    paint_label(painter, cut_right(&row, TIME_WIDTH), ALIGN_RIGHT, style, ink, cells[3]);
    paint_label(painter, cut_right(&row, 1.5 * TIME_WIDTH), ALIGN_RIGHT, style, ink, cells[2]);
    paint_label(painter, row, ALIGN_LEFT, style, ink, cells[1]);
}

static void paint_racer(const Painter *painter, ScreenRect row, const Contest *contest,
                        const RaceCar *car, bool settled)
{
    bool is_player = car->role == ROLE_PLAYER;
    const LapProgress *progress = &car->progress;
    ClockText time = clock_text(progress->finish_time, 3),
              last = clock_text(progress->best.time, 3);
    if (contest->course.is_open)
        g_snprintf(last.text, sizeof last.text, "+%.2f",
                   progress->finish_time -
                       contest_car_at_position(contest, 1)->progress.finish_time);
    const char *no_time = settled ? "Did not finish" : "Still racing";
    bool has_last = progress->best.time > 0 && (car->position > 1 || !contest->course.is_open);
    if (is_player)
        paint_panel(painter, row, UI_WIDGET_RADIUS, UI_CONTROL);
    paint_dot(painter, v2(row.x + 7.5 * UI_GRID, area_centre(row).y), 6, colour_hex(car->colour));
    paint_row(painter, row, is_player ? TEXT_BOLD : TEXT_BODY, UI_INK,
              (const char *const[]){ordinal(car->position), racer_display_name(car),
                                    progress->finished ? time.text : no_time,
                                    has_last ? last.text : "–"});
}

void contest_results_paint(const Painter *painter, ScreenRect *area, const Contest *contest,
                           bool settled)
{
    paint_row(
        painter, cut_top(area, RESULTS_ROW), TEXT_KEY, UI_ACCENT,
        (const char *const[]){"", "DRIVER", "TIME", contest->course.is_open ? "GAP" : "BEST LAP"});
    for (int position = 1; position <= contest->racers; position++)
        paint_racer(painter, cut_top(area, RESULTS_ROW), contest,
                    contest_car_at_position(contest, position), settled);
}

void medal_times_paint(const Painter *painter, ScreenRect row, const MedalTargets *medals,
                       double best)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        ScreenRect cell =
            area_inset(area_column(row, (int)(MEDAL_GOLD - medal), MEDAL_GOLD), UI_GRID, 0);
        bool won = medal_for(medals, best) >= medal;
        vec2s centre = area_centre(cut_left(&cell, 2.5 * UI_GRID));
        paint_dot(painter, centre, 9,
                  colour_faded(colour_hex(MEDAL_COLOURS[medal]), won ? 1 : 0.45));
        paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK,
                   won ? "✓" : "");
        g_autofree char *text =
            g_strdup_printf("%s %s", MEDAL_TITLES[medal], clock_text(medals->needs[medal], 3).text);
        paint_label(painter, cell, ALIGN_LEFT, TEXT_SMALL, won ? UI_INK : UI_FAINT_INK, text);
    }
}
