#include "screens/shared/results_footer.h"

#include "profile/unlocks.h"
#include "ui/widgets.h"

#define ROW (4.5 * UI_GRID)
#define BUTTON "Challenge a friend"

double results_footer_height(const LapTargets *targets)
{
    return (targets->challenge > 0 ? 2 : 1) * (ROW + UI_GAP) + UI_GRID;
}

static void paint_verdict(const Painter *painter, ScreenRect row, double target, double seconds)
{
    bool won = beats_challenge(seconds, target), lost = beats_challenge(target, seconds);
    g_autofree char *verdict =
        seconds == 0 ? g_strdup("Your friend’s time stands")
        : !won && !lost
            ? g_strdup("A dead heat with your friend")
            : g_strdup_printf(won ? "You beat your friend by %.3f s" : "Your friend wins by %.3f s",
                              fabs(target - seconds));
    Colour ink = won ? UI_GAIN : UI_ALARM;
    paint_panel(painter, row, UI_WIDGET_RADIUS, colour_faded(ink, 0.16));
    row = area_inset(row, 1.5 * UI_GRID, 0);
    paint_label(painter, row, ALIGN_LEFT, TEXT_STRONG, ink, verdict);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_BOLD, UI_INK, clock_text(target, 3).text);
}

static void paint_unlocks(const Painter *painter, ScreenRect row, const Shell *shell)
{
    const Logbook *logbook = shell->profile->logbook;
    g_autofree char *titles = unlocks_since(logbook, shell->medals_shown.results);
    if (titles) {
        g_autofree char *news = g_strconcat("Unlocked: ", titles, NULL);
        paint_panel(painter, row, UI_WIDGET_RADIUS, colour_hex(MEDAL_COLOURS[MEDAL_GOLD]));
        paint_label(painter, area_inset(row, 1.5 * UI_GRID, 0), ALIGN_LEFT,
                    text_width(painter, TEXT_STRONG, news) < row.width - 3 * UI_GRID ? TEXT_STRONG
                                                                                     : TEXT_KEY,
                    UI_DARK_INK, news);
    } else {
        g_autofree char *outlook = unlocks_outlook(logbook);
        paint_label(painter, area_inset(row, UI_GRID, 0), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                    outlook);
    }
}

void results_footer(Ui *ui, Shell *shell, ScreenRect area, const LapTargets *targets)
{
    cut_top(&area, UI_GAP);
    if (targets->challenge > 0)
        paint_verdict(&ui->painter, cut_top(&area, ROW), targets->challenge, targets->best);
    ScreenRect row = cut_top(&area, ROW);
    const Screen *level = shell_level(shell);
    if (level->kind->make_challenge(level, NULL)) {
        if (ui_button(ui, cut_right(&row, ui_button_width(ui, BUTTON)), BUTTON, BUTTON_PLAIN))
            shell_open(shell, SCREEN_CHALLENGE_SAVING, NULL);
        ui_tooltip(ui, "Saves your best time and its ghost, as a file to send.");
    }
    paint_unlocks(&ui->painter, row, shell);
}
