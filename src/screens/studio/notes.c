#include "accident/scene_report.h"
#include "core/list.h"
#include "screens/studio/parts.h"
#include "ui/widgets.h"

#define REPORT_WIDTH (33 * UI_GRID)
#define LINE (2.25 * UI_GRID)
#define ENTRY (4 * LINE + UI_GRID)
#define CAPTION_EMS 30 // of width, at most
#define LARGE_CAPTION ((TextStyle){26, true})

void notes_paint_caption(const Studio *studio, const Painter *painter, ScreenRect area, double time)
{
    const Caption *caption = scene_caption_at(&studio->scene, time);
    if (!caption || !*caption->text)
        return;
    TextStyle style = studio->presenting ? LARGE_CAPTION : TEXT_BODY;
    double width = fmin(fmin(area.width - 4 * UI_GRID, CAPTION_EMS * style.size),
                        text_width(painter, style, caption->text) + 1);
    double height = paragraph_height(painter, width, style, caption->text);
    ScreenRect text = {area_centre(area).x - width / 2,
                       area.y + area.height - height - 1.5 * UI_GRID, width, height};
    paint_panel(painter, area_inset(text, -2 * UI_GRID, -UI_GRID), UI_RADIUS, UI_DARK_PANEL);
    paint_paragraph(painter, text, ALIGN_CENTRE, style, UI_INK, caption->text);
}

static void paint_pair(const Painter *painter, ScreenRect *area, TextStyle style, Colour ink,
                       const char *left, const char *right)
{
    ScreenRect row = cut_top(area, LINE - UI_GAP);
    paint_label(painter, cut_right(&row, text_width(painter, style, right)), ALIGN_RIGHT, style,
                ink, right);
    paint_label(painter, row, ALIGN_LEFT, style, ink, left);
}

static void paint_collision(const Studio *studio, const Painter *painter, ScreenRect area,
                            const Collision *hit)
{
    SpeedUnit unit = shell_speed_unit(studio->screen.shell);
    g_autofree char *when = g_strdup_printf("Impact at %.2f s", hit->time);
    g_autofree char *where = g_strdup_printf("x %.1f  z %.1f", scene_report_round(hit->point.x, 1),
                                             scene_report_round(hit->point.z, 1));
    g_autofree char *heads = g_strdup_printf("in %s", unit.name);
    paint_pair(painter, &area, TEXT_BOLD, UI_ACCENT, when, "");
    paint_pair(painter, &area, (TextStyle){11}, UI_FAINT_INK, where, heads);
    for (int i = 0; i < 2; i++) {
        g_autofree char *figures =
            g_strdup_printf("at %.1f   ΔV %.1f", fabs(hit->speeds[i]) * unit.per_metre_a_second,
                            hit->delta_v[i] * unit.per_metre_a_second);
        if (hit->cars[i] == STRUCK_BUILDING)
            paint_pair(painter, &area, TEXT_SMALL, UI_INK, scene_solid_title(hit->solid), "");
        else
            paint_pair(painter, &area, TEXT_SMALL, UI_INK, studio->scene.cars[hit->cars[i]].name,
                       figures);
    }
}

static void go_to(Studio *studio, double time)
{
    studio->time = time;
    studio->playing = false;
}

static void near_miss(Studio *studio, Ui *ui, ScreenRect area)
{
    const ClosestApproach *closest = &studio->playback.closest;
    area.height = (closest->exists ? 3 : 1) * LINE + 2.5 * UI_GRID;
    area = ui_panel(ui, area, UI_GAP);
    WidgetState widget = ui_add_widget(ui, area, "No impact");
    ui_paint_background(ui, area, widget, 0);
    area = area_inset(area, UI_GRID, UI_GRID);
    paint_pair(&ui->painter, &area, TEXT_BOLD, UI_INK, "✓ No impact", "");
    if (!closest->exists)
        return;
    g_autofree char *gap = g_strdup_printf("%.2f m at %.2f s", closest->gap, closest->time);
    g_autofree char *pair = g_strdup_printf("%s and %s", studio->scene.cars[closest->cars[0]].name,
                                            studio->scene.cars[closest->cars[1]].name);
    paint_pair(&ui->painter, &area, TEXT_SMALL, UI_INK, "Closest gap", gap);
    paint_pair(&ui->painter, &area, TEXT_SMALL, UI_FAINT_INK, pair, "");
    if (widget.clicked)
        go_to(studio, closest->time);
}

// Of more than fit, it shows those round the present time, so that each can be reached.
void notes_report(Studio *studio, Ui *ui, ScreenRect area)
{
    const Collision *hits = studio->playback.collisions;
    area = cut_right(&area, REPORT_WIDTH);
    int count = (int)arrlen(hits), past = 0;
    if (count == 0) {
        near_miss(studio, ui, area);
        return;
    }
    while (past < count && hits[past].time <= studio->time)
        past++;
    if (studio->presenting) // a class should see it happen first
        count = past;
    if (count == 0)
        return;
    int shown = MIN(count, CLAMP((int)(area.height * 0.6 / ENTRY), 2, 3));
    int first = CLAMP(past - shown + 1, 0, count - shown);
    area.height = shown * (ENTRY + UI_GAP) + UI_GAP + (shown < count) * LINE;
    area = ui_panel(ui, area, UI_GAP);
    for (int i = first; i < first + shown; i++) {
        g_autofree char *name = g_strdup_printf("Impact %d", i + 1);
        ScreenRect entry = cut_top(&area, ENTRY);
        WidgetState widget = ui_add_widget(ui, entry, name);
        ui_paint_background(ui, entry, widget, 0);
        paint_collision(studio, &ui->painter, area_inset(entry, UI_GRID, UI_GRID), &hits[i]);
        if (widget.clicked)
            go_to(studio, hits[i].time);
    }
    g_autofree char *tally =
        g_strdup_printf("%d to %d of %d impacts", first + 1, first + shown, count);
    if (shown < count)
        paint_label(&ui->painter, area, ALIGN_CENTRE, (TextStyle){11}, UI_FAINT_INK, tally);
}
