#include "screens/race/race_results.h"

#include "screens/race/race_hud.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define WIDTH (58 * UI_GRID)
#define ROW (3 * UI_GRID)
#define TIME_WIDTH (11 * UI_GRID)

static void paint_row(const Painter *painter, ScreenRect row, TextStyle style, Colour ink,
                      const char *const cells[4])
{
    row = area_inset(row, UI_GRID, 0);
    paint_label(painter, cut_left(&row, 8 * UI_GRID), ALIGN_LEFT, style, ink, cells[0]);
    paint_label(painter, cut_right(&row, TIME_WIDTH), ALIGN_RIGHT, style, ink, cells[3]);
    paint_label(painter, cut_right(&row, 1.5 * TIME_WIDTH), ALIGN_RIGHT, style, ink, cells[2]);
    paint_label(painter, row, ALIGN_LEFT, style, ink, cells[1]);
}

static void paint_racer(const Painter *painter, ScreenRect row, const RaceCar *car, bool settled)
{
    bool is_player = car->role == ROLE_PLAYER;
    const LapProgress *progress = &car->progress;
    ClockText time = clock_text(progress->finish_time, 3),
              best = clock_text(progress->best.time, 3);
    const char *no_time = settled ? "Did not finish" : "Still racing";
    if (is_player)
        paint_panel(painter, row, UI_WIDGET_RADIUS, UI_CONTROL);
    paint_dot(painter, v2(row.x + 7.5 * UI_GRID, area_centre(row).y), 6, colour_hex(car->colour));
    paint_row(painter, row, is_player ? TEXT_BOLD : TEXT_BODY, UI_INK,
              (const char *const[]){ordinal(car->position), racer_display_name(car),
                                    progress->finished ? time.text : no_time,
                                    progress->best.time > 0 ? best.text : "–"});
}

static void paint_medals(const Painter *painter, ScreenRect row, const LapTargets *targets)
{
    const struct {
        const char *name;
        double time;
        uint32_t colour;
    } medals[] = {{.name = "Gold", .time = targets->medals.gold, .colour = 0xffc83c},
                  {.name = "Silver", .time = targets->medals.silver, .colour = 0xcdd6e4},
                  {.name = "Bronze", .time = targets->medals.bronze, .colour = 0xd08850}};
    for (int i = 0; i < 3; i++) {
        ScreenRect cell = area_inset(area_column(row, i, 3), UI_GRID, 0);
        bool won = targets->record > 0 && targets->record <= medals[i].time;
        vec2s centre = area_centre(cut_left(&cell, 2.5 * UI_GRID));
        paint_dot(painter, centre, 9, colour_faded(colour_hex(medals[i].colour), won ? 1 : 0.45));
        paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, TEXT_KEY, UI_DARK_INK,
                   won ? "✓" : "");
        g_autofree char *text =
            g_strdup_printf("%s %s", medals[i].name, clock_text(medals[i].time, 3).text);
        paint_label(painter, cell, ALIGN_LEFT, TEXT_SMALL, won ? UI_INK : UI_FAINT_INK, text);
    }
}

static char *results_title(const Race *race, const LapTargets *targets)
{
    const RaceCar *winner = race_car_at_position(race, 1);
    if (race->racers == 1)
        return g_strconcat("Finished: ", targets->title, NULL);
    return g_strdup_printf("%s %s at %s", racer_display_name(winner),
                           winner->role == ROLE_PLAYER ? "win" : "wins", targets->title);
}

ResultsChoice race_results(Ui *ui, const RaceForecast *forecast, const LapTargets *targets)
{
    const Race *race = &forecast->race;
    int count = race->racers;
    const Painter *painter = &ui->painter;
    g_autofree char *title = results_title(race, targets);
    painter_fit(&ui->painter, 0, UI_PAGE_HEIGHT);
    ScreenRect area =
        ui_modal(ui, title, WIDTH, (count + 3) * (ROW + UI_GAP) + UI_ROW + 3 * UI_GRID);
    ScreenRect buttons = cut_bottom(&area, UI_ROW);
    paint_row(painter, cut_top(&area, ROW), TEXT_KEY, UI_ACCENT,
              (const char *const[]){"", "DRIVER", "TIME", "BEST LAP"});
    for (int i = 0; i < count; i++)
        paint_racer(painter, cut_top(&area, ROW), race_car_at_position(race, i + 1),
                    race_forecast_is_settled(forecast));

    cut_top(&area, UI_GAP);
    g_autofree char *record =
        targets->record == 0
            ? g_strdup("Drive a whole lap yourself to set a record")
            : g_strdup_printf("%s: %s", targets->beaten ? "New lap record" : "Your lap record",
                              clock_text(targets->record, 3).text);
    paint_label(painter, area_inset(cut_top(&area, ROW), UI_GRID, 0), ALIGN_LEFT, TEXT_BOLD,
                targets->beaten ? UI_ACCENT : UI_INK, record);
    paint_medals(painter, cut_top(&area, ROW), targets);

    bool again = ui_button(ui, area_column(buttons, 0, 3), "Race again", BUTTON_PRIMARY);
    bool edit = ui_button(ui, area_column(buttons, 1, 3), "Edit the track", BUTTON_PLAIN);
    bool other = ui_button(ui, area_column(buttons, 2, 3), "Another race", BUTTON_PLAIN);
    if (again || ui_shortcut(ui, ACTION_RESTART))
        return RESULTS_AGAIN;
    if (edit || ui_shortcut(ui, ACTION_EDIT_TRACK))
        return RESULTS_EDIT;
    return other ? RESULTS_OTHER_RACE : RESULTS_STAY;
}
