#include "ui/hud.h"

#include <glib.h>

#define DIAL_RADIUS 62.0
#define DIAL_SWEEP radians(128) // each side of the top
#define KMH_PER_MS 3.6
#define HINT_HEIGHT (4.5 * UI_GRID)
#define TABLE_ROW (2.5 * UI_GRID)

void hud_caption(const Painter *painter, const char *heading, const char *detail)
{
    double width =
        fmax(text_width(painter, TEXT_STRONG, heading), text_width(painter, TEXT_SMALL, detail));
    double x = UI_MARGIN + 2 * UI_GRID;
    paint_panel(painter, (Area){UI_MARGIN, UI_MARGIN, width + 4 * UI_GRID, 7.5 * UI_GRID},
                UI_RADIUS, UI_PANEL);
    paint_text(painter, x, UI_MARGIN + 2.5 * UI_GRID, ALIGN_LEFT, TEXT_STRONG, UI_INK, heading);
    paint_text(painter, x, UI_MARGIN + 5.25 * UI_GRID, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
               detail);
}

void hud_table(const Painter *painter, const char *title, const char *const (*rows)[2], int count)
{
    double width = fmax(22 * UI_GRID, text_width(painter, TEXT_SMALL, title));
    double right = painter->width - UI_MARGIN - 2 * UI_GRID, left = right - width;
    double y = UI_MARGIN + TABLE_ROW;
    paint_panel(painter,
                (Area){left - 2 * UI_GRID, UI_MARGIN, width + 4 * UI_GRID, (count + 2) * TABLE_ROW},
                UI_RADIUS, UI_PANEL);
    paint_text(painter, left, y, ALIGN_LEFT, TEXT_SMALL, UI_ACCENT, title);
    for (int i = 0; i < count; i++) {
        y += TABLE_ROW;
        paint_text(painter, left, y, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, rows[i][0]);
        paint_text(painter, right, y, ALIGN_RIGHT, TEXT_SMALL, UI_INK, rows[i][1]);
    }
}

static double hint_width(const Painter *painter, const Input *input, const Hint *hint)
{
    double width = text_width(painter, TEXT_SMALL, hint->meaning) + 3 * UI_GRID;
    for (int i = 0; i < hint->count; i++)
        width += key_width(painter, input_label(input, hint->actions[i])) + UI_GRID / 2;
    return width;
}

static void draw_hint(const Painter *painter, const Input *input, const Hint *hint, Area area)
{
    double x = area.x + UI_GRID, y = area.y + area.height / 2;
    paint_panel(painter, area, UI_RADIUS, UI_PANEL);
    for (int i = 0; i < hint->count; i++) {
        const char *label = input_label(input, hint->actions[i]);
        paint_key(painter, x, y, label);
        x += key_width(painter, label) + UI_GRID / 2;
    }
    paint_text(painter, x + UI_GRID / 2, y, ALIGN_LEFT, TEXT_SMALL, UI_INK, hint->meaning);
}

void hud_hints(const Painter *painter, const Input *input, const Hint *hints, int count)
{
    double limit = painter->width - 2 * UI_MARGIN - 2 * DIAL_RADIUS;
    Area area = {UI_MARGIN, painter->height - UI_MARGIN - HINT_HEIGHT, .height = HINT_HEIGHT};
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        area.width = hint_width(painter, input, hint);
        if (area.x + area.width > limit) {
            area.x = UI_MARGIN;
            area.y -= HINT_HEIGHT + UI_GRID;
        }
        draw_hint(painter, input, hint, area);
        area.x += area.width + UI_GRID;
    }
}

void hud_speedometer(const Painter *painter, double speed, double full_scale)
{
    double inset = UI_MARGIN + DIAL_RADIUS, ring = DIAL_RADIUS - 1.25 * UI_GRID;
    vec2s centre = v2(painter->width - inset, painter->height - inset);
    paint_panel(
        painter,
        (Area){centre.x - DIAL_RADIUS, centre.y - DIAL_RADIUS, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS},
        DIAL_RADIUS, UI_PANEL);
    double needle = lerp(-DIAL_SWEEP, DIAL_SWEEP, fmin(fabs(speed) / full_scale, 1));
    paint_arc(painter, centre, ring, -DIAL_SWEEP, DIAL_SWEEP, 5, UI_WELL);
    paint_arc(painter, centre, ring, -DIAL_SWEEP, needle, 5, UI_ACCENT);

    long shown = lround(speed * KMH_PER_MS);
    g_autofree char *figure = g_strdup_printf("%ld", labs(shown));
    paint_text(painter, centre.x, centre.y - UI_GRID / 4, ALIGN_CENTRE, TEXT_FIGURE, UI_INK,
               figure);
    paint_text(painter, centre.x, centre.y + 4 * UI_GRID, ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK,
               shown < 0 ? "R  km/h" : "km/h");
}

void hud_title(const Painter *painter, const char *title, const char *subtitle)
{
    double width =
        fmax(text_width(painter, TEXT_TITLE, title), text_width(painter, TEXT_STRONG, subtitle));
    double x = UI_MARGIN + 3 * UI_GRID;
    paint_panel(painter, (Area){UI_MARGIN, UI_MARGIN, width + 6 * UI_GRID, 16 * UI_GRID},
                1.5 * UI_RADIUS, UI_PANEL);
    paint_text(painter, x, UI_MARGIN + 6 * UI_GRID, ALIGN_LEFT, TEXT_TITLE, UI_INK, title);
    paint_text(painter, x, UI_MARGIN + 12.25 * UI_GRID, ALIGN_LEFT, TEXT_STRONG, UI_ACCENT,
               subtitle);
}
