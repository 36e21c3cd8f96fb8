#include "screens/studio/impact_report.h"

#include "accident/scene_report.h"
#include "core/list.h"
#include "ui/widgets.h"

#define REPORT_WIDTH (33 * UI_GRID)
#define LINE_HEIGHT (2.25 * UI_GRID)
#define ENTRY_HEIGHT (4 * LINE_HEIGHT + UI_GRID)

static void paint_pair(const Painter *painter, ScreenRect *area, TextStyle style, Colour ink,
                       const char *left, const char *right)
{
    ScreenRect row = cut_top(area, LINE_HEIGHT - UI_GAP);
    paint_label(painter, cut_right(&row, text_width(painter, style, right)), ALIGN_RIGHT, style,
                ink, right);
    paint_label(painter, row, ALIGN_LEFT, style, ink, left);
}

static void paint_collision(const SceneDocument *document, const Painter *painter, ScreenRect area,
                            const Collision *hit)
{
    SpeedUnit unit = shell_speed_unit(document->screen->shell);
    g_autofree char *when = g_strdup_printf("Impact at %.2f s", hit->time);
    g_autofree char *where = g_strdup_printf("x %.1f  z %.1f", scene_report_round(hit->point.x, 1),
                                             scene_report_round(hit->point.z, 1));
    g_autofree char *units = g_strdup_printf("in %s", unit.name);
    paint_pair(painter, &area, TEXT_BOLD, UI_ACCENT, when, "");
    paint_pair(painter, &area, (TextStyle){.size = 11}, UI_FAINT_INK, where, units);
    for (int i = 0; i < 2; i++) {
        g_autofree char *speeds =
            g_strdup_printf("at %.1f   ΔV %.1f", fabs(hit->speeds[i]) * unit.per_metre_a_second,
                            hit->delta_v[i] * unit.per_metre_a_second);
        if (hit->cars[i] == STRUCK_SOLID)
            paint_pair(painter, &area, TEXT_SMALL, UI_INK, scene_solid_title(hit->solid), "");
        else
            paint_pair(painter, &area, TEXT_SMALL, UI_INK, document->scene.cars[hit->cars[i]].name,
                       speeds);
    }
}

static void near_miss(const SceneDocument *document, Playhead *playhead, Ui *ui, ScreenRect area)
{
    const ClosestApproach *closest = &document->playback.closest;
    area.height = (closest->exists ? 3 : 1) * LINE_HEIGHT + 2.5 * UI_GRID;
    area = ui_panel(ui, area, UI_GAP);
    WidgetState touch = ui_add_widget(ui, area, "No impact");
    ui_paint_background(ui, area, touch, 0);
    area = area_inset(area, UI_GRID, UI_GRID);
    paint_pair(&ui->painter, &area, TEXT_BOLD, UI_INK, "✓ No impact", "");
    if (!closest->exists)
        return;
    g_autofree char *gap = g_strdup_printf("%.2f m at %.2f s", closest->gap, closest->time);
    g_autofree char *pair =
        g_strdup_printf("%s and %s", document->scene.cars[closest->cars[0]].name,
                        document->scene.cars[closest->cars[1]].name);
    paint_pair(&ui->painter, &area, TEXT_SMALL, UI_INK, "Closest gap", gap);
    paint_pair(&ui->painter, &area, TEXT_SMALL, UI_FAINT_INK, pair, "");
    if (touch.clicked)
        playhead_pause_at(playhead, closest->time);
}

// If not all impacts fit, those nearest the playhead are shown, so that each can be reached.
void impact_report_widgets(const SceneDocument *document, Playhead *playhead, Ui *ui,
                           ScreenRect area, bool presenting)
{
    const Collision *hits = document->playback.collisions;
    area = cut_right(&area, REPORT_WIDTH);
    int count = (int)arrlen(hits), past = 0;
    if (count == 0) {
        near_miss(document, playhead, ui, area);
        return;
    }
    while (past < count && hits[past].time <= playhead->time)
        past++;
    if (presenting)
        count = past;
    if (count == 0)
        return;
    int shown = MIN(count, CLAMP((int)(area.height * 0.6 / ENTRY_HEIGHT), 2, 3));
    int first = CLAMP(past - shown + 1, 0, count - shown);
    area.height = shown * (ENTRY_HEIGHT + UI_GAP) + UI_GAP + (shown < count) * LINE_HEIGHT;
    area = ui_panel(ui, area, UI_GAP);
    for (int i = first; i < first + shown; i++) {
        g_autofree char *name = g_strdup_printf("Impact %d", i + 1);
        ScreenRect entry = cut_top(&area, ENTRY_HEIGHT);
        WidgetState touch = ui_add_widget(ui, entry, name);
        ui_paint_background(ui, entry, touch, 0);
        paint_collision(document, &ui->painter, area_inset(entry, UI_GRID, UI_GRID), &hits[i]);
        if (touch.clicked)
            playhead_pause_at(playhead, hits[i].time);
    }
    g_autofree char *tally =
        g_strdup_printf("%d to %d of %d impacts", first + 1, first + shown, count);
    if (shown < count)
        paint_label(&ui->painter, area, ALIGN_CENTRE, (TextStyle){.size = 11}, UI_FAINT_INK, tally);
}
