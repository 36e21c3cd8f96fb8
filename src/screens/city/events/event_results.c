#include "screens/city/events/event_results.h"

#include "screens/city/events/event_hud.h"
#include "screens/shared/results_footer.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define WIDTH (64 * UI_GRID)
#define BADGE_RADIUS (5 * UI_GRID)
#define SUBTITLE (2 * UI_GRID)
#define RESULTS_DELAY 1.8 // seconds

bool event_results_are_due(const EventRun *run)
{
    return event_run_is_over(run) && run->phase_time >= RESULTS_DELAY;
}

static char *verdict(const EventPlay *play)
{
    const EventRun *run = &play->run;
    if (run->phase == EVENT_FAILED)
        return g_strdup(run->failure == FAILURE_ARRESTED
                            ? "Keep moving, and turn corners to break their line of sight"
                            : "The clock ran out before the finish");
    if (run->contest.last_lap_assisted)
        return g_strdup("The autopilot drove, so nothing is recorded");
    GString *text = g_string_new(NULL);
    double before = play->record_before;
    if (before > 0)
        g_string_append_printf(
            text, play->targets.beaten ? "A new record, by %.2f s" : "%.2f s off your record",
            fabs(before - run->seconds));
    Medal next = medal_after(run->medal);
    if (run->medal != MEDAL_GOLD)
        g_string_append_printf(text, "%s%.2f s from %s", text->len ? "  ·  " : "",
                               run->seconds - run->targets.needs[next], MEDAL_NAMES[next]);
    if (text->len == 0)
        g_string_append(text, "Gold at the first finish");
    return g_string_free(text, FALSE);
}

static void paint_outcome(const Painter *painter, ScreenRect area, const EventPlay *play)
{
    const EventRun *run = &play->run;
    vec2s centre = area_centre(cut_left(&area, 2 * BADGE_RADIUS));
    bool has_medal = run->medal != MEDAL_NONE;
    Colour metal = has_medal ? colour_hex(MEDAL_COLOURS[run->medal]) : UI_CONTROL;
    paint_dot(painter, centre, BADGE_RADIUS, metal);
    paint_arc(painter, centre, 0.84 * BADGE_RADIUS, 0, TAU, 2,
              colour_mix(metal, UI_DARK_INK, 0.35));
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, has_medal ? TEXT_BOLD : TEXT_SMALL,
               has_medal ? UI_DARK_INK : UI_FAINT_INK,
               has_medal ? MEDAL_TITLES[run->medal] : "No medal");
    cut_left(&area, 2 * UI_GRID);
    g_autofree char *remark = verdict(play);
    paint_label(painter, cut_bottom(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_BOLD,
                play->targets.beaten ? UI_ACCENT : UI_FAINT_INK, remark);
    paint_label(painter, area, ALIGN_LEFT, TEXT_FIGURE, UI_INK,
                run->phase == EVENT_FAILED ? event_failure_title(run->failure)
                                           : clock_text(run->seconds, 3).text);
}

AfterEvent event_results(Ui *ui, Shell *shell, EventPlay *play)
{
    const EventRun *run = &play->run;
    const Painter *painter = &ui->painter;
    int table = run->contest.racers > 1 ? run->contest.racers + 1 : 0;
    double footer = results_footer_height(&play->targets);
    painter_fit(&ui->painter, WIDTH + 4 * UI_MARGIN, UI_PAGE_HEIGHT + footer);
    ScreenRect area = ui_modal(ui, run->event.name, WIDTH,
                               SUBTITLE + 2 * BADGE_RADIUS + (table + 1) * (RESULTS_ROW + UI_GAP) +
                                   UI_ROW + 4 * UI_GRID + footer);
    ScreenRect buttons = cut_bottom(&area, UI_ROW), subtitle = cut_top(&area, SUBTITLE);
    subtitle.y -= 1.5 * UI_GRID;
    g_autofree char *summary = event_summary(&run->event);
    paint_label(painter, subtitle, ALIGN_LEFT, TEXT_BOLD,
                colour_hex(EVENT_KINDS[run->event.kind].colour), summary);
    paint_outcome(painter, cut_top(&area, 2 * BADGE_RADIUS), play);
    cut_top(&area, UI_GAP);
    medal_times_paint(painter, cut_top(&area, RESULTS_ROW), &run->targets, play->targets.record);
    if (table > 0)
        contest_results_paint(painter, &area, &run->contest, false);

    bool again = ui_button(ui, area_column(buttons, 0, 3), "Try again", BUTTON_PRIMARY);
    bool next = event_play_next(play) &&
                ui_button(ui, area_column(buttons, 1, 3), "Next event", BUTTON_PLAIN);
    bool drive_on = ui_button(ui, area_column(buttons, 2, 3), "Drive on", BUTTON_PLAIN);
    results_footer(ui, shell, area, &play->targets);
    if (next)
        return AFTER_NEXT;
    if (drive_on || ui_take_nav(ui, NAV_BACK))
        return AFTER_DRIVE_ON;
    return again || ui_shortcut(ui, ACTION_RESTART) ? AFTER_RETRY : AFTER_STAY;
}
