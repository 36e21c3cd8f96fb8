#include "screens/studio/impact_report.h"

#include "accident/scene_report.h"
#include "core/list.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define SUMMARY_WIDTH (17 * UI_GRID)
#define NUMBER_WIDTH (3 * UI_GRID)
#define MAX_NUMBERS 3
#define TEXT_NOTE ((TextStyle){.size = 11})

// One of a bar's two lines.
static ScreenRect line_of(ScreenRect area, int line)
{
    area = area_inset(area, UI_GAP, 0);
    return (ScreenRect){area.x, area.y + line * area.height / 2, area.width, area.height / 2};
}

static void paint_pair(const Painter *painter, ScreenRect line, const char *left, const char *right)
{
    paint_label(painter, cut_right(&line, text_width(painter, TEXT_SMALL, right)), ALIGN_RIGHT,
                TEXT_SMALL, UI_INK, right);
    paint_label(painter, line, ALIGN_LEFT, TEXT_SMALL, UI_INK, left);
}

static void paint_collision(const SceneDocument *document, const Painter *painter, ScreenRect area,
                            const Collision *hit)
{
    SpeedUnit unit = shell_speed_unit(document->screen->shell);
    g_autofree char *when = g_strdup_printf("Impact at %.2f s", hit->time);
    g_autofree char *where = g_strdup_printf("x %.1f  z %.1f", scene_report_round(hit->point.x, 1),
                                             scene_report_round(hit->point.z, 1));
    for (int i = 0; i < 2 && hit->cars[i] != STRUCK_SOLID; i++) {
        double thrown = playback_thrown(&document->playback, hit->cars[i]);
        if (thrown >= 0 && hit == playback_first_collision(&document->playback, hit->cars[i])) {
            g_free(where);
            where = g_strdup_printf("Thrown %.1f m", thrown);
        }
    }
    ScreenRect summary = cut_left(&area, SUMMARY_WIDTH);
    paint_label(painter, line_of(summary, 0), ALIGN_LEFT, TEXT_BOLD, UI_ACCENT, when);
    paint_label(painter, line_of(summary, 1), ALIGN_LEFT, TEXT_NOTE, UI_FAINT_INK, where);
    for (int i = 0; i < 2; i++) {
        g_autofree char *speeds =
            g_strdup_printf("%.1f %s   ΔV %.1f", fabs(hit->speeds[i]) * unit.per_metre_a_second,
                            unit.name, hit->delta_v[i] * unit.per_metre_a_second);
        if (hit->cars[i] == STRUCK_SOLID)
            paint_pair(painter, line_of(area, i), scene_solid_title(hit->solid), "");
        else
            paint_pair(painter, line_of(area, i), SCENE_CAR_LABEL(&document->scene, hit->cars[i]),
                       speeds);
    }
}

static void near_miss(const SceneDocument *document, Playhead *playhead, Ui *ui, ScreenRect area)
{
    const ClosestApproach *closest = &document->playback.closest;
    WidgetState touch = ui_add_widget(ui, area, "No impact");
    ui_paint_background(ui, area, touch, 0);
    paint_label(&ui->painter, area_inset(cut_left(&area, SUMMARY_WIDTH), UI_GAP, 0), ALIGN_LEFT,
                TEXT_BOLD, UI_INK, "✓ No impact");
    const EmergencyStop *stop = playback_stop(&document->playback, 0);
    if (!closest->exists && stop) {
        g_autofree char *metres = g_strdup_printf("%.1f m", scene_report_stopping(stop));
        paint_pair(&ui->painter, area_inset(area, UI_GAP, 0), "Stopping distance", metres);
    }
    if (!closest->exists)
        return;
    g_autofree char *gap = g_strdup_printf("%.2f m at %.2f s", closest->gap, closest->time);
    g_autofree char *pair =
        g_strdup_printf("%s and %s", SCENE_CAR_LABEL(&document->scene, closest->cars[0]),
                        SCENE_CAR_LABEL(&document->scene, closest->cars[1]));
    paint_pair(&ui->painter, line_of(area, 0), "Closest gap", gap);
    paint_label(&ui->painter, line_of(area, 1), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, pair);
    if (touch.clicked)
        playhead_pause_at(playhead, closest->time);
}

// The impacts on either side of the one that is shown are just numbers, so that each can be
// reached.
void impact_report_widgets(const SceneDocument *document, Playhead *playhead, Ui *ui,
                           ScreenRect row, bool presenting)
{
    const Collision *hits = document->playback.collisions;
    int count = (int)arrlen(hits), past = 0;
    if (arrlen(document->scene.cars) == 0) {
        paint_label(&ui->painter, row, ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK, "No cars yet");
        return;
    }
    if (count == 0) {
        near_miss(document, playhead, ui, row);
        return;
    }
    while (past < count && hits[past].time <= playhead->time)
        past++;
    if (presenting && past == 0) {
        paint_label(&ui->painter, row, ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK, "No impact so far");
        return;
    }
    count = presenting ? past : count;
    int shown = MAX(past - 1, 0), listed = MIN(count, MAX_NUMBERS);
    int first = CLAMP(shown - 1, 0, count - listed);
    double rest = row.width - (listed - 1) * (NUMBER_WIDTH + UI_GAP);
    for (int i = first; i < first + listed; i++) {
        g_autofree char *name = g_strdup_printf("Impact %d", i + 1);
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        g_autofree char *tip = g_strdup_printf("Go to impact %d of %d", i + 1, count);
        ScreenRect entry = cut_left(&row, i == shown ? rest : NUMBER_WIDTH);
        WidgetState touch = ui_add_widget(ui, entry, name);
        ui_paint_background(ui, entry, touch, i != shown);
        ui_tooltip(ui, tip);
        if (i == shown)
            paint_collision(document, &ui->painter, entry, &hits[i]);
        else
            paint_label(&ui->painter, entry, ALIGN_CENTRE, TEXT_SMALL, UI_INK, number);
        if (touch.clicked)
            playhead_pause_at(playhead, hits[i].time);
    }
}
