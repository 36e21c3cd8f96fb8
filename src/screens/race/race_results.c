#include "screens/race/race_results.h"

#include "screens/race/race_hud.h"
#include "screens/shared/results_footer.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define WIDTH (58 * UI_GRID)

static char *results_title(const Race *race, const LapTargets *targets)
{
    if (targets->challenge > 0)
        return g_strdup_printf(beats_challenge(targets->best, targets->challenge)
                                   ? "You beat %s at %s"
                                   : "%s still stands at %s",
                               clock_text(targets->challenge, 3).text, targets->title);
    const RaceCar *winner = contest_car_at_position(&race->contest, 1);
    if (race->contest.racers == 1)
        return g_strconcat("Finished: ", targets->title, NULL);
    return g_strdup_printf("%s %s at %s", racer_display_name(winner),
                           winner->role == ROLE_PLAYER ? "win" : "wins", targets->title);
}

ResultsChoice race_results(Ui *ui, Shell *shell, const RaceForecast *forecast,
                           const LapTargets *targets)
{
    const Race *race = &forecast->race;
    int count = race->contest.racers;
    const Painter *painter = &ui->painter;
    g_autofree char *title = results_title(race, targets);
    double footer = results_footer_height(targets);
    painter_fit(&ui->painter, 0, UI_PAGE_HEIGHT + footer);
    ScreenRect area = ui_modal(
        ui, title, WIDTH, (count + 3) * (RESULTS_ROW + UI_GAP) + UI_ROW + 3 * UI_GRID + footer);
    ScreenRect buttons = cut_bottom(&area, UI_ROW);
    contest_results_paint(painter, &area, &race->contest, race_forecast_is_settled(forecast));

    cut_top(&area, UI_GAP);
    g_autofree char *record =
        targets->record == 0
            ? g_strdup("Drive a whole lap yourself to set a record")
            : g_strdup_printf("%s: %s", targets->beaten ? "New lap record" : "Your lap record",
                              clock_text(targets->record, 3).text);
    paint_label(painter, area_inset(cut_top(&area, RESULTS_ROW), UI_GRID, 0), ALIGN_LEFT, TEXT_BOLD,
                targets->beaten ? UI_ACCENT : UI_INK, record);
    medal_times_paint(painter, cut_top(&area, RESULTS_ROW), &targets->medals, targets->record);

    bool again = ui_button(ui, area_column(buttons, 0, 3), "Race again", BUTTON_PRIMARY);
    bool edit = ui_button(ui, area_column(buttons, 1, 3), "Edit the track", BUTTON_PLAIN);
    bool other = ui_button(ui, area_column(buttons, 2, 3), "Another race", BUTTON_PLAIN);
    results_footer(ui, shell, area, targets);
    if (again || ui_shortcut(ui, ACTION_RESTART))
        return RESULTS_AGAIN;
    if (edit || ui_shortcut(ui, ACTION_EDIT_TRACK))
        return RESULTS_EDIT;
    return other ? RESULTS_OTHER_RACE : RESULTS_STAY;
}
