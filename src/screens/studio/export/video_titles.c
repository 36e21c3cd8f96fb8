#include "screens/studio/export/video_titles.h"

#include "accident/scene_report.h"
#include "core/list.h"
#include "ui/canvas/paint.h"

#define CARD_SHARE 0.29 // of the width, at most, which keeps clear of the seat's mirror
#define PADDING (1.5 * UI_GRID)
#define LINE (2.5 * UI_GRID)
#define TITLE_LINES 3
#define SCALE_BAR (14 * UI_GRID)
#define MAX_STOPS 2

// Something on the left, and its figure on the right. Both are owned.
typedef struct {
    char *what, *figure;
    bool is_heading;
} FigureLine;

static void paint_title(const Painter *painter, ScreenRect *card, const char *title, double time)
{
    g_autofree char *clock = g_strdup_printf("%.1f s", time);
    double width =
        fmin(card->width - 2 * PADDING, fmax(text_width(painter, TEXT_BOLD, title) + 1,
                                             text_width(painter, TEXT_STRONG, "000.0 s")));
    double height = paragraph_height(painter, width, TEXT_BOLD, title);
    bool is_long = height > TITLE_LINES * (LINE + 2);
    card->width = width + 2 * PADDING;
    card->height = (is_long ? LINE : height) + LINE + 2 * UI_GRID + UI_GAP;
    paint_panel(painter, *card, UI_RADIUS, UI_DARK_PANEL);
    ScreenRect text = area_inset(*card, PADDING, UI_GRID);
    paint_label(painter, cut_bottom(&text, LINE), ALIGN_LEFT, TEXT_STRONG, UI_ACCENT, clock);
    (is_long ? paint_label : paint_paragraph)(painter, text, ALIGN_LEFT, TEXT_BOLD, UI_INK, title);
}

static void add_line(FigureLine **lines, const char *what, char *figure, bool is_heading)
{
    arrput(*lines, ((FigureLine){g_strdup(what), figure, is_heading}));
}

static char *speed_text(double speed, SpeedUnit unit)
{
    return g_strdup_printf("%.0f %s", fabs(speed) * unit.per_metre_a_second, unit.name);
}

static void add_stops(FigureLine **lines, const SceneDocument *document, double time)
{
    for (int car = 0, shown = 0; car < arrlen(document->scene.cars) && shown < MAX_STOPS; car++) {
        const EmergencyStop *stop = playback_stop(&document->playback, car);
        if (!stop || time < stop->braked)
            continue;
        shown++;
        g_autofree char *who = g_strconcat(SCENE_CAR_LABEL(&document->scene, car), " needs", NULL);
        add_line(lines, who, g_strdup_printf("%.1f m", scene_report_stopping(stop)), true);
        add_line(lines, "Thinking", g_strdup_printf("%.1f m", stop->thinking), false);
        add_line(lines, "Braking", g_strdup_printf("%.1f m", stop->braking), false);
    }
}

// The hardest so far, so that a rebound does not take the place of the crash.
static const Collision *main_impact(const Playback *playback, double time)
{
    const Collision *hardest = NULL;
    list_each (hit, playback->collisions)
        if (hit->time <= time && (!hardest || hit->delta_v[0] + hit->delta_v[1] >
                                                  hardest->delta_v[0] + hardest->delta_v[1]))
            hardest = hit;
    return hardest;
}

static void add_impact(FigureLine **lines, const SceneDocument *document, double time)
{
    const Playback *playback = &document->playback;
    const Collision *hit = main_impact(playback, time);
    if (!hit)
        return;
    SpeedUnit unit = shell_speed_unit(document->screen->shell);
    add_line(lines, "Impact", g_strdup_printf("%.1f s", hit->time), true);
    for (int side = 0; side < 2 && hit->cars[side] != STRUCK_SOLID; side++) {
        int car = hit->cars[side];
        g_autofree char *speed = speed_text(hit->speeds[side], unit);
        add_line(lines, SCENE_CAR_LABEL(&document->scene, car),
                 document->scene.impact_model == IMPACT_NONE
                     ? g_strdup(speed)
                     : g_strdup_printf("%s   ΔV %.0f", speed,
                                       hit->delta_v[side] * unit.per_metre_a_second),
                 false);
        if (playback_thrown(playback, car) >= 0 && time >= playback_rest_time(playback, car))
            add_line(lines, "Thrown", g_strdup_printf("%.1f m", playback_thrown(playback, car)),
                     false);
    }
}

// In the top right corner. Frees the lines.
static void paint_figures(const Painter *painter, ScreenRect area, FigureLine *lines)
{
    ScreenRect card = cut_right(&area, fmin(CARD_SHARE * area.width, 30 * UI_GRID));
    card.height = (double)arrlen(lines) * LINE + 2 * UI_GRID;
    if (lines)
        paint_panel(painter, card, UI_RADIUS, UI_DARK_PANEL);
    card = area_inset(card, PADDING, UI_GRID);
    list_each (line, lines) {
        ScreenRect row = {card.x, card.y + (double)(line - lines) * LINE, card.width, LINE};
        TextStyle style = line->is_heading ? TEXT_BOLD : TEXT_BODY;
        Colour ink = line->is_heading ? UI_ACCENT : UI_INK;
        paint_label(painter, cut_right(&row, text_width(painter, style, line->figure)), ALIGN_RIGHT,
                    style, ink, line->figure);
        paint_label(painter, row, ALIGN_LEFT, style, ink, line->what);
        g_free(line->what);
        g_free(line->figure);
    }
    arrfree(lines);
}

void video_titles_paint(const Viewport *viewport, const Canvas *canvas, double time)
{
    const SceneDocument *document = viewport->document;
    ScreenRect card = canvas->area;
    card.width *= CARD_SHARE;
    paint_title(&canvas->painter, &card, document->scene.title, time);
    if (viewport_mode(viewport) == VIEW_MODE_PLAN)
        canvas_paint_scale_bar(canvas, v2(card.x + UI_GRID, card.y + card.height + 4 * UI_GRID),
                               SCALE_BAR);
    FigureLine *lines = NULL;
    add_stops(&lines, document, time);
    add_impact(&lines, document, time);
    paint_figures(&canvas->painter, canvas->area, lines);
}
